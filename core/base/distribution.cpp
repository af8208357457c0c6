#include "core/base/distribution.h"

#include <algorithm>
#include <numbers>

namespace spotcheck {

Curve density(std::vector<float> values) {
    constexpr int points = 256;
    // Silverman's rule: bandwidth = 0.9 min(SD, IQR / 1.34) n^(-1/5).
    constexpr double silvermanFactor = 0.9, silvermanPower = -0.2;
    constexpr double quartileRangeInSds = 1.34;
    sortValues(values);
    if (values.empty() || values.front() == values.back())
        return {};
    Moments moments;
    for (const float value : values)
        moments.add(value);
    const double quartileSd =
        (quantileOfSorted(values, 0.75) - quantileOfSorted(values, 0.25)) / quartileRangeInSds;
    const double spread = std::min(moments.sd(), quartileSd > 0 ? quartileSd : moments.sd());
    const double byRule = silvermanFactor * spread * std::pow(moments.count, silvermanPower);
    const double bandwidth = std::max(byRule, 1.0 * (values.back() - values.front()) / points);
    const double first = values.front() - 3 * bandwidth,
                 step = (values.back() + 3 * bandwidth - first) / (points - 1);
    std::vector<double> counts(points);
    for (const float value : values) {
        const double place = (value - first) / step;
        const auto below = static_cast<int>(place);
        counts[below] += below + 1 - place;
        counts[below + 1] += place - below;
    }
    std::vector<double> kernel(points);
    for (int i = 0; i < points; ++i)
        kernel[i] = std::exp(-square(i * step / bandwidth) / 2) /
                    (bandwidth * std::sqrt(2 * std::numbers::pi) * moments.count);
    Curve curve{.y = std::vector<double>(points)};
    for (int i = 0; i < points; ++i) {
        curve.x.push_back(first + i * step);
        for (int j = 0; j < points; ++j)
            curve.y[i] += counts[j] * kernel[std::abs(i - j)];
    }
    return curve;
}

BoxSummary boxOf(std::vector<float> values) {
    constexpr float whiskerInBoxes = 1.5F;
    if (values.empty())
        return {};
    sortValues(values);
    const float low = quantileOfSorted(values, 0.25), high = quantileOfSorted(values, 0.75);
    const float reach = whiskerInBoxes * (high - low);
    return {*std::ranges::lower_bound(values, low - reach), low, quantileOfSorted(values, 0.5), high,
            std::ranges::upper_bound(values, high + reach)[-1]};
}

} // namespace spotcheck
