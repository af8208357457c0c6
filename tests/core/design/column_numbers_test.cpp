#include "core/design/column_numbers.h"

#include <gmock/gmock.h>

namespace spotcheck::test {

TEST(ColumnNumbers, AreReadInTheStyleThatTheColumnShows) {
    using Cells = std::vector<std::string>;
    const std::vector<std::pair<Cells, std::vector<double>>> columns{
        {{"1,000", "1,234.5"}, {1000, 1234.5}},
        {{"1.000", "1.000.000", "10"}, {1000, 1e6, 10}},
        {{"1,125", "0,5", "10"}, {1.125, 0.5, 10}},
        {{"1.125", "0.5", "10"}, {1.125, 0.5, 10}},
        {{"1.850", "1.923", "0"}, {1.85, 1.923, 0}},
        {{"0.5", "1,5", "\u22122"}, {0.5, 1.5, -2}},
        {{"1", "high"}, {}}};
    for (const auto& [cells, numbers] : columns) {
        EXPECT_EQ(numbersOfColumn(cells), numbers) << cells[0];
        EXPECT_FALSE(doubtAboutNumbers(cells, "Dose")) << cells[0];
    }
}

TEST(ColumnNumbers, AMarkThatCouldBeEitherIsNotGuessed) {
    const std::vector<std::vector<std::string>> columns{{"10", "1,000", "100"},
                                                        {"1.000", "10", "2.000", "50"},
                                                        {"1,000", "2500"},
                                                        {"1,000", "0.5"},
                                                        {"1,000", "2.000"},
                                                        {"1,000", "2.5", "0,5"},
                                                        {"1,000", "0,5", "1,000,000"}};
    for (const std::vector<std::string>& doses : columns) {
        EXPECT_THAT(numbersOfColumn(doses), testing::IsEmpty()) << doses[1];
        EXPECT_THAT(doubtAboutNumbers(doses, "Dose").value_or(Message()).text(),
                    testing::EndsWith("write it as 1000 or as 1.0000"));
    }
}

TEST(ColumnNumbers, ADoubtAboutTheUnitAloneLeavesAMeasurement) {
    const std::vector<std::string> ratios{"1,850", "1,923", "0"};
    EXPECT_THAT(numbersOfColumn(ratios), testing::ElementsAre(1.85, 1.923, 0));
    EXPECT_TRUE(doubtAboutNumbers(ratios, "Purity"));
    EXPECT_TRUE(doubtAboutNumbers(std::vector<std::string>{"0", "1.000", "2.500"}, "Dose"));
}

} // namespace spotcheck::test
