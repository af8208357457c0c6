#pragma once

#include "core/model/experiment.h"

namespace spotcheck {

enum class Filter : std::uint8_t { FsMean, Fs, Fold, ModeratedT };
constexpr auto namesOf(Filter) {
    return std::array{"fs-mean", "fs", "fold", "moderated-t"};
}

[[nodiscard]] constexpr bool isFs(Filter filter) {
    return filter == Filter::FsMean || filter == Filter::Fs;
}

enum class Call : std::uint8_t { None, Up, Down, Insufficient };
constexpr auto namesOf(Call) {
    return std::array{"none", "up", "down", "insufficient"};
}

[[nodiscard]] constexpr bool isChange(Call call) {
    return call == Call::Up || call == Call::Down;
}

/// Spots that are replicates of one another.
struct Gene {
    Probe probe;                // Of its first spot.
    std::vector<SpotRef> spots; // By slide, usable or not.
};

/// What a filter makes of a gene, before any threshold.
struct GeneResult {
    float log2Ratio = missing;
    float sd = missing; // Of the log ratios behind it.
    float log2Intensity = missing;
    int replicates = 0; // Usable spots.
    int flooredReplicates = 0;
    float score = missing; // The filter's own statistic; `missing` where the spots are insufficient.
    double pValue = missing;
    double fdr = missing;
    bool consistent = true; // False where the replicates disagree, which bars a call at any threshold.
};

/// Where the filters cut.
struct Thresholds {
    double n = 3.0; // Fs: noise SDs beyond the noise mean.
    double fdr = 0.05;
    double foldChange = 2.0;

    bool operator==(const Thresholds&) const = default;
};

struct GeneTable {
    Contrast contrast;
    Filter filter = Filter::FsMean;
    std::vector<Gene> genes; // In order of position.
    std::vector<GeneResult> results;

    /// The last comparison of the pipeline, and all that a new threshold repeats.
    [[nodiscard]] Call call(std::size_t gene, const Thresholds& thresholds) const;

    [[nodiscard]] std::size_t count(Call wanted, const Thresholds& thresholds) const;

    /// How strong the evidence for a change is, in the filter's own terms; -infinity for none.
    [[nodiscard]] float strength(std::size_t gene) const;

    /// The genes called up or down, strongest first.
    [[nodiscard]] std::vector<std::size_t> list(const Thresholds& thresholds) const;
};

} // namespace spotcheck
