#include "core/model/array_spots.h"
#include "core/model/wells.h"

#include <gmock/gmock.h>

namespace spotcheck::test {
namespace {

using testing::ElementsAre;

/// A block of two spots for each letter, which is their ID, set out four across.
SpotTable slideOf(std::string_view letters) {
    std::vector<Spot> spots;
    for (int block = 0; block < std::ssize(letters); ++block)
        for (const int column : {1, 2}) {
            const auto [down, across] = std::div(block, 4);
            spots.push_back(
                {makeProbe({block + 1, 1, column}, letters[block] == ' ' ? "" : letters.substr(block, 1), ""),
                 static_cast<float>(100 * across + 10 * column), static_cast<float>(100 * down + across)});
        }
    return {std::make_shared<std::vector<Spot>>(spots), std::vector<Verdict>(spots.size())};
}

std::vector<std::string> repeatsIn(std::string_view letters) {
    std::vector<std::string> texts;
    for (const BlockSet& blocks : findRepeats(slideOf(letters)))
        texts.push_back(blocks.text());
    return texts;
}

TEST(Repeats, AreFoundWhetherTheirBlocksRunOnOrLieInTiles) {
    EXPECT_THAT(repeatsIn("aaa"), ElementsAre("1", "2", "3"));
    EXPECT_THAT(repeatsIn("abcabc"), ElementsAre("1-3", "4-6"));
    EXPECT_THAT(repeatsIn("ababcdcdababcdcd"),
                ElementsAre("1-2,5-6", "3-4,7-8", "9-10,13-14", "11-12,15-16"));
}

TEST(Repeats, NeedNamesAndEveryBlockRepeated) {
    EXPECT_THAT(repeatsIn("    "), ElementsAre());
    EXPECT_THAT(repeatsIn("ababc"), ElementsAre());
}

TEST(ArraySpots, NumberTheirOwnSpotsAndKnowTheWayBack) {
    const ArraySpots spots(std::make_shared<SpotTable>(slideOf("abcd")), BlockSet({4, 2}));
    ASSERT_EQ(spots.size(), 4U);
    EXPECT_EQ(spots[2].probe.id, "d");
    EXPECT_EQ(spots.indexInSlide(2), 6U);
    EXPECT_EQ(spots.indexOf(3), 1U);
    EXPECT_EQ(spots.indexOf(4), std::nullopt);
    EXPECT_EQ(spots.blocks().back().begin, 2U);
}

TEST(Wells, AreNumberedByWhereTheyLieOnASlideThatIsSlightlyTurned) {
    const SpotTable table = slideOf("aaaaaaaa");
    const std::vector<Well> wells = wellsOf(table, placesOf(table), findRepeats(table));
    for (int i = 0; i < 8; ++i)
        EXPECT_EQ(std::pair(wells[i].row, wells[i].column), std::pair(i / 4, i % 4));
}

} // namespace
} // namespace spotcheck::test
