#pragma once

#include "core/call/noise_columns.h"
#include "core/model/gene_table.h"

namespace spotcheck {

/// One slide as the Fs filter sees it. All is `missing` for a spot that takes no part, and the vectors
/// are empty for a slide that does not compare the contrast's two samples.
struct RankSpace {
    int orientation = 0; // z = orientation * M
    std::vector<RankPoint> points;
    std::vector<bool> isNoise;
    std::vector<RankPoint> noise;
    std::vector<NoiseColumn> columns; // At each point; empty until fillColumns().

    [[nodiscard]] bool takesPart(std::size_t spot) const {
        return orientation != 0 && !std::isnan(points[spot].z);
    }
    [[nodiscard]] bool hasEnoughNoise() const { return noise.size() >= columnSpots; }
};

/// Ranks each slide's usable spots, and finds the noise: the genes whose replicates differ in sign (f4).
[[nodiscard]] std::vector<RankSpace> buildRankSpaces(const Experiment& experiment,
                                                     std::span<const SlideRatios> ratios,
                                                     std::span<const Gene> genes, const Contrast& contrast);

/// Why Fs cannot be used on these slides, if it cannot.
[[nodiscard]] std::optional<Message> obstacleToFs(std::span<const RankSpace> spaces);

void fillColumns(std::span<RankSpace> spaces);

/// The score is the mean margin for `fs-mean`, and the least margin for `fs`.
[[nodiscard]] GeneResult scoreByFs(const Gene& gene, std::span<const RankSpace> spaces, Filter filter);

/// The columns on a square mesh over the whole rank space, row by row from y = 1, for drawing the surfaces.
[[nodiscard]] std::vector<NoiseColumn> surfaceMesh(const RankSpace& space, int nodesPerSide);

/// The number of spots that have ranks.
[[nodiscard]] std::size_t rankCount(const RankSpace& space);

} // namespace spotcheck
