#include "core/call/moderated_t.h"

#include "core/base/parallel.h"

#include <gsl/gsl_cdf.h>
#include <gsl/gsl_errno.h>
#include <gsl/gsl_sf_psi.h>

namespace spotcheck {
namespace {

[[maybe_unused]] auto* const abortingHandler = gsl_set_error_handler_off();

/// The y with trigamma(y) = x, by Newton's method on 1/trigamma, which is nearly linear.
double inverseTrigamma(double x) {
    double y = 0.5 + 1 / x;
    for (int i = 0; i < 50; ++i) {
        const double trigamma = gsl_sf_psi_1(y), step = trigamma * (1 - trigamma / x) / gsl_sf_psi_n(2, y);
        y += step;
        if (std::abs(step) < 1e-9 * y)
            break;
    }
    return y;
}

void setFalseDiscoveryRates(std::vector<GeneResult>& results) {
    std::vector<GeneResult*> tested;
    for (GeneResult& result : results)
        if (!std::isnan(result.pValue))
            tested.push_back(&result);
    std::ranges::sort(tested, {}, [](const GeneResult* result) { return result->pValue; });
    double least = 1;
    for (std::size_t rank = tested.size(); rank > 0; --rank)
        tested[rank - 1]->fdr = least = std::min(least, tested[rank - 1]->pValue * tested.size() / rank);
}

} // namespace

VariancePrior fitVariancePrior(std::span<const GeneFit> fits) {
    std::map<int, std::vector<double>> byDegrees;
    std::vector<double> all;
    for (const GeneFit& fit : fits)
        if (fit.degreesOfFreedom > 0)
            all.push_back(byDegrees[fit.degreesOfFreedom].emplace_back(fit.variance));
    if (all.empty())
        return {};
    const double typical = median(all), least = 1e-5 * (typical > 1e-20 ? typical : 1.0);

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
    if (excess < 1e-6)
        return {std::numeric_limits<double>::infinity(), std::max(mean(all), least)};
    const double half = inverseTrigamma(excess);
    return {2 * half, std::exp(centre + gsl_sf_psi(half) - std::log(half))};
}

std::vector<GeneResult> moderatedT(std::span<const GeneFit> fits, double leastLog2Change) {
    const VariancePrior prior = fitVariancePrior(fits);
    double pooledDegrees = 0;
    for (const GeneFit& fit : fits)
        pooledDegrees += fit.degreesOfFreedom;

    std::vector<GeneResult> results(fits.size());
    parallelRuns(fits.size(), 1024, [&](std::size_t begin, std::size_t end) {
        for (std::size_t i = begin; i < end; ++i) {
            const GeneFit& fit = fits[i];
            results[i].log2Ratio = static_cast<float>(fit.estimate);
            const double ownShare = fit.degreesOfFreedom / (fit.degreesOfFreedom + prior.degreesOfFreedom);
            const double error =
                fit.unscaledSd * std::sqrt(std::lerp(prior.variance, fit.variance, ownShare));
            if (std::isnan(error))
                continue;
            const double degrees = std::min(fit.degreesOfFreedom + prior.degreesOfFreedom, pooledDegrees);
            const double size = std::abs(fit.estimate), t = (size - leastLog2Change) / error;
            const double tail = gsl_cdf_tdist_Q(t, degrees);
            results[i].score = static_cast<float>(std::copysign(std::max(t, 0.0), fit.estimate));
            results[i].pValue =
                tail +
                (leastLog2Change > 0 ? gsl_cdf_tdist_Q((size + leastLog2Change) / error, degrees) : tail);
        }
    });
    setFalseDiscoveryRates(results);
    return results;
}

} // namespace spotcheck
