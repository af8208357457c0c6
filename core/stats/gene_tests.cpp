#include "core/stats/gene_tests.h"

#include "core/base/parallel.h"

#include <gsl/gsl_cdf.h>
#include <gsl/gsl_errno.h>
#include <gsl/gsl_sf_psi.h>

namespace spotcheck {
namespace {

[[maybe_unused]] auto* const abortingHandler = gsl_set_error_handler_off();

/// The y with trigamma(y) = x, by Newton's method on 1/trigamma, which is nearly linear.
double inverseTrigamma(double x) {
    constexpr int mostSteps = 50;
    constexpr double tolerance = 1e-9;
    double y = 0.5 + 1 / x;
    for (int i = 0; i < mostSteps; ++i) {
        const double trigamma = gsl_sf_psi_1(y);
        const double step = trigamma * (1 - trigamma / x) / gsl_sf_psi_n(2, y);
        y += step;
        if (std::abs(step) < tolerance * y)
            break;
    }
    return y;
}

/// A t-statistic's variance and degrees of freedom, once a prior has been added to the gene's own.
struct Moderated {
    double variance, degrees;

    Moderated(const GeneFit& fit, const VariancePrior& prior, double mostDegrees)
        : variance(std::lerp(prior.variance, fit.variance,
                             fit.degreesOfFreedom / (fit.degreesOfFreedom + prior.degreesOfFreedom))),
          degrees(std::min(fit.degreesOfFreedom + prior.degreesOfFreedom, mostDegrees)) {}
};

void testGene(const GeneFit& fit, const Moderated& moderated, int differences, double leastLog2Change,
              GeneResult& result) {
    const double variance = std::max(moderated.variance, leastTestVariance);
    const double error = fit.unscaledSd * std::sqrt(variance);
    if (std::isnan(error))
        return;
    if (differences > 1) {
        const double f = fit.meanSquareBeyond(leastLog2Change) / variance;
        result.score = static_cast<float>(f);
        result.rankScore = static_cast<float>(std::copysign(f, fit.estimate));
        result.pValue = gsl_cdf_fdist_Q(f, differences, moderated.degrees);
        return;
    }
    const double size = std::abs(fit.estimate);
    result.score =
        static_cast<float>(std::copysign(std::max(size - leastLog2Change, 0.0) / error, fit.estimate));
    result.rankScore = static_cast<float>(fit.estimate / error);
    result.pValue = pValueOfChange(size, error, moderated.degrees, leastLog2Change);
}

/// Baldi and Long 2001: the mean variance of the 101 genes nearest in intensity, worth 10 observations.
std::vector<VariancePrior> priorsByIntensity(std::span<const GeneFit> fits,
                                             std::span<const GeneResult> results) {
    std::vector<float> intensities, variances;
    for (std::size_t i = 0; i < fits.size(); ++i) {
        intensities.push_back(fits[i].degreesOfFreedom > 0 ? results[i].log2Intensity : missing);
        variances.push_back(static_cast<float>(fits[i].variance));
    }
    std::vector<VariancePrior> priors;
    for (const double variance : windowMeans(intensities, variances, 101))
        priors.push_back({10, variance});
    return priors;
}

constexpr double changedShare = 0.01; // B's prior, as limma's.

/// The variance of the true changes, in units of the residual variance: the mean of the values that put the
/// strongest genes at their expected quantiles (Smyth 2004, section 6.3).
double varianceOfChanges(std::span<const GeneFit> fits, std::span<const GeneResult> results, double degrees,
                         double usualVariance) {
    constexpr double leastTail = 1e-100; // A tail of 0 has no quantile.
    constexpr double leastSdLog2 = 0.1;  // Of the true changes. The limits are limma's.
    constexpr double mostSdLog2 = 4;
    std::vector<std::pair<double, double>> strongest; // One tail's probability, and the unscaled variance.
    for (std::size_t i = 0; i < fits.size(); ++i)
        if (!std::isnan(results[i].pValue))
            strongest.emplace_back(std::max(results[i].pValue / 2, leastTail), square(fits[i].unscaledSd));
    std::ranges::sort(strongest);
    const auto genes = static_cast<double>(strongest.size());
    strongest.resize(static_cast<std::size_t>(std::ceil(changedShare / 2 * genes)));
    const double share = std::max(std::ssize(strongest) / genes, changedShare);
    Moments estimates;
    for (const auto& [tail, unscaled] : strongest) {
        const double wanted = ((estimates.count + 0.5) / genes - (1 - share) * 2 * tail) / share;
        const double widening =
            wanted > 2 * tail ? gsl_cdf_tdist_Qinv(tail, degrees) / gsl_cdf_tdist_Qinv(wanted / 2, degrees)
                              : 1;
        estimates.add(
            std::fmax(square(leastSdLog2) / usualVariance,
                      std::fmin(unscaled * (square(widening) - 1), square(mostSdLog2) / usualVariance)));
    }
    return estimates.mean();
}

/// Turns each moderated t into B, the log odds of a change.
void scoreByLogOdds(std::span<const GeneFit> fits, const VariancePrior& prior, double mostDegrees,
                    std::span<GeneResult> results) {
    const GeneFit& fullest = *std::ranges::max_element(fits, {}, &GeneFit::degreesOfFreedom);
    const double changes =
        varianceOfChanges(fits, results, Moderated(fullest, prior, mostDegrees).degrees, prior.variance);
    for (std::size_t i = 0; i < fits.size(); ++i) {
        const double degrees = Moderated(fits[i], prior, mostDegrees).degrees;
        const double wider = 1 + changes / square(fits[i].unscaledSd), t2 = square<double>(results[i].score);
        results[i].score =
            static_cast<float>(logit(changedShare) - std::log(wider) / 2 +
                               (1 + degrees) / 2 * std::log((t2 + degrees) / (t2 / wider + degrees)));
    }
}

} // namespace

VariancePrior fitVariancePrior(std::span<const GeneFit> fits) {
    constexpr double leastShareOfTypical = 1e-5; // As limma's, since 0 has no logarithm.
    constexpr double roundingVariance = 1e-20;
    constexpr double leastExcess = 1e-6; // With less, all genes have one variance.
    std::map<double, std::vector<double>> byDegrees;
    std::vector<double> all;
    for (const GeneFit& fit : fits)
        if (fit.degreesOfFreedom > 0)
            all.push_back(byDegrees[fit.degreesOfFreedom].emplace_back(fit.variance));
    if (all.empty())
        return {};
    const double typical = median(all);
    const double least = leastShareOfTypical * (typical > roundingVariance ? typical : 1.0);

    std::vector<double> logs; // Each has the log of the true variance as its expectation.
    double samplingVariance = 0;
    for (const auto& [degrees, variances] : byDegrees) {
        const double bias = gsl_sf_psi(degrees / 2.0) - std::log(degrees / 2.0);
        samplingVariance += gsl_sf_psi_1(degrees / 2.0) * variances.size() / all.size();
        for (const double variance : variances)
            logs.push_back(std::log(std::max(variance, least)) - bias);
    }
    const double centre = mean(logs);
    double excess = -samplingVariance;
    for (const double value : logs)
        excess += square(value - centre) / std::max(1.0, logs.size() - 1.0);
    if (excess < leastExcess)
        return {std::numeric_limits<double>::infinity(), std::max(mean(all), least)};
    const double half = inverseTrigamma(excess);
    return {2 * half, std::exp(centre + gsl_sf_psi(half) - std::log(half))};
}

std::vector<double> falseDiscoveryRates(std::span<const double> pValues, double callsInDoubt) {
    std::vector<std::pair<double, std::size_t>> tested;
    for (std::size_t i = 0; i < pValues.size(); ++i)
        if (!std::isnan(pValues[i]))
            tested.emplace_back(pValues[i], i);
    std::ranges::sort(tested);
    std::vector<double> rates(pValues.size(), missing);
    double least = 1;
    for (std::size_t rank = tested.size(); rank > 0; --rank)
        rates[tested[rank - 1].second] = least =
            std::min(least, tested[rank - 1].first * tested.size() / (rank - callsInDoubt));
    return rates;
}

double pValueOfChange(double size, double standardError, double degreesOfFreedom, double leastLog2Change) {
    const double nearTail = gsl_cdf_tdist_Q((size - leastLog2Change) / standardError, degreesOfFreedom);
    if (leastLog2Change == 0)
        return 2 * nearTail;
    return nearTail + gsl_cdf_tdist_Q((size + leastLog2Change) / standardError, degreesOfFreedom);
}

void testByT(const LinearFits& fits, Filter filter, double leastLog2Change, std::span<GeneResult> results) {
    const std::vector<VariancePrior> priors =
        filter == Filter::RegularisedT
            ? priorsByIntensity(fits.genes, results)
            : std::vector(results.size(),
                          filter == Filter::T ? VariancePrior{0, 0} : fitVariancePrior(fits.genes));
    double pooledDegrees = 0;
    for (const GeneFit& fit : fits.genes)
        pooledDegrees += fit.degreesOfFreedom;
    const auto testAgainst = [&](double log2Change) {
        parallelRuns(results.size(), genesPerRun, [&](std::size_t begin, std::size_t end) {
            for (std::size_t i = begin; i < end; ++i)
                testGene(fits.genes[i], {fits.genes[i], priors[i], pooledDegrees}, fits.differences,
                         log2Change, results[i]);
        });
    };
    testAgainst(leastLog2Change);
    std::vector<double> pValues(results.size());
    std::ranges::transform(results, pValues.begin(), &GeneResult::pValue);
    for (std::size_t i = 0; const double rate : falseDiscoveryRates(pValues))
        results[i++].fdr = rate;
    if (filter != Filter::B || pooledDegrees == 0)
        return;

    // B weighs any change against none, so a least change is no part of it, and bars the genes that do not
    // clear it.

    if (leastLog2Change > 0)
        testAgainst(0);
    scoreByLogOdds(fits.genes, priors.front(), pooledDegrees, results);
    for (std::size_t i = 0; i < results.size(); ++i) {
        results[i].pValue = pValues[i];
        if (leastLog2Change > 0 && results[i].fdr >= Thresholds().fdr)
            results[i].bar = Bar::UnderTestFold;
    }
}

} // namespace spotcheck
