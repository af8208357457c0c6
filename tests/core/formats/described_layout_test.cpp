#include "core/formats/layouts/described_layout.h"
#include "core/formats/layouts/gal.h"
#include "tests/support/files.h"

#include <gmock/gmock.h>

namespace spotcheck::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

const LayoutDescription twoBlocks{{2}, {2, 2}, 0.5};

std::string idsOf(const LayoutDescription& description, const std::string& pasted) {
    std::string ids;
    for (const Probe& probe : describedLayout(description, pasted).probes)
        ids += (ids.empty() ? "" : " ") + probe.id;
    return ids;
}

TEST(DescribedLayout, BlocksOfUnequalSizeSurviveAGal) {
    const Layout layout = describedLayout({{1, 4, 1}, {2, 4}, 0.5}, "");
    const Layout again = readGal(TempFolder().write("a.gal", galText(layout, {})));
    EXPECT_EQ(again.probes, layout.probes);
    EXPECT_EQ(again.blocks[3], (BlockLayout{{4, 4}, Point{2.5, 1.5}}));
    EXPECT_EQ(layout.probes.back().id, "F6");
}

TEST(DescribedLayout, AMapIsReadWithOrWithoutItsLabels) {
    for (const std::string map :
         {"a\tb\tc\td\ne\t\tg\th\n", "a\tb\tc\td\r\ne\t\tg\th", "\t1\t2\t3\t4\nA\ta\tb\tc\td\nB\te\t\tg\th\n",
          "A\ta\tb\tc\td\nB\te\t\tg\th\n", "1\t2\t3\t4\na\tb\tc\td\ne\t\tg\th\n"})
        EXPECT_EQ(idsOf(twoBlocks, map), "a b e EMPTY c d g h") << map;
}

TEST(DescribedLayout, AMapMayBeOfPairsOrOfOneBlockAndAListIsBlockByBlock) {
    EXPECT_EQ(idsOf({{2}, {4}}, "p\tq\nr\ts\n"), "p p q q r r s s");
    EXPECT_EQ(idsOf({{1, 1}, {3}}, "p\tq\tr\n"), "p q r p q r");
    EXPECT_EQ(idsOf(twoBlocks, "s\nt\nu\nv\nw\nx\ny\nz\n"), "s t u v w x y z");
}

TEST(DescribedLayout, ATableGoesByWellOrByRowAndColumn) {
    for (const std::string table : {"Well\tName\nA03\tx\nb1\ty\n", "Row\tColumn\tID\nA\t3\tx\n2\t1\ty\n",
                                    "Block,Row,Column,Name\n2,1,1,x\n1,2,1,y\n"})
        EXPECT_EQ(idsOf(twoBlocks, table), "EMPTY EMPTY y EMPTY x EMPTY EMPTY EMPTY") << table;
}

TEST(DescribedLayout, SaysWhatDoesNotFit) {
    const auto errorWith = [](const char* pasted) { return errorOf([&] { idsOf(twoBlocks, pasted); }); };
    EXPECT_THAT(errorWith("p\tq\tr\n"), HasSubstr("1 rows and 3 columns"));
    EXPECT_THAT(errorWith("Well\tName\nC1\tx\n"), HasSubstr("outside"));
    EXPECT_THAT(errorWith("Well\tName\nA1\tx\nA01\ty\n"), HasSubstr("twice"));
    EXPECT_THAT(parseBlockSizes("3, 4 ;3", 3), ElementsAre(3, 4, 3));
    EXPECT_THAT(parseBlockSizes("5", 2), ElementsAre(5, 5));
    EXPECT_THAT(errorOf([] { static_cast<void>(parseBlockSizes("3, 4", 3)); }), HasSubstr("each of the 3"));
}

} // namespace
} // namespace spotcheck::test
