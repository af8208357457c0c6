#include "core/base/random.h"
#include "core/formats/text/table_writer.h"

#include <gtest/gtest.h>

#include <cmath>
#include <cstdio>

namespace spotcheck::test {
namespace {

TEST(TableWriter, GivesTheTenDigitsThatPrintfDoes) {
    Random random(1);
    std::vector<double> values{0, 1, -10, 0.01, 0.1, 99.999999996, 9.9999999996, 0.099999999996, 1e-300};
    for (int i = 0; i < 20'000; ++i)
        values.push_back(random.normal(1) * std::pow(10.0, random.uniform(-6, 6)));
    for (const double value : values) {
        std::array<char, 32> expected{};
        std::snprintf(expected.data(), expected.size(), "%.10g\n", value);
        TableWriter out;
        ASSERT_EQ(out.precise(value).endRow().take(), expected.data());
    }
}

} // namespace
} // namespace spotcheck::test
