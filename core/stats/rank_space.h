#pragma once

#include "core/model/gene_table.h"
#include "core/stats/noise_columns.h"

namespace spotcheck {

/// One slide as Fs and MASH see it. All is `missing` for a spot that takes no part, and the vectors are
/// empty for a slide that does not compare the contrast's two samples.
struct RankSpace {
    int orientation = 0; // z = orientation * M
    std::vector<RankPoint> points;
    std::vector<bool> isNoise;
    std::vector<RankPoint> noise;
    std::vector<NoiseColumn> columns; // At each point; empty unless the filter works on ranks.
    float cutoffRank = 0;

    [[nodiscard]] bool takesPart(std::size_t spot) const {
        return orientation != 0 && !std::isnan(points[spot].z);
    }
    [[nodiscard]] bool hasEnoughNoise() const { return noise.size() >= columnSpots; }
    /// The paper's F1 drops such a spot.
    [[nodiscard]] bool underCutoff(std::size_t spot) const {
        return std::max(points[spot].x, points[spot].y) < cutoffRank;
    }
    /// The number of spots that have ranks.
    [[nodiscard]] std::size_t rankCount() const;
};

/// The ranks by one dye's net signal of the spots that count, and of the blanks.
[[nodiscard]] std::vector<float> ranksByDye(const ArrayValues& ratios, Dye dye);

/// Where the curves of log intensity against rank leave their steep start: the later of the two dyes' first
/// ranks at which the slope, over a twentieth of the spots, is under twice that of the middle half.
[[nodiscard]] float cutoffRank(const ArrayValues& ratios);

/// Ranks each slide's spots, and finds the noise: the genes whose replicates differ in sign (f4).
[[nodiscard]] std::vector<RankSpace> buildRankSpaces(const Experiment& experiment,
                                                     std::span<const ArrayValues> ratios,
                                                     const GeneTable& table, std::optional<double> cutoff);

[[nodiscard]] bool hasBothOrientations(std::span<const RankSpace> spaces);

} // namespace spotcheck
