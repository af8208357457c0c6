#include "core/base/statistics.h"

#include <gtest/gtest.h>

#include <numbers>

namespace spotcheck::test {
namespace {

TEST(GeneralisedLog, IsTheInverseHyperbolicSineFarToEitherSideOfZero) {
    for (const double bend : {0.5, 40.0})
        for (const double counts : {-1e12, -300.0, -1e-9, 0.0, 1e-9, 7.0, 65535.0, 1e30}) {
            const double expected = std::log2(bend) + std::asinh(counts / (2 * bend)) / std::numbers::ln2;
            EXPECT_NEAR(generalisedLog2(counts, bend), expected, 1e-12) << counts;
        }
    EXPECT_EQ(generalisedLog2(8, 0), 3);
    EXPECT_TRUE(std::isnan(generalisedLog2(0, 0)));
    EXPECT_TRUE(std::isnan(generalisedLog2(missing, 1)));
}

} // namespace
} // namespace spotcheck::test
