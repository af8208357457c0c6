#include "core/measure/measure_spots.h"
#include "core/measure/spot_features.h"
#include "core/pipeline/load_slides.h"
#include "tests/support/files.h"
#include "tests/support/slides.h"

#include <gtest/gtest.h>

namespace spotcheck::test {
namespace {

/// One dye of 64 x 64 pixels.
Scan scanOf(const std::function<float(Point)>& counts) {
    std::vector<float> pixels;
    for (int y = 0; y < 64; ++y)
        for (int x = 0; x < 64; ++x)
            pixels.push_back(counts({1.0 * x, 1.0 * y}));
    Scan scan;
    scan.add(Dye::Cy3).image = {64, 64, pixels};
    return scan;
}

const Grid oneSpot{{{{1, 1}, {{32, 32}, {17, 0}, {0, 17}}}}};

Spot measured(const Scan& scan) {
    return measureSpots(scan, oneSpot, std::array{Probe()})[0];
}

TEST(MeasureSpots, FindsADiscAndIgnoresDustAroundIt) {
    const Spot spot = measured(scanOf([](Point p) {
        return (p - Point{33.5, 31}).length() < 5   ? 3000.0F
               : (p - Point{45, 36}).length() < 1.5 ? 65535.0F
                                                    : 400.0F;
    }));
    EXPECT_NEAR(spot.xPx, 33.5, 0.1);
    EXPECT_NEAR(spot.yPx, 31, 0.1);
    EXPECT_NEAR(spot.diameterPx, 10, 0.5);
    EXPECT_NEAR(spot.signal[Dye::Cy3].foreground, 3000, 60);
    EXPECT_EQ(spot.signal[Dye::Cy3].background, 400); // A mean would pass 1000.
    EXPECT_TRUE(std::isnan(spot.signal[Dye::Cy5].foreground));
}

TEST(MeasureSpots, GivesTheFeaturesOfAPlantedGaussian) {
    const Gaussian planted{5000, 200, 1.5F, -2, 1 / 2.0F, 0, 1 / 4.0F};
    const Features features =
        measured(scanOf([&](Point p) { return static_cast<float>(planted.at(p - Point{32, 32})); })).features;
    EXPECT_NEAR(features[Feature::Cy3Intensity], 5000, 1);
    EXPECT_NEAR(features[Feature::Cy3Background], 200, 1);
    EXPECT_NEAR(features[Feature::Cy3Size], 8, 0.01);
    EXPECT_NEAR(features[Feature::Cy3Roundness], 0.5, 0.001);
    EXPECT_NEAR(features[Feature::Cy3Alignment], 2.5, 0.001);
    EXPECT_NEAR(features[Feature::Cy3Noise], 0, 0.1);
    EXPECT_EQ(features[Feature::Cy3Bleeding], 0);
}

TEST(MeasureSpots, SeesASpotThatRunsIntoItsNeighbour) {
    const Spot spot = measured(
        scanOf([](Point p) { return std::abs(p.y - 32) < 5 && p.x > 27 && p.x < 54 ? 3000.0F : 400.0F; }));
    EXPECT_GT(spot.features[Feature::Cy3Bleeding], 0.65);
}

TEST(MeasureSpots, CountsSaturatedPixels) {
    const Spot spot =
        measured(scanOf([](Point p) { return (p - Point{32, 32}).length() < 5 ? 65535.0F : 400.0F; }));
    EXPECT_GT(spot.signal[Dye::Cy3].saturatedShare, 0.95);
}

TEST(MeasureSpots, APositionOffTheImageHasNoValue) {
    const Grid grid{{{{1, 2}, {{60, 32}, {17, 0}, {0, 17}}}}};
    const SpotTable table =
        measureSpots(scanOf([](Point) { return 1.0F; }), grid, Layout::of({{1, 1}, {1, 2}}).probes);
    EXPECT_EQ(table.verdicts[1].reason, Reason::NoValue);
}

TEST(MeasureSpots, AgreesWithTheSpotProgramOnApoai) {
    SKIP_WITHOUT_SHARED_DATA();
    const SpotTable table = loadSlides(std::array{Target{apoaiSource()}}).slides.front().table;
    const std::vector<Record> expected = recordsOf(shared("scans/apoai/expected.tsv"));
    ASSERT_EQ(table.size(), expected.size());
    double near = 0;
    for (std::size_t i = 0; i < table.size(); ++i)
        near += (table[i].centre() - Point{std::stod(expected[i].at("x")), std::stod(expected[i].at("y"))})
                    .length() <= 5;
    EXPECT_GE(near / table.size(), 0.995);
    std::cout << near << " of " << table.size() << " within 5 px\n";

    for (const Dye dye : dyes) {
        std::vector<float> ours, theirs;
        for (std::size_t i = 0; i < table.size(); ++i) {
            const float reference = std::stof(expected[i].at(dye == Dye::Cy3 ? "cy3_fg" : "cy5_fg"));
            ours.push_back(std::log(table[i].signal[dye].foreground));
            theirs.push_back(reference > 0 ? std::log(reference)
                                           : missing); // Spot gave up on 15, and wrote 0.
        }
        EXPECT_GE(correlation(ours, theirs), 0.97);
        std::cout << titleOf(dye) << " correlates " << correlation(ours, theirs) << '\n';
    }
}

} // namespace
} // namespace spotcheck::test
