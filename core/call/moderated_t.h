#pragma once

#include "core/call/linear_model.h"

namespace spotcheck {

/// The scaled inverse chi-square distribution that the genes' variances are taken to come from.
struct VariancePrior {
    double degreesOfFreedom = 0; // May be infinite.
    double variance = missing;
};

/// By the moments of the log variances (Smyth 2004).
[[nodiscard]] VariancePrior fitVariancePrior(std::span<const GeneFit> fits);

/// Smyth's moderated t as the score, with its p-value and Benjamini-Hochberg FDR. With `leastLog2Change`
/// above zero the test is against a change of that size, as limma's treat.
[[nodiscard]] std::vector<GeneResult> moderatedT(std::span<const GeneFit> fits, double leastLog2Change);

} // namespace spotcheck
