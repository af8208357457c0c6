#pragma once

#include "core/base/shared_list.h"
#include "core/model/experiment.h"

namespace spotcheck {

enum class Filter : std::uint8_t {
    FsMean,
    Fs,
    Mash,
    Slice,
    Fold,
    T,
    Sam,
    RegularisedT,
    ModeratedT,
    WeightedT,
    B,
    Integrated,
    AboveControls
};
constexpr auto namesOf(Filter) {
    return std::array{"fs-mean", "fs",         "mash",          "slice",       "fold",
                      "t",       "sam",        "regularised-t", "moderated-t", "weighted-t",
                      "b",       "integrated", "above-controls"};
}
[[nodiscard]] constexpr bool isFs(Filter filter) {
    return filter == Filter::FsMean || filter == Filter::Fs;
}
/// Whether it judges each spot in its slide's rank space, and not a gene's mean in a linear model.
[[nodiscard]] constexpr bool worksOnRanks(Filter filter) {
    return isFs(filter) || filter == Filter::Mash;
}
[[nodiscard]] constexpr bool isTTest(Filter filter) {
    return filter == Filter::T || filter == Filter::RegularisedT || filter == Filter::ModeratedT ||
           filter == Filter::WeightedT;
}
[[nodiscard]] constexpr bool needsRatios(Filter filter) {
    return worksOnRanks(filter) || filter == Filter::Integrated;
}

/// Which of the thresholds a filter cuts at.
enum class Cut : std::uint8_t { N, Fold, Fdr, LogOdds };
[[nodiscard]] constexpr Cut cutOf(Filter filter) {
    if (worksOnRanks(filter) || filter == Filter::Slice || filter == Filter::AboveControls)
        return Cut::N;
    if (filter == Filter::Fold)
        return Cut::Fold;
    return filter == Filter::B ? Cut::LogOdds : Cut::Fdr;
}
[[nodiscard]] constexpr bool givesFdr(Filter filter) {
    return cutOf(filter) == Cut::Fdr || filter == Filter::B;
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
    std::vector<SpotRef> spots; // By array, usable or not.
    bool knownById = false;     // Its ID is its alone.

    /// Tells it from every other gene: its ID, with its position if that is not enough.
    [[nodiscard]] std::string key() const;
};

/// What rules out a call at any threshold.
enum class Bar : std::uint8_t {
    None,
    SignsDiffer,
    WithinNoise,
    UnderCutoff,
    NoSignal,
    IsControl,
    LostItsSwap,
    UnderTestFold
};

/// What a filter makes of a gene, before any threshold.
struct GeneResult {
    float log2Ratio = missing;
    float sd = missing;      // Of the log ratios behind it.
    float dyeBias = missing; // What M is on a slide and its swap alike.
    float log2Intensity = missing;
    int replicates = 0; // The spots that count.
    int flooredReplicates = 0;
    float score = missing;     // The filter's own statistic; `missing` where the spots are insufficient.
    float rankScore = missing; // Rises steadily from the strongest fall to the strongest rise.
    double pValue = missing;
    double fdr = missing;
    Bar bar = Bar::None;
    float posteriorMean = missing; // Of the log ratio, by the integrated model.
    float posteriorSd = missing;
};

/// How far the integrated model's sampler can be trusted.
struct Convergence {
    double worstRHat = missing;
    double fewestEffectiveSamples = missing;
    bool reached = false;
};

/// Where the filters cut.
struct Thresholds {
    double n = 3.0; // In SDs of the noise.
    double fdr = 0.05;
    double foldChange = 2.0;
    double logOdds = 0.0;

    bool operator==(const Thresholds&) const = default;
};

/// What a gene needs to be on the list. They change no call.
struct ListLimits {
    bool calledOnly = true;
    double leastFoldChange = 1.0;
    double mostFdr = 1.0; // For the filters that give one.
    double leastLog2Intensity = 0.0;
    double leastUsableShare = 0.0; // Of its spots.

    bool operator==(const ListLimits&) const = default;
};

struct GeneTable {
    Contrast contrast;
    Filter filter = Filter::FsMean;
    SharedList<Gene> genes; // In order of position.
    std::vector<GeneResult> results;
    std::optional<Convergence> convergence;
    // `above-controls` has each gene once for each array. These are empty for the other filters.
    std::vector<std::string> samples;      // By array.
    std::vector<std::uint32_t> matrixRows; // By gene.

    [[nodiscard]] bool isByArray() const { return filter == Filter::AboveControls; }
    [[nodiscard]] const std::string& sampleOf(std::size_t gene) const {
        return samples[genes[gene].spots.front().array];
    }
    [[nodiscard]] Contrast contrastOf(std::size_t gene) const {
        return isByArray() ? Contrast{sampleOf(gene), contrast.denominator} : contrast;
    }
    [[nodiscard]] std::size_t matrixRowOf(std::size_t gene) const {
        return isByArray() ? matrixRows[gene] : gene;
    }

    /// The last comparison of the pipeline, and all that a new threshold repeats.
    [[nodiscard]] Call call(std::size_t gene, const Thresholds& thresholds) const;
    [[nodiscard]] std::size_t count(Call wanted, const Thresholds& thresholds) const;
    /// How strong the evidence for a change is, in the filter's own terms; -infinity for none.
    [[nodiscard]] float strength(std::size_t gene) const;
    /// The genes within the limits, strongest first.
    [[nodiscard]] std::vector<std::size_t> list(const Thresholds& thresholds,
                                                const ListLimits& limits = {}) const;
    [[nodiscard]] std::vector<std::size_t> all() const;
    /// Why a gene was or was not called.
    [[nodiscard]] Message explain(std::size_t gene, const Thresholds& thresholds) const;
};

} // namespace spotcheck
