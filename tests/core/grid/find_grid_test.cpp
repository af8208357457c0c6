#include "core/grid/find_grid.h"
#include "core/pipeline/pipeline.h"
#include "core/pipeline/scan_slide.h"
#include "tests/support/files.h"
#include "tests/support/grids.h"

#include <gmock/gmock.h>

namespace spotcheck::test {
namespace {

using testing::HasSubstr;

/// The furthest that any position is from its planted place, in pitches.
double worstMiss(const Grid& found, const Grid& planted, const Layout& layout) {
    double worst = 0;
    for (const Probe& probe : layout.probes)
        worst = std::max(worst, (found.centreOf(probe.position) - planted.centreOf(probe.position)).length());
    return worst / planted.pitchPx();
}

TEST(FindGrid, PlacesSlidesOfManyStyles) {
    const LayoutShape shape{{3, 2}, {12, 15}};
    for (std::uint64_t seed = 1; seed <= 12; ++seed) {
        const SimulatedSlide slide = randomSlide(shape, randomStyle(seed), seed, 0.3);
        const Grid grid = findGrid(slide.scan, Layout::of(shape));
        EXPECT_LT(worstMiss(grid, slide.grid, Layout::of(shape)), 0.12) << seed;
        EXPECT_EQ(std::ranges::count_if(grid.blocks(), &BlockGrid::doubtful), 0) << seed;
    }
}

TEST(FindGrid, PlacesASampleOfTheWholeRangeWithOrWithoutALayout) {
    for (const bool layoutGiven : {true, false}) {
        const GridScore score = scoreGridding(1, 40, layoutGiven);
        EXPECT_GE(score.placed / score.spots, 0.995);
        EXPECT_EQ(score.silentlyWrongBlocks, 0);
    }
}

TEST(FindGrid, PlacesStaggeredRowsAndColumnsEitherWay) {
    const LayoutShape shape{{2, 2}, {13, 16}};
    for (const Stagger stagger : {Stagger{0.5, 0}, Stagger{-0.5, 0}, Stagger{0, 0.5}, Stagger{0, -0.5}}) {
        const SimulatedSlide slide = randomSlide(shape, {.stagger = stagger}, 1);
        for (const std::optional<Layout>& layout :
             {std::optional(Layout::of(shape)), std::optional<Layout>()})
            EXPECT_LT(worstMiss(findGrid(slide.scan, layout), slide.grid, Layout::of(shape)), 0.12);
    }
}

TEST(FindGrid, LaysTheLayoutOverAFlippedOrTurnedScan) {
    const LayoutShape shape{{3, 2}, {9, 14}};
    const SimulatedSlide slide = randomSlide(shape, {}, 1);
    const double w = slide.scan.bounds().width - 1, h = slide.scan.bounds().height - 1;
    // Each map spoils the scan in the way that its orientation mends.
    for (const auto& [orientation, map] : std::vector<std::pair<Orientation, Lattice>>{
             {{Flip::Horizontal}, {{w, 0}, {-1, 0}, {0, 1}}},
             {{Flip::Vertical}, {{0, h}, {1, 0}, {0, -1}}},
             {{Flip::None, Turn::Quarter}, {{0, w}, {0, -1}, {1, 0}}},
             {{Flip::None, Turn::Half}, {{w, h}, {-1, 0}, {0, -1}}},
             {{Flip::None, Turn::ThreeQuarters}, {{h, 0}, {0, 1}, {-1, 0}}},
             {{Flip::Vertical, Turn::Quarter}, {{0, 0}, {0, 1}, {1, 0}}}}) {
        const int side = roundToInt(std::max(w, h)) + 1;
        const Grid grid = findGrid(warped(slide.scan, map, side, side), Layout::of(shape), orientation);
        for (const Position position : {Position{1, 1, 1}, Position{2, 9, 3}, Position{6, 2, 14}})
            EXPECT_LT((map.toSite(grid.centreOf(position)) - slide.grid.centreOf(position)).length(), 1.5);
    }
}

TEST(FindGrid, ABlockWithNothingToGoByIsDoubtful) {
    const LayoutShape shape{{2, 3}, {10, 10}};
    std::vector<PerChannel<double>> counts(600, {900, 700});
    std::fill_n(counts.begin() + 400, 100, PerChannel<double>());
    const Grid grid = findGrid(simulateSlide(shape, counts, {.damagedShare = 0}, 1).scan, Layout::of(shape));
    for (std::size_t i = 0; i < 6; ++i)
        EXPECT_EQ(grid.blocks()[i].doubtful(), i == 4) << i;
}

TEST(FindGrid, ArrangesBlocksThatAGalOnlyCounts) {
    const LayoutShape shape{{2, 6}, {10, 10}};
    const SimulatedSlide slide = randomSlide(shape, {.rotationDeg = -3}, 1);
    Layout layout = Layout::of(shape);
    layout.arrangement.reset();
    EXPECT_LT(worstMiss(findGrid(slide.scan, layout), slide.grid, layout), 0.12);
}

TEST(FindGrid, TakesARowThatIsBlankInEveryBlockForTheLast) {
    const LayoutShape shape{{2, 2}, {10, 12}};
    const Layout layout = Layout::of(shape);
    std::vector<PerChannel<double>> counts;
    counts.reserve(layout.probes.size());
    for (const Probe& probe : layout.probes)
        counts.push_back(probe.position.row == 10 ? PerChannel<double>() : PerChannel<double>{900, 700});
    const SimulatedSlide slide = simulateSlide(shape, counts, {.damagedShare = 0}, 1);
    EXPECT_LT(worstMiss(findGrid(slide.scan, layout), slide.grid, layout), 0.12);
}

TEST(FindGrid, GridsFlatSpotsThatNearlyTouchInAHexagonalPacking) {
    const LayoutShape shape{{1, 1}, {40, 40}};
    for (std::uint64_t seed = 1; seed <= 4; ++seed) {
        const SlideStyle style{.pitchPx = 18.3,
                               .rowPitchRatio = 0.866,
                               .stagger = {0.5, 0},
                               .spotJitterPitches = 0.01,
                               .diameterPitches = 15 / 18.3,
                               .sizeVariation = 0.02,
                               .edgeSoftness = 0.06,
                               .holeDepth = 0,
                               .damagedShare = 0};
        const SimulatedSlide slide = randomSlide(shape, style, seed, seed % 2 == 0 ? 0.0 : 0.1);
        const Grid grid = findGrid(slide.scan, Layout::of(shape));
        EXPECT_LT(worstMiss(grid, slide.grid, Layout::of(shape)), 0.12) << seed;
        Project project;
        project.slides.push_back(measuredOn({}, slide.scan, grid, Layout::of(shape)));
        EXPECT_LT(judge(project).tables.front().count(Status::Bad), 16U) << seed;
    }
}

TEST(FindGrid, RefusesALayoutThatLeavesSpotsOut) {
    const SimulatedSlide slide = randomSlide({{3, 3}, {10, 14}}, {}, 1);
    const auto errorWith = [&](const LayoutShape& shape) {
        return errorOf([&] { static_cast<void>(findGrid(slide.scan, Layout::of(shape))); });
    };
    EXPECT_THAT(errorWith({{3, 3}, {9, 14}}), HasSubstr("more rows"));
    EXPECT_THAT(errorWith({{3, 3}, {10, 13}}), HasSubstr("more columns"));
    EXPECT_THAT(errorWith({{2, 3}, {10, 14}}), HasSubstr("does not match"));
    EXPECT_NE(errorWith({{3, 3}, {14, 10}}), "no error");
    EXPECT_NE(errorWith({{8, 8}, {30, 30}}), "no error");
}

TEST(FindGrid, RefusesAnImageWithoutAnArray) {
    const LayoutShape shape{{2, 2}, {10, 10}};
    Scan constant, tiny;
    constant.add(Dye::Cy3).image = {300, 300, std::vector<std::uint16_t>(90'000, 500)};
    tiny.add(Dye::Cy3).image = {1, 1, std::vector<std::uint16_t>{7}};
    for (const Scan& scan :
         {randomSlide(shape, {.damagedShare = 0}, 1, 1.0).scan,
          randomSlide(shape, {.damagedShare = 0, .longScratches = 6, .brightEdges = true}, 2, 1.0).scan,
          constant, tiny})
        for (const std::optional<Layout>& layout :
             {std::optional(Layout::of(shape)), std::optional<Layout>()})
            EXPECT_THAT(errorOf([&] { static_cast<void>(findGrid(scan, layout)); }), HasSubstr("no array"));
}

} // namespace
} // namespace spotcheck::test
