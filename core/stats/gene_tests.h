#pragma once

#include "core/model/gene_table.h"
#include "core/stats/linear_model.h"

namespace spotcheck {

/// Log2 values are rounded at about 1e-5, so a smaller scatter than this would let rounding pass for change.
inline constexpr double leastTestVariance = 1e-8;

/// The scaled inverse chi-square distribution that the genes' variances are taken to come from.
struct VariancePrior {
    double degreesOfFreedom = 0; // May be infinite.
    double variance = missing;
};

/// By the moments of the log variances (Smyth 2004).
[[nodiscard]] VariancePrior fitVariancePrior(std::span<const GeneFit> fits);

/// Of a change of that size against one of `leastLog2Change`, as limma's treat. For 0 it is the two-sided
/// t-test.
[[nodiscard]] double pValueOfChange(double size, double standardError, double degreesOfFreedom,
                                    double leastLog2Change);

/// Fills in the score, p-value and FDR of `t`, `regularised-t`, `moderated-t` or `b`. The score of several
/// differences is F. Needs the genes' intensities.
void testByT(const LinearFits& fits, Filter filter, double leastLog2Change, std::span<GeneResult> results);

/// The same for SAM's S (Tusher et al. 2001), from fits with permutations.
void testBySam(const LinearFits& fits, double leastLog2Change, std::span<GeneResult> results);

/// Benjamini and Hochberg's, for each p-value that is known: p x tested / (rank - callsInDoubt).
[[nodiscard]] std::vector<double> falseDiscoveryRates(std::span<const double> pValues,
                                                      double callsInDoubt = 0);

} // namespace spotcheck
