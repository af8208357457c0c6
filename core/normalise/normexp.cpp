#include "core/normalise/normexp.h"

#include "core/base/minimise.h"
#include "core/base/statistics.h"

#include <gsl/gsl_sf_erf.h>

#include <algorithm>
#include <numbers>
#include <numeric>

namespace spotcheck {
namespace {

/// Minus the mean of log f = (mu - x)/alpha + sigma^2/(2 alpha^2) + log Phi(z) - log alpha, where
/// z = (x - mu)/sigma - sigma/alpha. Phi is 1 for all but the lowest readings.
double cost(std::span<const float> sorted, double meanReading, const NormExp& model) {
    constexpr double leastProduct = 1e-200; // Well short of underflow.
    constexpr double phiIsOneAboveZ = 6.5;
    constexpr double phiIsTinyBelowZ = -10; // There its logarithm is worked out directly.
    const auto [mu, sigma, alpha] = model;
    double logPhi = 0;
    for (std::size_t i = 0; i < sorted.size();) {
        double product = 1; // Neighbours share one logarithm.
        for (; i < sorted.size() && product > leastProduct; ++i) {
            const double z = (sorted[i] - mu) / sigma - sigma / alpha;
            if (z > phiIsOneAboveZ)
                i = sorted.size() - 1;
            else if (z < phiIsTinyBelowZ)
                logPhi += gsl_sf_log_erfc(-z / std::numbers::sqrt2) - std::numbers::ln2;
            else
                product *= std::erfc(-z / std::numbers::sqrt2) / 2;
        }
        logPhi += std::log(product);
    }
    return (meanReading - mu) / alpha - square(sigma / alpha) / 2 - logPhi / std::ssize(sorted) +
           std::log(alpha);
}

} // namespace

NormExp NormExp::fit(std::span<const float> readings) {
    // The search starts with the noise's mean at the low quantile, and its SD the way down to the lowest.
    constexpr double lowQuantile = 0.05, lowestQuantile = 0.01;
    constexpr double leastSpreadShare = 1e-3; // Of the range, as are the next two.
    constexpr double sharpMarginShare = 1e-8;
    constexpr double sharpSdShare = 1e-9;
    constexpr double leastLogSd = -12.0; // log(SD / spread)
    std::vector<float> sorted(readings.begin(), readings.end());
    sortValues(sorted);
    const double low = quantileOfSorted(sorted, lowQuantile);
    const double average = std::accumulate(sorted.begin(), sorted.end(), 0.0) / std::ssize(sorted);
    const double range = average - sorted[0];
    const double spread = std::max(low - quantileOfSorted(sorted, lowestQuantile), leastSpreadShare * range);
    const auto modelAt = [&](std::span<const double> p) {
        const double mu = low + spread * p[0];
        const double sigma = spread * std::exp(std::max(p[1], leastLogSd));
        const double alpha = range * std::exp(p[2]);
        return NormExp{mu, sigma, alpha};
    };
    const NormExp inner =
        modelAt(minimise([&](std::span<const double> p) { return cost(sorted, average, modelAt(p)); },
                         {0, 0, 0}, {.step = 0.5, .tolerance = 1e-5}));
    // Readings that stop sharply at their lowest are best explained with no noise, which no search reaches.
    const NormExp sharp{sorted[0] - sharpMarginShare * range, sharpSdShare * range, range};
    return cost(sorted, average, sharp) < cost(sorted, average, inner) ? sharp : inner;
}

double NormExp::signal(double reading) const {
    constexpr double farAboveZ = 30; // The hazard is nothing beside z.
    constexpr double farBelowZ = -1e4;
    const double z = (reading - noiseMean) / noiseSd - noiseSd / signalMean;
    if (z > farAboveZ)
        return noiseSd * z;
    // Far below zero the two terms cancel, and the tail's first term stands in for them.
    if (z < farBelowZ)
        return noiseSd * (-1 / z);
    return noiseSd * (z + gsl_sf_hazard(-z));
}

} // namespace spotcheck
