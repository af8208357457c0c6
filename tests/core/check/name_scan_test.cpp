#include "core/base/random.h"
#include "core/check/name_scan.h"
#include "core/formats/layouts/described_layout.h"
#include "core/simulate/experiment.h"
#include "tests/support/files.h"
#include "tests/support/naming.h"

#include <gmock/gmock.h>

namespace spotcheck::test {
namespace {

using testing::HasSubstr;

const LayoutShape printedShape{{2, 3}, {12, 15}};

NamedGrid checked(const Scan& scan, const Layout& layout, Orientation given = {}) {
    return placeAndCheck(scan, GridFinder(scan), layout, given);
}

/// The furthest that any position is from its planted place, in pitches.
double worstMiss(const Grid& found, const Grid& planted, const Layout& layout,
                 const Lattice& fromOriginal = {}) {
    double worst = 0;
    for (const Probe& probe : layout.probes)
        worst = std::max(
            worst, (fromOriginal.toSite(found.centreOf(probe.position)) - planted.centreOf(probe.position))
                       .length());
    return worst / planted.pitchPx();
}

template <class Test>
Layout with(Layout layout, const std::string& id, const Test& isThere) {
    for (Probe& probe : layout.probes)
        if (isThere(probe.position))
            probe = makeProbe(probe.position, id, id);
    return layout;
}

Layout withScatteredBlanks() {
    return with(namedLayout(printedShape), "blank", [](Position at) {
        return (at.block * 7 + at.row * at.row * 3 + at.column * at.row + at.column * at.column) % 11 == 0;
    });
}

TEST(NameScan, PutsTheDemoRightInAllEightOrientationsByItsReplicates) {
    const SimulatedExperiment experiment = simulateExperiment({.spots = 2304});
    for (const Orientation orientation : Orientation::all()) {
        const SpoiltScan given = spoilt(experiment.slides[0].scan, orientation);
        const NamedGrid named = checked(given.scan, experiment.layout);
        EXPECT_LT(worstMiss(named.grid, experiment.slides[0].grid, experiment.layout, given.fromOriginal),
                  0.15)
            << orientation.options();
        EXPECT_EQ(named.names, Names::Confirmed);
        EXPECT_TRUE(named.grid.doubtfulBlocks().empty());
        EXPECT_EQ(named.finding.has_value(), orientation != Orientation());
        EXPECT_THAT(named.finding.value_or(Message::argument("--flip none")).text(),
                    testing::EndsWith(orientation.options()));
    }
}

TEST(NameScan, PlacesADarkFirstRowOrColumnByItsIdsInAllEightOrientations) {
    for (const Layout& layout :
         {with(withScatteredBlanks(), "Buffer", [](Position at) { return at.row == 1; }),
          with(withScatteredBlanks(), "3xSSC", [](Position at) { return at.column == 1; })}) {
        const SimulatedSlide slide = printed(printedShape, layout, {}, 1);
        for (const Orientation orientation : Orientation::all()) {
            const SpoiltScan given = spoilt(slide.scan, orientation);
            const NamedGrid named = checked(given.scan, layout);
            EXPECT_LT(worstMiss(named.grid, slide.grid, layout, given.fromOriginal), 0.15)
                << orientation.options();
            EXPECT_TRUE(named.grid.doubtfulBlocks().empty());
        }
    }
}

TEST(NameScan, ADarkFirstRowThatNothingTellsOfIsDoubtful) {
    const Layout layout = namedLayout(printedShape);
    const SimulatedSlide slide =
        printed(printedShape, with(layout, "EMPTY", [](Position at) { return at.row == 1; }), {}, 1);
    const NamedGrid named = checked(slide.scan, layout);
    EXPECT_EQ(named.grid.doubtfulBlocks().size(), 6U);
    EXPECT_EQ(named.names, Names::Unchecked);
}

TEST(NameScan, ADarkFirstColumnOfBlocksIsRightOrAllDoubtful) {
    const auto isInFirstColumn = [](Position at) { return at.block % 3 == 1; };
    const Layout layout = namedLayout(printedShape), told = with(layout, "Buffer", isInFirstColumn);
    // With room on the glass for the bare blocks on either side.
    const SimulatedSlide slide = printed(printedShape, told, {.marginPitches = 22}, 1);
    EXPECT_EQ(checked(slide.scan, layout).grid.doubtfulBlocks().size(), 6U);

    const Grid grid = checked(slide.scan, told).grid;
    for (const int block : {2, 3, 5, 6}) {
        EXPECT_LT((grid.centreOf({block, 1, 1}) - slide.grid.centreOf({block, 1, 1})).length(), 2) << block;
        EXPECT_FALSE(grid.blockOf({block}).doubtful());
    }
}

TEST(NameScan, EvidenceThatRulesOutTheLayoutButDecidesNothingNamesTheOptions) {
    // These blanks look the same mirrored left to right.
    const Layout layout =
        with(namedLayout(printedShape), "blank", [](Position at) { return at.row == 3 || at.row == 4; });
    const NamedGrid named =
        checked(spoilt(printed(printedShape, layout, {}, 1).scan, {Flip::Vertical}).scan, layout);
    EXPECT_EQ(named.names, Names::Contradicted);
    EXPECT_THAT(named.finding.value().text(),
                testing::AllOf(HasSubstr("--flip vertical"), HasSubstr("--rotate 180")));
}

TEST(NameScan, AnOrientationThatTheUserGivesIsKeptEvenIfContradicted) {
    const Layout layout = withScatteredBlanks();
    const NamedGrid named = checked(printed(printedShape, layout, {}, 1).scan, layout, {Flip::Horizontal});
    EXPECT_EQ(Orientation::of(named.grid.blocks().front().lattice), Orientation{Flip::Horizontal});
    EXPECT_EQ(named.names, Names::Contradicted);
}

TEST(NameScan, AMembraneOfUnequalBlocksOnItsSideIsPlacedByAFewPairs) {
    const Layout layout = describedLayout({{3, 4, 3}, {4, 4, 4, 4}, 0.5}, "");
    Layout told = layout;
    Scan scan;
    const auto placeOf = [&](Position at) {
        return Point{60, 50} +
               17 * (*layout.blocks[at.block - 1].originPitches + Point{at.column - 1.0, at.row - 1.0});
    };
    std::vector<float> pixels(400UL * 280);
    Random random(1);
    for (float& pixel : pixels)
        pixel = static_cast<float>(300 + random.normal(20));
    const std::set<Position> lights{{1, 1, 1}, {4, 1, 3}, {9, 3, 1}},
        seen{{2, 2, 1}, {6, 3, 3}, {7, 1, 1}, {8, 4, 3}, {11, 2, 1}, {12, 1, 3}};
    for (Probe& probe : told.probes) {
        const Position pair{probe.position.block, probe.position.row,
                            (probe.position.column - 1) / 2 * 2 + 1};
        if (lights.contains(pair))
            probe = makeProbe(probe.position, "Reference Spots", "");
        const float counts = lights.contains(pair) ? 9000.0F : seen.contains(pair) ? 900.0F : 0.0F;
        Disc{placeOf(probe.position), 5}.forEachPixel({0, 0, 400, 280},
                                                      [&](int x, int y) { pixels[y * 400 + x] += counts; });
    }
    scan.add(Dye::Cy3).image = {400, 280, pixels};
    const SpoiltScan given = spoilt(scan, {Flip::None, Turn::ThreeQuarters});
    const NamedGrid named = checked(given.scan, told);
    EXPECT_TRUE(named.grid.doubtfulBlocks().empty());
    for (const Probe& probe : told.probes)
        EXPECT_LT((given.fromOriginal.toSite(named.grid.centreOf(probe.position)) - placeOf(probe.position))
                      .length(),
                  2);
}

TEST(NameScan, RandomLayoutsWithMistakesAreNeverWrongInSilence) {
    const NamingScore score = scoreNaming(1, 60);
    EXPECT_THAT(score.silentlyWrong, testing::IsEmpty());
    EXPECT_LE(score.soundInDoubt, 0.03 * score.sound);
    EXPECT_GT(score.mistakenPutRight, score.mistaken / 2);
}

TEST(NameScan, ASpeckDoesNotPlaceABareBlock) {
    const NamingScore score = scoreNaming(846'356, 1);
    EXPECT_EQ(score.mistaken, 1);
    EXPECT_THAT(score.silentlyWrong, testing::IsEmpty());
}

TEST(NameScan, RowsOfBlocksThatDifferOnABareLineAreInDoubt) {
    const NamingScore score = scoreNaming(846'008, 1);
    EXPECT_EQ(score.mistaken, 1);
    EXPECT_THAT(score.silentlyWrong, testing::IsEmpty());
}

} // namespace
} // namespace spotcheck::test
