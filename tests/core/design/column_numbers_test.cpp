#include "core/design/column_numbers.h"

#include <gmock/gmock.h>

namespace spotcheck::test {

TEST(ColumnNumbers, AreReadInTheStyleThatTheColumnShows) {
    using Cells = std::vector<std::string>;
    using testing::ElementsAre;
    EXPECT_THAT(numbersOfColumn(Cells{"1,000", "0.5"}), ElementsAre(1000, 0.5));
    EXPECT_THAT(numbersOfColumn(Cells{"1,125", "0,5"}), ElementsAre(1.125, 0.5));
    EXPECT_THAT(numbersOfColumn(Cells{"0.5", "1,5", "\u22122"}), ElementsAre(0.5, 1.5, -2));
    EXPECT_THAT(numbersOfColumn(Cells{"1", "high"}), testing::IsEmpty());
}

TEST(ColumnNumbers, AMarkThatCouldBeEitherIsNotGuessed) {
    const std::vector<std::string> doses{"10", "1,000", "100"};
    EXPECT_THAT(numbersOfColumn(doses), testing::IsEmpty());
    EXPECT_EQ(unclearNumberAmong(doses), "1,000");
}

} // namespace spotcheck::test
