#pragma once

#include "core/base/progress.h"
#include "core/base/statistics.h"

#include <cstdint>

// The integrated model, after Gupta 2009, section 6.3. docs/methods-tests.md has the equations and priors.

namespace spotcheck {

/// A gene's log ratio on one independent slide, or several that hold the same RNA.
struct RatioReading {
    enum class Kind : std::uint8_t { Measured, AtLeast, AtMost }; // The last two where a dye is saturated.
    static constexpr double mostBeyondBound = 2.0;

    double value = 0.0;
    double variance = 0.0; // Of the measurement.
    Kind kind = Kind::Measured;
};

/// The design, for the genes that have readings on one set of slides. Each vector has an entry for each
/// reading.
struct ReadingPattern {
    std::vector<int> slides;
    std::vector<std::vector<double>> otherSamples; // Orthonormal, and orthogonal to the next two.
    std::vector<double> change;
    std::vector<double> dye;
};

struct IntegratedData {
    struct Gene {
        std::size_t pattern;
        std::vector<RatioReading> readings;
    };

    int slides = 0;
    std::vector<ReadingPattern> patterns;
    std::vector<Gene> genes;
};

struct SamplerOptions {
    static constexpr int leastSamples = 20, mostSamples = 1'000'000;

    double leastFoldChange = 1.2; // The change whose probability is reported.
    int samples = 500;            // From each of four chains.
    int seed = 1;

    bool operator==(const SamplerOptions&) const = default;
};

/// What the chains show of one quantity.
struct PosteriorSummary {
    double mean = missing;
    double sd = missing;
    double rHat = missing; // Over the chains' halves.
    double effectiveSamples = missing;
};

struct GenePosterior {
    PosteriorSummary change; // In log2.
    double changeIfAny = 0;  // Its mean, given that it is not zero.
    double up = 0, down = 0; // The probabilities of more than the least change.
};

struct IntegratedFit {
    enum Shared { ChangedShare, LogChangeVariance, LogDyeVariance, UsualVariance, FirstArrayEffect };

    std::vector<GenePosterior> genes;
    std::vector<PosteriorSummary> shared;
    double worstRHat = 1; // Of the shared quantities, and of all but a thousandth of the genes.
    double fewestEffectiveSamples = 0;

    [[nodiscard]] bool converged() const { return worstRHat < 1.1 && fewestEffectiveSamples >= 50; }
};

/// The same for a seed on any number of threads.
[[nodiscard]] IntegratedFit fitIntegrated(const IntegratedData& data, const SamplerOptions& options,
                                          const Progress& progress = {});

} // namespace spotcheck
