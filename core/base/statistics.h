#pragma once

#include <array>
#include <cmath>
#include <cstdint>
#include <limits>
#include <span>
#include <vector>

namespace spotcheck {

/// Stands for a number that was not measured or cannot be worked out.
inline constexpr float missing = std::numeric_limits<float>::quiet_NaN();

template <class T>
[[nodiscard]] constexpr T square(T value) {
    return value * value;
}

[[nodiscard]] inline double logit(double probability) {
    return std::log(probability / (1 - probability));
}

/// log2((x + sqrt(x^2 + 4 c^2)) / 2), where c is the bend. For c = 0 it is the plain logarithm.
[[nodiscard]] double generalisedLog2(double counts, double bendCounts);

/// On vector instructions. Any NaN goes last.
void sortValues(std::span<float> values);
void sortValues(std::span<double> values);

/// How many values pass a test that is passed by the first ones only. It halves the range without a branch,
/// which would be guessed wrong every other time.
template <class Values, class Test>
[[nodiscard]] std::size_t countLeading(const Values& values, const Test& passes) {
    std::size_t first = 0;
    for (std::size_t count = values.size(); count > 1; count -= count / 2)
        first += static_cast<std::size_t>(passes(values[first + count / 2])) * (count / 2);
    return first + static_cast<std::size_t>(!values.empty() && passes(values[first]));
}

/// The indices of the values that are not missing, from the least; equal ones in their order.
[[nodiscard]] std::vector<std::uint32_t> risingOrder(std::span<const float> values);
[[nodiscard]] float quantileOfSorted(std::span<const float> sorted, double share);
[[nodiscard]] double quantileOfSorted(std::span<const double> sorted, double share);
/// The half-sample mode: the middle of the shortest half of the shortest half, and so on.
[[nodiscard]] float modeOfSorted(std::span<const float> sorted);

/// Interpolated quantile, R's type 7; `missing` for no values. Reorders the values, which hold no NaN.
[[nodiscard]] float quantileInPlace(std::span<float> values, double share);
[[nodiscard]] double quantileInPlace(std::span<double> values, double share);

/// Three at once, for rising shares. It is fastest for whole numbers that lie close together, as counts do.
[[nodiscard]] std::array<float, 3> quantilesInPlace(std::span<float> values,
                                                    const std::array<double, 3>& shares);

template <class T>
[[nodiscard]] T quantile(std::vector<T> values, double share) {
    return quantileInPlace(std::span<T>(values), share);
}

template <class T>
[[nodiscard]] T median(std::vector<T> values) {
    return quantile(std::move(values), 0.5);
}

/// For normal data, the SD over the median of |x - centre|.
inline constexpr double sdPerMad = 1.4826;

struct RobustSpread {
    double centre = missing; // The median.
    double sd = missing;     // sdPerMad * median |x - centre|.
};
[[nodiscard]] RobustSpread robustSpread(std::vector<float> values);

[[nodiscard]] double mean(std::span<const double> values);

/// A running mean and SD.
struct Moments {
    double count = 0, sum = 0, squares = 0;

    Moments& add(double value) {
        ++count;
        sum += value;
        squares += value * value;
        return *this;
    }
    Moments& operator+=(const Moments& other) {
        return *this = {count + other.count, sum + other.sum, squares + other.squares};
    }
    [[nodiscard]] double mean() const { return count > 0 ? sum / count : missing; }
    [[nodiscard]] double sd() const {
        return count > 1 ? std::sqrt(std::abs(squares - sum * sum / count) / (count - 1)) : missing;
    }
};

/// For each item, the mean value of the `window` items around it in order of key. One whose key is NaN
/// takes no part, and gets `missing`.
[[nodiscard]] std::vector<double> windowMeans(std::span<const float> keys, std::span<const float> values,
                                              std::size_t window);

/// Pearson's r over the pairs in which both values are known.
[[nodiscard]] double correlation(std::span<const float> x, std::span<const float> y);

/// Ranks from 1, ties sharing their mean rank. A NaN takes no rank and gives `missing`.
[[nodiscard]] std::vector<float> ranks(std::span<const float> values);

} // namespace spotcheck
