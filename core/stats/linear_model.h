#pragma once

#include "core/stats/chosen_model.h"
#include "core/stats/model_data.h"

namespace spotcheck {

/// One gene's least-squares estimate of the contrast. Where several differences are tested together, it is
/// the largest between two values, the later less the earlier.
struct GeneFit {
    double estimate = missing;
    double unscaledSd = missing; // Its standard error for unit residual variance.
    double variance = missing;   // Residual.
    double degreesOfFreedom = 0;
    double meanSquare = missing; // F times the variance.
    float sd = missing;          // Of a value of its mean weight.
    bool lostItsSwap = false;    // Its missing values let dye bias into the estimate.

    /// With the differences shrunk so that the largest loses a least change, as treat does to one.
    [[nodiscard]] double meanSquareBeyond(double leastLog2Change) const {
        return leastLog2Change > 0
                   ? meanSquare * square(std::max(0.0, 1 - leastLog2Change / std::abs(estimate)))
                   : meanSquare;
    }
};

/// How a gene's fit would be if one of its values were a stray, such as a spot with a speck on it.
struct StrayFit {
    static constexpr double noiseFactor = 5; // A stray's variance, over what its weight says.

    float estimate = 0;
    float unscaledSd = 1;
    float squaresSaved = 0; // Of the residual sum.
    float likelihood = 0;   // Against that of no stray, if it saved none.
};

struct Strays {
    /// For the values that matter most, and last for all the others together.
    std::array<StrayFit, 5> fits;
    int values = 0;
};

/// A gene's estimate and standard error after one permutation.
struct NullFit {
    float estimate = missing;
    float standardError = missing;
};

struct LinearFits {
    std::vector<GeneFit> genes;
    int differences = 1;
    std::vector<Strays> strays; // By gene. Only for one difference, weighted, with no random effect.
    std::size_t permutations = 0;
    std::vector<NullFit> nullFits; // By gene, then permutation.
};

enum class Permuting { No, Yes };

/// Fits the model to each gene, as limma's lmFit does with those weights.
///
/// A permutation changes the signs of some units' residuals from the model without the contrast, which
/// for a direct design exchanges their samples. All are used up to 127, and beyond that a seeded choice.
[[nodiscard]] LinearFits fitLinearModels(const ModelData& data, const ChosenModel& model,
                                         std::span<const float> weights, Permuting permuting = Permuting::No);

} // namespace spotcheck
