#pragma once

#include "core/stats/linear_model.h"

namespace spotcheck {

/// The scaled inverse chi-square distribution that the genes' variances are taken to come from.
struct VariancePrior {
    double degreesOfFreedom = 0; // May be infinite.
    double variance = missing;
};

/// By the moments of the log variances (Smyth 2004).
[[nodiscard]] VariancePrior fitVariancePrior(std::span<const GeneFit> fits);

/// Fills in the score, p-value and FDR of `t`, `regularised-t`, `moderated-t` or `b`. With `leastLog2Change`
/// above zero the test is against a change of that size, as limma's treat. Needs the genes' intensities.
void testByT(std::span<const GeneFit> fits, Filter filter, double leastLog2Change,
             std::span<GeneResult> results);

/// The same for SAM's S (Tusher et al. 2001), from fits with permutations.
void testBySam(const LinearFits& fits, double leastLog2Change, std::span<GeneResult> results);

/// Benjamini and Hochberg's, for each p-value that is known.
[[nodiscard]] std::vector<double> falseDiscoveryRates(std::span<const double> pValues);

} // namespace spotcheck
