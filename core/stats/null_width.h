#pragma once

#include "core/base/lowess.h"
#include "core/stats/chosen_model.h"

namespace spotcheck {

struct Widening {
    Curve logFactor{{0.0}, {0.0}}; // For the standard errors, by log2 intensity.
    double bulkSd = 1;             // Of all genes' deviates, before that.
};

/// Arrays resemble each other in ways that no sheet records. Where those happen to follow the groups,
/// unchanged genes differ more than the residuals predict, and where they run against them, less. This finds
/// the factor that makes the standard errors fit the bulk of the genes (after Efron 2004).
///
/// Many small, real changes widen the bulk too, so the factor goes only as far as the model's resemblance of
/// arrays can explain. `sizes` are those of the genes' normal deviates, or missing.
[[nodiscard]] Widening wideningOf(std::span<const float> sizes, std::span<const float> log2Intensities,
                                  const ChosenModel& model);

} // namespace spotcheck
