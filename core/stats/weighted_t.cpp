#include "core/stats/weighted_t.h"

#include "core/base/parallel.h"
#include "core/stats/gene_tests.h"
#include "core/stats/noise_prior.h"

#include <gsl/gsl_cdf.h>

namespace spotcheck {
namespace {

using Accounts = std::array<NoiseAccount, NoisePrior::accounts>;

constexpr double leastPValue = 1e-300;

double deviateOf(double pValue) {
    return std::max(0.0, gsl_cdf_ugaussian_Qinv(std::clamp(pValue, leastPValue, 1.0) / 2));
}

/// The accounts' means.
NoiseAccount merged(const Accounts& accounts) {
    NoiseAccount mean{.variance = 0, .degreesOfFreedom = 0};
    for (const NoiseAccount& own : accounts) {
        mean.estimate += own.probability * own.estimate;
        mean.degreesOfFreedom += own.probability * own.degreesOfFreedom;
    }
    for (const NoiseAccount& own : accounts)
        mean.variance +=
            own.probability * (square(own.unscaledSd) * own.variance + square(own.estimate - mean.estimate));
    return mean;
}

/// The mean of pValueOf(account). One too improbable to move that is taken to give what the others do.
template <class PValueOf>
double meanPValue(Accounts accounts, const PValueOf& pValueOf) {
    constexpr double negligibleShare = 0.01;
    std::ranges::sort(accounts, std::greater(), &NoiseAccount::probability);
    double sum = 0, probability = 0;
    for (const NoiseAccount& own : accounts)
        if (own.probability > negligibleShare * sum) {
            sum += own.probability * pValueOf(own);
            probability += own.probability;
        }
    return std::min(1.0, sum / probability);
}

/// The size of the normal deviate that has this t, by Wallace's (1959) formula, which is close in the middle.
double deviateOfT(double squaredT, double degrees) {
    return std::sqrt(degrees * std::log1p(squaredT / degrees)) * (8 * degrees + 1) / (8 * degrees + 3);
}

/// The chi-square that has about the p-value of this F, by Bartlett's formula.
double chiSquareOfF(double f, double differences, double degrees) {
    return (degrees + differences / 2 - 1) * std::log1p(differences * f / degrees);
}

/// For unchanged genes, their median is that of the size of a normal deviate.
std::vector<float> deviateSizesOf(const LinearFits& fits, const ModelData& data, const NoisePrior& prior) {
    const double toOneDegree = gsl_cdf_chisq_Pinv(0.5, 1) / gsl_cdf_chisq_Pinv(0.5, fits.differences);
    const auto sizeOf = [&](std::size_t gene) {
        const Accounts accounts = prior.accountsOf(gene);
        const NoiseAccount mean = merged(accounts);
        if (fits.differences == 1)
            return deviateOfT(square(mean.estimate) / mean.variance, mean.degreesOfFreedom);
        double variance = 0;
        for (const NoiseAccount& own : accounts)
            variance += own.probability * own.variance;
        const double f = fits.genes[gene].meanSquareBeyond(0) / variance;
        return std::sqrt(toOneDegree * chiSquareOfF(f, fits.differences, mean.degreesOfFreedom));
    };
    std::vector<float> sizes(fits.genes.size(), missing);
    parallelRuns(sizes.size(), genesPerRun, [&](std::size_t begin, std::size_t end) {
        for (std::size_t gene = begin; gene < end; ++gene)
            if (fits.genes[gene].degreesOfFreedom > 0 && !data.isBlank(gene))
                sizes[gene] = static_cast<float>(sizeOf(gene));
    });
    return sizes;
}

/// Benjamini and Hochberg's rates take all genes to be unchanged. These are times the share that are, as the
/// upper half of the p-values shows it (Storey et al. 2004). A gene without signal is no candidate, and does
/// not count.
void fillAdaptiveRates(std::span<GeneResult> results) {
    constexpr double upperHalf = 0.5, leastShare = 0.5;
    // The far tail is the least well known, and a short list rests on it alone.
    constexpr double callsInDoubt = 0.7;
    std::vector<double> pValues;
    for (const GeneResult& result : results)
        pValues.push_back(result.bar == Bar::NoSignal ? missing : result.pValue);
    const auto tested =
        static_cast<double>(std::ranges::count_if(pValues, [](double p) { return !std::isnan(p); }));
    const auto high =
        static_cast<double>(std::ranges::count_if(pValues, [](double p) { return p > upperHalf; }));
    const double unchanged = std::clamp((high + 1) / (1 - upperHalf) / tested, leastShare, 1.0);
    for (std::size_t gene = 0; const double rate : falseDiscoveryRates(pValues, callsInDoubt))
        results[gene++].fdr = unchanged * rate;
}

} // namespace

Widening testByWeightedT(const LinearFits& fits, const ModelData& data, const ChosenModel& model,
                         double leastLog2Change, std::span<GeneResult> results) {
    if (std::ranges::none_of(fits.genes, [](const GeneFit& fit) { return fit.degreesOfFreedom > 0; }))
        return {};
    const NoisePrior prior(fits, data.log2Intensities);
    Widening widening = wideningOf(deviateSizesOf(fits, data, prior), data.log2Intensities, model);
    parallelRuns(results.size(), genesPerRun, [&](std::size_t begin, std::size_t end) {
        for (std::size_t gene = begin; gene < end; ++gene) {
            const GeneFit& fit = fits.genes[gene];
            if (std::isnan(fit.estimate))
                continue;
            const Accounts accounts = prior.accountsOf(gene);
            const NoiseAccount mean = merged(accounts);
            const double sign = mean.estimate < 0 ? -1 : 1;
            const double factor = std::exp(widening.logFactor.at(data.log2Intensities[gene]));
            GeneResult& result = results[gene];
            result.pValue = meanPValue(accounts, [&](const NoiseAccount& own) {
                const double variance = square(factor) * std::max(own.variance, leastTestVariance);
                if (fits.differences > 1)
                    return gsl_cdf_fdist_Q(fit.meanSquareBeyond(leastLog2Change) / variance, fits.differences,
                                           own.degreesOfFreedom);
                const double error = own.unscaledSd * std::sqrt(variance);
                return pValueOfChange(sign * own.estimate, error, own.degreesOfFreedom, leastLog2Change);
            });

            result.log2Ratio = static_cast<float>(mean.estimate);
            result.score = static_cast<float>(sign * deviateOf(result.pValue));
            result.rankScore = fits.differences > 1
                                   ? result.score
                                   : static_cast<float>(mean.estimate / std::sqrt(mean.variance));
        }
    });
    fillAdaptiveRates(results);
    return widening;
}

} // namespace spotcheck
