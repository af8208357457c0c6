#include "core/stats/gene_tests.h"

#include <algorithm>

namespace spotcheck {

void testBySam(const LinearFits& fits, double leastLog2Change, std::span<GeneResult> results) {
    std::vector<std::size_t> tested;
    std::vector<double> errors;
    for (std::size_t i = 0; i < results.size(); ++i)
        if (const GeneFit& fit = fits.genes[i]; fit.degreesOfFreedom > 0) {
            tested.push_back(i);
            errors.push_back(fit.unscaledSd * std::sqrt(fit.variance));
        }
    // Tusher et al. tune this; the 90th percentile is the choice of Efron et al. (2001).
    constexpr double addedQuantile = 0.9;
    constexpr double leastAdded = 1e-6; // For replicates that agree exactly.
    const double added = std::max(quantile(errors, addedQuantile), leastAdded);
    for (std::size_t i = 0; i < tested.size(); ++i) {
        const double estimate = fits.genes[tested[i]].estimate;
        results[tested[i]].score = results[tested[i]].rankScore =
            static_cast<float>(std::copysign(std::max(std::abs(estimate) - leastLog2Change, 0.0), estimate) /
                               (errors[i] + added));
    }
    std::vector<float> null;
    for (const auto [estimate, error] : fits.nullFits)
        if (!std::isnan(error))
            null.push_back(static_cast<float>(std::abs(estimate) / (error + added)));
    sortValues(null);

    // The FDR at a cut is the mean number of permuted scores beyond it, over the number of real ones. One
    // is added to the permuted ones, so that a few permutations never promise an FDR of zero.
    std::ranges::stable_sort(tested, std::greater(),
                             [&](std::size_t i) { return std::abs(results[i].score); });
    double least = 1;
    for (std::size_t rank = tested.size(); rank > 0; --rank) {
        GeneResult& result = results[tested[rank - 1]];
        const double beyond = 1.0 + (null.end() - std::ranges::lower_bound(null, std::abs(result.score)));
        result.pValue = beyond / (null.size() + 1.0);
        result.fdr = least = std::min(least, beyond / static_cast<double>(fits.permutations * rank));
    }
}

} // namespace spotcheck
