#include "core/base/statistics.h"

#include "core/base/vectorised.h"

#include <hwy/contrib/sort/vqsort.h>

#include <algorithm>
#include <bit>
#include <cmath>
#include <numeric>
#include <optional>

namespace spotcheck {

namespace {

template <class Key>
void sortKeys(std::span<Key> keys) {
    thread_local const hwy::Sorter sorter;
    sorter(keys.data(), keys.size(), hwy::SortAscending());
}

constexpr std::size_t lanesCompared = 32;
/// For no more than these, the library's sort takes longer to seed its pivots than sortByCounting() to
/// finish.
constexpr std::size_t fewValues = 5 * lanesCompared;

/// A value's place is the count of those below it. No branch depends on the values.
void sortByCounting(std::span<float> values) {
    std::array<float, fewValues> padded{};
    std::ranges::copy(values, padded.begin());
    std::array<float, fewValues + 1> placed{};
    placed.fill(std::numeric_limits<float>::lowest());
    for (std::size_t first = 0; first < values.size(); first += lanesCompared) {
        std::array<int, lanesCompared> below{};
        for (const float value : values)
#pragma omp simd
            for (std::size_t lane = 0; lane < lanesCompared; ++lane)
                below[lane] += value < padded[first + lane] ? 1 : 0;
        for (std::size_t lane = 0; lane < std::min(lanesCompared, values.size() - first); ++lane)
            placed[below[lane]] = padded[first + lane];
    }
    // Equal values took one place, and fill those after it.
    std::inclusive_scan(placed.begin(), placed.begin() + std::ssize(values), values.begin(),
                        std::ranges::max);
}

/// From a histogram with a bin for each whole number. Nothing if the values do not suit that.
std::optional<std::array<float, 3>> quantilesByTally(std::span<const float> values,
                                                     const std::array<double, 3>& shares) {
    constexpr int bins = 1024; // The last takes all that are higher.
    constexpr float largestExact = 1 << 23;
    const std::size_t count = values.size();
    float least = largestExact;
    int unsuitable = 0;
#pragma omp simd reduction(min : least) reduction(+ : unsuitable)
    for (std::size_t i = 0; i < count; ++i) {
        const float value = values[i];
        const float bounded = std::abs(value) < largestExact ? value : 0.5F;
        least = value < least ? value : least;
        unsuitable += bounded != static_cast<float>(static_cast<int>(bounded)) ? 1 : 0;
    }
    if (values.empty() || unsuitable > 0)
        return std::nullopt;
    std::array<std::uint32_t, bins> tally{};
    for (const float value : values)
        ++tally[std::min(static_cast<int>(value - least), bins - 1)];

    std::array<float, 3> quantiles{};
    std::size_t bin = 0;
    std::size_t upToBin = tally[0];
    for (std::size_t i = 0; i < shares.size(); ++i) {
        const double position = shares[i] * static_cast<double>(values.size() - 1);
        const auto rank = static_cast<std::size_t>(position);
        while (upToBin <= rank)
            upToBin += tally[++bin];
        std::size_t nextBin = bin;
        if (upToBin == rank + 1 && upToBin < values.size())
            for (++nextBin; tally[nextBin] == 0;)
                ++nextBin;
        if (nextBin == bins - 1)
            return std::nullopt;
        const double fraction = position - static_cast<double>(rank);
        quantiles[i] = static_cast<float>(least + static_cast<double>(bin) +
                                          fraction * static_cast<double>(nextBin - bin));
    }
    return quantiles;
}

template <class T>
void sortAny(std::span<T> values) {
    constexpr std::size_t handful = 12;
    // The vector sort crashes on what is not finite, which is rare.
    int odd = 0;
    for (const T value : values)
        odd += std::abs(value) <= std::numeric_limits<T>::max() ? 0 : 1;
    if (odd > 0 || values.size() <= handful) {
        const auto end =
            std::partition(values.begin(), values.end(), [](T value) { return !std::isnan(value); });
        return std::sort(values.begin(), end);
    }
    if constexpr (std::is_same_v<T, float>)
        if (values.size() <= fewValues)
            return vectorised<sortByCounting>(values);
    sortKeys(values);
}

template <class T>
T interpolateSorted(std::span<const T> sorted, double share) {
    if (sorted.empty())
        return missing;
    const double position = std::clamp(share, 0.0, 1.0) * static_cast<double>(sorted.size() - 1);
    const auto lower = static_cast<std::size_t>(position);
    return static_cast<T>(sorted[lower] +
                          (position - lower) *
                              (sorted[std::min(lower + 1, sorted.size() - 1)] - sorted[lower]));
}

} // namespace

void sortValues(std::span<float> values) {
    sortAny(values);
}

void sortValues(std::span<double> values) {
    sortAny(values);
}

float quantileOfSorted(std::span<const float> sorted, double share) {
    return interpolateSorted(sorted, share);
}

double quantileOfSorted(std::span<const double> sorted, double share) {
    return interpolateSorted(sorted, share);
}

std::vector<std::uint32_t> risingOrder(std::span<const float> values) {
    constexpr std::uint32_t signBit = 1U << 31U;
    constexpr unsigned indexBits = 32;
    std::vector<std::uint64_t> keys; // A value's bits, arranged to sort as it does, above its index.
    keys.reserve(values.size());
    for (std::uint32_t i = 0; i < values.size(); ++i)
        if (const auto bits = std::bit_cast<std::uint32_t>(values[i] + 0.0F); !std::isnan(values[i])) {
            const std::uint64_t sortable = values[i] < 0 ? ~bits : bits | signBit;
            keys.push_back((sortable << indexBits) | i);
        }
    sortKeys(std::span(keys));
    return {keys.begin(), keys.end()};
}

float modeOfSorted(std::span<const float> sorted) {
    while (sorted.size() > 3) {
        const std::size_t half = (sorted.size() + 1) / 2;
        std::size_t best = 0;
        for (std::size_t first = 1; first + half <= sorted.size(); ++first)
            if (sorted[first + half - 1] - sorted[first] < sorted[best + half - 1] - sorted[best])
                best = first;
        sorted = sorted.subspan(best, half);
    }
    return quantileOfSorted(sorted, 0.5);
}

float quantileInPlace(std::span<float> values, double share) {
    sortValues(values); // Faster than selecting, whose branches cannot be predicted.
    return quantileOfSorted(values, share);
}

std::array<float, 3> quantilesInPlace(std::span<float> values, const std::array<double, 3>& shares) {
    if (const auto tallied = vectorised<quantilesByTally>(values, shares))
        return *tallied;
    sortValues(values);
    return {quantileOfSorted(values, shares[0]), quantileOfSorted(values, shares[1]),
            quantileOfSorted(values, shares[2])};
}

double quantileInPlace(std::span<double> values, double share) {
    if (values.empty())
        return missing;
    const double position = share * static_cast<double>(values.size() - 1),
                 fraction = position - std::floor(position);
    const auto lower = values.begin() + static_cast<std::ptrdiff_t>(position);
    std::nth_element(values.begin(), lower, values.end());
    return fraction == 0.0 ? *lower
                           : *lower + fraction * (*std::min_element(lower + 1, values.end()) - *lower);
}

RobustSpread robustSpread(std::vector<float> values) {
    const float centre = quantileInPlace(values, 0.5);
    for (float& value : values)
        value = std::abs(value - centre);
    return {centre, sdPerMad * quantileInPlace(values, 0.5)};
}

double mean(std::span<const double> values) {
    return std::accumulate(values.begin(), values.end(), 0.0) / static_cast<double>(values.size());
}

double generalisedLog2(double counts, double bendCounts) {
    if (!(bendCounts > 0))
        return counts > 0 ? std::log2(counts) : missing;
    const double halfSum = (std::abs(counts) + std::sqrt(square(counts) + square(2 * bendCounts))) / 2;
    return std::log2(counts >= 0 ? halfSum : square(bendCounts) / halfSum); // So that nothing cancels.
}

std::vector<double> windowMeans(std::span<const float> keys, std::span<const float> values,
                                std::size_t window) {
    const std::vector<std::uint32_t> order = risingOrder(keys);
    std::vector<double> sums{0}, means(keys.size(), missing);
    for (const std::uint32_t i : order)
        sums.push_back(sums.back() + values[i]);
    window = std::min(window, order.size());
    for (std::size_t rank = 0; rank < order.size(); ++rank) {
        const std::size_t first = std::min(rank - std::min(rank, window / 2), order.size() - window);
        means[order[rank]] = (sums[first + window] - sums[first]) / static_cast<double>(window);
    }
    return means;
}

double correlation(std::span<const float> x, std::span<const float> y) {
    double n = 0, sx = 0, sy = 0, sxx = 0, syy = 0, sxy = 0;
    for (std::size_t i = 0; i < x.size(); ++i) {
        const double a = x[i], b = y[i];
        if (std::isnan(a + b))
            continue;
        n += 1;
        sx += a;
        sy += b;
        sxx += a * a;
        syy += b * b;
        sxy += a * b;
    }
    return (n * sxy - sx * sy) / std::sqrt((n * sxx - sx * sx) * (n * syy - sy * sy));
}

std::vector<float> ranks(std::span<const float> values) {
    const std::vector<std::uint32_t> order = risingOrder(values);
    std::vector<float> result(values.size(), missing);
    for (std::size_t first = 0, end = 0; first < order.size(); first = end) {
        while (end < order.size() && values[order[end]] == values[order[first]])
            ++end;
        for (std::size_t i = first; i < end; ++i)
            result[order[i]] = 0.5F * static_cast<float>(first + 1 + end);
    }
    return result;
}

} // namespace spotcheck
