#include "core/base/lowess.h"
#include "core/base/parallel.h"
#include "core/base/progress.h"
#include "core/base/statistics.h"
#include "tests/support/files.h"

#include <gmock/gmock.h>

#include <stop_token>

namespace spotcheck::test {
namespace {

TEST(Statistics, QuantilesInterpolateAsRDoes) {
    EXPECT_DOUBLE_EQ(median(std::vector{4.0, 1.0, 3.0, 2.0}), 2.5);
    EXPECT_DOUBLE_EQ(quantile(std::vector{10.0, 40.0, 20.0, 30.0, 50.0}, 0.3), 22.0);
    EXPECT_TRUE(std::isnan(median(std::vector<float>())));
}

TEST(Statistics, TiesShareTheirRankAndMissingValuesHaveNone) {
    EXPECT_THAT(ranks(std::vector{5.0F, -1.0F, missing, 5.0F, 9.0F}),
                testing::ElementsAre(2.5F, 1, testing::IsNan(), 2.5F, 4));
}

TEST(Lowess, FollowsALineThroughWildPoints) {
    std::vector<double> x, y;
    for (int i = 0; i < 200; ++i) {
        x.push_back(i * 37 % 200);
        y.push_back(3 + 0.5 * x.back() + 0.01 * (i % 3 - 1) + (i % 20 == 0 ? 80 : 0));
    }
    const Curve curve = lowess(x, y);
    for (const double position : {0.0, 77.7, 199.0})
        EXPECT_NEAR(curve.at(position), 3 + 0.5 * position, 0.01); // The size of the planted noise.
    EXPECT_THAT(curve.at(missing), testing::IsNan());
}

TEST(Lowess, CopesWithOneValueOfX) {
    EXPECT_DOUBLE_EQ(lowess(std::vector{2.0, 2.0, 2.0}, std::vector{1.0, 2.0, 3.0}).at(5), 2.0);
}

TEST(Parallel, ThrowsTheEarliestFailure) {
    EXPECT_EQ(errorOf([] { parallelFor(100, [](std::size_t i) { throw Error(Message("run {0}", i)); }); }),
              "run 0");
}

TEST(Progress, PartsMapOntoTheWholeUntilCancelled) {
    double reported = 0;
    std::stop_source stop;
    const Progress whole([&](double share, const Message&) { reported = share; },
                         [&] { return stop.stop_requested(); });
    whole.part(0.5, 1).part(0, 0.5).report(0.5, {});
    EXPECT_DOUBLE_EQ(reported, 0.625);
    stop.request_stop();
    EXPECT_THROW(whole.report(1, {}), Cancelled);
}

TEST(Message, BracesInUsersTextStayText) {
    EXPECT_EQ(Message("{1} in {0}", "a{0}.gpr", 3).text(), "3 in a{0}.gpr");
}

} // namespace
} // namespace spotcheck::test
