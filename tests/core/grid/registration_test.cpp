#include "core/check/same_slide.h"
#include "core/grid/levels.h"
#include "core/grid/polarity.h"
#include "core/grid/prepare_scan.h"
#include "core/grid/registration.h"
#include "core/measure/measure_spots.h"
#include "tests/support/grids.h"

#include <gtest/gtest.h>

namespace spotcheck::test {
namespace {

const LayoutShape shape{{2, 2}, {14, 14}};

TEST(CorrespondingPlace, FollowsTheSpotsWhereOneSlideShowsARowFewer) {
    const BlockGrid own{{26, 28}, {{100, 50}, {10, 0}, {0, 10}}},
        other{{27, 28}, {{140, 20}, {12, 0}, {0, 12}}};
    const Point place = correspondingPlace(own.centreOf({3, 5}), Grid({own}), Grid({other}));
    EXPECT_LT((place - other.centreOf({3, 5})).length(), 1e-9);
}

Scan prepared(Scan scan) {
    Notes notes;
    prepareScan(scan, std::nullopt, "slide", notes);
    return scan;
}

TEST(Registration, FindsThePlantedOffsetToATenthOfAPixel) {
    for (const Point offset :
         {Point{0, 0}, Point{0.3, -0.5}, Point{-2.7, 1.25}, Point{11.4, -17.8}, Point{30, 0}, Point{0, 16}}) {
        const Scan scan = randomSlide(shape, {.cy5OffsetPx = offset}, 1).scan;
        const Point found = findRegistration(Brightness({&scan.images[Dye::Cy3].image}),
                                             Brightness({&scan.images[Dye::Cy5].image}))
                                .origin;
        EXPECT_LT((found - offset).length(), 0.1) << found.x << ' ' << found.y;
    }
}

TEST(Registration, KeepsRatiosAndMeasuresPixelsAsScanned) {
    const SimulatedSlide slide =
        randomSlide(shape, {.pitchPx = 12, .cy5OffsetPx = {2.5, -1.4}, .damagedShare = 0}, 2, 0.0);
    const Scan scan = prepared(slide.scan);
    EXPECT_EQ(scan.images[Dye::Cy5].image.pixels(), slide.scan.images[Dye::Cy5].image.pixels());
    const auto errorOn = [&](const Scan& images) {
        return ratioErrorLog2(measureSpots(images, slide.grid, Layout::of(shape).probes), slide);
    };
    EXPECT_LT(errorOn(scan), 0.05); // As with no offset.
    EXPECT_GT(errorOn(slide.scan), 3 * errorOn(scan));
}

TEST(Registration, FollowsAFarShiftATurnAndAScaleAtOnce) {
    const LayoutShape large{{4, 4}, {16, 16}};
    const SimulatedSlide slide = randomSlide(large, {.marginPitches = 9, .damagedShare = 0}, 5, 0.0);
    const PixelRect bounds = slide.scan.bounds();
    const Lattice map = Lattice{bounds.middle() + Point{95, -80}, {1.02, 0.0178}, {-0.0178, 1.02}}.after(
        {-1 * bounds.middle()});
    Scan scan = slide.scan;
    scan.images[Dye::Cy5] = warped(slide.scan, map, bounds.width, bounds.height).images[Dye::Cy5];
    scan = prepared(scan);
    const Lattice& found = scan.images[Dye::Cy5].image.registration();
    for (const Point place : {Point{150, 150}, Point{1200, 200}, Point{1200, 1200}})
        EXPECT_LT((found.toPixels(place) - map.toPixels(place)).length(), 0.25);
    const SpotTable table = measureSpots(scan, slide.grid, Layout::of(large).probes);
    EXPECT_LT(ratioErrorLog2(table, slide), 0.08); // Interpolation blurs the Cy5 spots a little.
    EXPECT_NO_THROW(requireChannelsOfOneSlide(scan, slide.grid, table));
}

TEST(Registration, SpotsThatOneChannelDoesNotShowHaveNoValue) {
    const SimulatedSlide slide = randomSlide(shape, {.cy5OffsetPx = {-70, 0}}, 1);
    const SpotTable table = measureSpots(prepared(slide.scan), slide.grid, Layout::of(shape).probes);
    EXPECT_EQ(table.verdicts.front().reason, Reason::NoValue);
    EXPECT_EQ(table.verdicts.back().reason, Reason::None);
}

TEST(Levels, DarkSpotsAreMeasuredDownFromWhite) {
    const Scan bright = randomSlide(shape, {}, 3).scan;
    Scan dark = bright;
    for (const Dye dye : dyes)
        dark.images[dye].image.invert(65535);
    EXPECT_EQ(polarityOf(bright), Polarity::Bright);
    EXPECT_EQ(prepared(dark).images[Dye::Cy3].image.pixels(), bright.images[Dye::Cy3].image.pixels());
}

TEST(Levels, FindsACeilingButInventsNone) {
    const Image image = randomSlide(shape, {.damagedShare = 0}, 4).scan.images[Dye::Cy3].image;
    const auto saturationWith = [&](float ceiling) {
        std::vector<float> pixels = image.read(image.bounds());
        for (float& pixel : pixels)
            pixel = std::min(pixel, ceiling);
        return findSaturation({{image.width(), image.height(), pixels}});
    };
    EXPECT_EQ(saturationWith(4095), 4095);
    EXPECT_EQ(saturationWith(9000), 9000);
    EXPECT_EQ(saturationWith(65535), 65535);
}

} // namespace
} // namespace spotcheck::test
