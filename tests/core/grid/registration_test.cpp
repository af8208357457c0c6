#include "core/grid/levels.h"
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
    for (const Point offset : {Point{0, 0}, Point{0.3, -0.5}, Point{-2.7, 1.25}, Point{11.4, -17.8}}) {
        const Scan scan = randomSlide(shape, {.cy5OffsetPx = offset}, 1).scan;
        const Point found = findOffsetPx(Brightness({&scan.images[Dye::Cy3].image}),
                                         Brightness({&scan.images[Dye::Cy5].image}));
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
