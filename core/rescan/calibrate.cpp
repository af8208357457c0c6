#include "core/rescan/calibrate.h"

#include "core/base/error.h"
#include "core/rescan/noise_fit.h"

#include <numeric>

namespace spotcheck {
namespace {

constexpr std::size_t fewestShared = 8;

/// One item as a scan reads it, and as the scans of less gain do.
struct Pair {
    double reading;
    Estimate lower;
};

std::vector<Pair> pairsOf(std::span<const Readings> readings, const Calibration& calibration,
                          std::size_t rank) {
    const Readings& own = readings[calibration.order[rank]];
    std::vector<Pair> pairs;
    for (std::size_t item = 0; item < own.values.size(); ++item)
        if (own.sound[item])
            if (const Estimate lower = calibration.estimate(readings, item, rank); lower.known())
                pairs.push_back({own.values[item], lower});
    if (pairs.size() < fewestShared)
        throw Error(Message("the scans have under {0} unsaturated spots in common, too few to calibrate them",
                            fewestShared));
    return pairs;
}

/// Through the middles of the dimmer half and the brightest tenth.
void startLine(std::vector<Pair> pairs, double noiseCounts, ScanResponse& response) {
    std::ranges::sort(pairs, {}, &Pair::reading);
    const auto middle = [](std::span<const Pair> some) {
        std::vector<double> levels(some.size());
        std::ranges::transform(some, levels.begin(), [](const Pair& pair) { return pair.lower.level(); });
        return std::pair(median(levels), some[some.size() / 2].reading);
    };
    const auto [lowLevel, lowReading] = middle(std::span(pairs).first(pairs.size() / 2));
    const std::size_t brightestTenth = (pairs.size() / 10) | 1U; // Odd, and so never none.
    const auto [highLevel, highReading] = middle(std::span(pairs).last(brightestTenth));
    response.gain = (highReading - lowReading) / (highLevel - lowLevel);
    if (!(response.gain > 0 && std::isfinite(response.gain)))
        throw Error(Message("the scans do not rise and fall together, so they are not of one slide"));
    response.offset = lowReading - response.gain * lowLevel;
    response.noise = {square(noiseCounts / response.gain)};
}

/// The difference between two estimates is independent of their weighted mean, so a fit of the one on the
/// other is not flattened by the noise in either.
struct Comparison {
    double level, difference, weight;

    Comparison(const Pair& pair, const ScanResponse& response, int degrees) {
        const double own = response.linearLevel(pair.reading),
                     variance = response.variance(pair.lower.level());
        Estimate both = pair.lower;
        both.add(own, variance);
        const double precision = 1 / (variance + 1 / pair.lower.weight);
        level = both.level();
        difference = pair.lower.level() - own;
        weight = precision * (degrees + 1) / (degrees + square(difference) * precision);
    }
};

void refitLine(std::span<const Pair> pairs, int degrees, ScanResponse& response) {
    constexpr int passes = 5;
    constexpr double clearOffsetSds = 3.5;
    constexpr double mostChangeOfGain = 0.5; // In one pass.
    for (int pass = 0; pass < passes; ++pass) {
        double w = 0, wx = 0, wxx = 0, wy = 0, wxy = 0;
        for (const Pair& pair : pairs) {
            const auto [x, difference, weight] = Comparison(pair, response, degrees);
            const double y = difference - response.offset / response.gain; // As if there were no offset.
            w += weight;
            wx += weight * x;
            wxx += weight * x * x;
            wy += weight * y;
            wxy += weight * x * y;
        }
        const double determinant = w * wxx - wx * wx;
        const double fitted = (wxx * wy - wx * wxy) / determinant;
        const double intercept =
            std::abs(fitted) > clearOffsetSds * std::sqrt(wxx / determinant) ? fitted : 0;
        response.offset = -intercept * response.gain;
        response.gain *= 1 - std::clamp((wxy - intercept * wx) / wxx, -mostChangeOfGain, mostChangeOfGain);
    }
}

void fitBend(std::span<const Pair> pairs, int degrees, bool throughZero, ScanResponse& response) {
    constexpr double clearBendSds = 4;
    constexpr double leastBendShare = 0.002;
    constexpr double pooledErrorShare = 0.01; // Bins are pooled until their mean is known so well.
    constexpr std::size_t leastPerBin = 30, mostBins = 24;
    std::vector<std::pair<float, float>> differences;
    for (const Pair& pair : pairs) {
        const Comparison comparison(pair, response, degrees);
        differences.emplace_back(comparison.level, comparison.difference);
    }
    const std::vector<Bin> bins = binned(differences, leastPerBin, mostBins);
    const auto isClear = [](const Bin& bin) {
        return std::abs(bin.median) > clearBendSds * bin.standardError() + leastBendShare * std::abs(bin.key);
    };
    if (std::ranges::count_if(bins, isClear) < 2)
        return;
    response.bend = throughZero ? Curve{{response.linearLevel(0)}, {-response.linearLevel(0)}} : Curve();
    Moments keys, shifts;
    double variances = 0;
    for (const Bin& bin : bins) {
        keys.add(bin.key);
        shifts.add(bin.median);
        variances += square(bin.standardError());
        if (std::sqrt(variances) > pooledErrorShare * keys.sum && &bin != &bins.back() &&
            !response.bend.x.empty())
            continue;
        if (const double linear = keys.mean() - shifts.mean();
            response.bend.x.empty() || linear > response.bend.x.back()) {
            response.bend.x.push_back(linear);
            response.bend.y.push_back(shifts.mean());
        }
        keys = shifts = {};
        variances = 0;
    }
}

} // namespace

Estimate Calibration::estimate(std::span<const Readings> readings, std::size_t item,
                               std::optional<std::size_t> count) const {
    Estimate result;
    for (const std::size_t scan : std::span(order).first(count.value_or(order.size())))
        if (readings[scan].sound[item]) {
            const double level = scans[scan].level(readings[scan].values[item]);
            result.add(level, scans[scan].variance(result.known() ? result.level() : level));
        }
    return result;
}

Calibration calibrate(std::span<const Readings> readings, ResponseShape shape) {
    Calibration calibration{std::vector<ScanResponse>(readings.size()),
                            std::vector<std::size_t>(readings.size())};
    std::vector<double> brightness;
    for (const Readings& scan : readings) {
        Moments values;
        for (const float value : scan.values)
            if (!std::isnan(value))
                values.add(value);
        brightness.push_back(values.mean());
    }
    std::ranges::iota(calibration.order, 0);
    std::ranges::stable_sort(calibration.order, {}, [&](std::size_t scan) { return brightness[scan]; });
    const auto responseAt = [&](std::size_t rank) -> ScanResponse& {
        return calibration.scans[calibration.order[rank]];
    };

    responseAt(0).noise = {square(readings[calibration.order[0]].noiseCounts)};
    for (std::size_t rank = 1; rank < readings.size(); ++rank)
        startLine(pairsOf(readings, calibration, rank), readings[calibration.order[rank]].noiseCounts,
                  responseAt(rank));
    for (const bool last : {false, true}) {
        fitNoise(readings, calibration);
        for (std::size_t rank = 1; rank < readings.size(); ++rank) {
            const std::vector<Pair> pairs = pairsOf(readings, calibration, rank);
            refitLine(pairs, calibration.tailDegrees, responseAt(rank));
            if (last && shape == ResponseShape::Piecewise)
                fitBend(pairs, calibration.tailDegrees, readings.front().backgroundCounts > 0,
                        responseAt(rank));
        }
    }
    fitNoise(readings, calibration);
    return calibration;
}

std::vector<Bin> binned(std::vector<std::pair<float, float>> keysAndValues, std::size_t leastCount,
                        std::size_t mostBins) {
    std::ranges::sort(keysAndValues);
    const std::size_t size = keysAndValues.size(), count = std::min(size / leastCount, mostBins);
    std::vector<Bin> bins;
    for (std::size_t bin = 0; bin < count; ++bin) {
        const std::size_t begin = bin * size / count, end = (bin + 1) * size / count;
        std::vector<float> values;
        for (std::size_t i = begin; i < end; ++i)
            values.push_back(keysAndValues[i].second);
        const auto [centre, sd] = robustSpread(values);
        bins.push_back(
            {keysAndValues[(begin + end) / 2].first, centre, sd, static_cast<double>(end - begin)});
    }
    return bins;
}

} // namespace spotcheck
