#include "core/base/statistics.h"

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <numeric>

namespace spotcheck {
namespace {

template <class T>
T selectQuantile(std::span<T> values, double share) {
    if (values.empty())
        return missing;
    const double position = share * static_cast<double>(values.size() - 1);
    const auto lower = values.begin() + static_cast<std::ptrdiff_t>(position);
    std::nth_element(values.begin(), lower, values.end());
    const double fraction = position - std::floor(position);
    if (fraction == 0.0)
        return *lower;
    return static_cast<T>(*lower + fraction * (*std::min_element(lower + 1, values.end()) - *lower));
}

} // namespace

float quantileInPlace(std::span<float> values, double share) {
    return selectQuantile(values, share);
}

double quantileInPlace(std::span<double> values, double share) {
    return selectQuantile(values, share);
}

RobustSpread robustSpread(std::vector<float> values) {
    const float centre = quantileInPlace(values, 0.5);
    for (float& value : values)
        value = std::abs(value - centre);
    return {centre, 1.4826 * quantileInPlace(values, 0.5)};
}

double mean(std::span<const double> values) {
    return std::accumulate(values.begin(), values.end(), 0.0) / static_cast<double>(values.size());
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
    struct Entry {
        float value;
        std::uint32_t index;
    };
    std::vector<Entry> order;
    order.reserve(values.size());
    for (std::uint32_t i = 0; i < values.size(); ++i)
        if (!std::isnan(values[i]))
            order.push_back({values[i], i});
    std::ranges::sort(order, {}, &Entry::value);

    std::vector<float> result(values.size(), missing);
    for (std::size_t first = 0, end = 0; first < order.size(); first = end) {
        while (end < order.size() && order[end].value == order[first].value)
            ++end;
        for (std::size_t i = first; i < end; ++i)
            result[order[i].index] = 0.5F * static_cast<float>(first + 1 + end);
    }
    return result;
}

} // namespace spotcheck
