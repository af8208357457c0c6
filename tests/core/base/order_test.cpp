// Sorting and quantiles take a different path for each size and kind of value. std::sort is the reference.
#include "core/base/random.h"
#include "core/base/statistics.h"

#include <gtest/gtest.h>

#include <algorithm>
#include <numeric>

namespace spotcheck::test {
namespace {

std::vector<float> drawnValues(Random& random, std::size_t count, double sd, bool whole) {
    std::vector<float> values(count);
    for (float& value : values) {
        const double drawn = random.normal(sd);
        value = static_cast<float>(whole ? std::round(drawn) : drawn);
    }
    return values;
}

TEST(Order, SortsEverySizeWithTiesAndWithout) {
    Random random(1);
    for (std::size_t count = 0; count < 300; ++count)
        for (const bool whole : {true, false}) {
            std::vector<float> values = drawnValues(random, count, 5, whole);
            std::vector<float> expected = values;
            std::ranges::sort(expected);
            sortValues(values);
            ASSERT_EQ(values, expected);
        }
}

TEST(Order, ThreeQuantilesAreThoseOfTheSortedValues) {
    Random random(2);
    const std::array shares{0.25, 0.5, 0.75};
    for (std::size_t count = 1; count < 500; count += 3)
        for (const double sd : {0.1, 20.0, 300.0, 1e4, 1e8})
            for (const bool whole : {true, false}) {
                std::vector<float> values = drawnValues(random, count, sd, whole);
                std::vector<float> sorted = values;
                std::ranges::sort(sorted);
                const std::array<float, 3> found = quantilesInPlace(values, shares);
                for (std::size_t i = 0; i < shares.size(); ++i)
                    ASSERT_EQ(found[i], quantileOfSorted(sorted, shares[i])) << count << " values, SD " << sd;
            }
}

TEST(Order, NoValuesHaveNoQuantiles) {
    EXPECT_TRUE(std::isnan(quantilesInPlace({}, {0.25, 0.5, 0.75})[1]));
}

TEST(Order, CountsLeadingValuesAsPartitionPointDoes) {
    for (int count = 0; count < 40; ++count)
        for (int limit = -1; limit <= count; ++limit) {
            std::vector<int> values(count);
            std::ranges::iota(values, 0);
            const auto isUnder = [limit](int value) { return value < limit; };
            ASSERT_EQ(countLeading(values, isUnder),
                      std::ranges::partition_point(values, isUnder) - values.begin());
        }
}

} // namespace
} // namespace spotcheck::test
