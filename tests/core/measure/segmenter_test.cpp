#include "core/grid/find_grid.h"
#include "core/grid/prepare_scan.h"
#include "core/measure/measure_spots.h"
#include "core/measure/segmenter.h"
#include "tests/support/grids.h"

#include <gtest/gtest.h>

namespace spotcheck::test {
namespace {

const LayoutShape shape{{2, 2}, {12, 12}};
const std::vector<Probe> probes = Layout::of(shape).probes;

Image changed(const Image& image, const std::function<float(Point, float)>& change) {
    std::vector<float> pixels = image.read(image.bounds());
    for (int y = 0; y < image.height(); ++y)
        for (int x = 0; x < image.width(); ++x)
            pixels[image.bounds().indexOf(x, y)] =
                change({1.0 * x, 1.0 * y}, pixels[image.bounds().indexOf(x, y)]);
    return {image.width(), image.height(), pixels};
}

TEST(Segmentation, EveryMethodRecoversRatiosAndMakesNoSignalOfBlanks) {
    // Photon noise on the dimmest spots alone gives an RMS error of about 0.055 for the mean.
    const SimulatedSlide slide = randomSlide(shape, {.damagedShare = 0}, 1, 0.3);
    for (const auto method : {Segmentation::AdaptiveCircle, Segmentation::FixedCircle,
                              Segmentation::Intensity, Segmentation::MannWhitney})
        for (const auto& [summary, allowed] :
             {std::pair{Summary::Mean, 0.07}, {Summary::Median, 0.1}, {Summary::Mode, 0.3}}) {
            const SpotTable table = measureSpots(slide.scan, slide.grid, probes, {method, summary});
            EXPECT_LT(ratioErrorLog2(table, slide), allowed)
                << static_cast<int>(method) << static_cast<int>(summary);
            for (std::size_t i = 0; i < table.size(); ++i)
                EXPECT_EQ(table[i].features.hasSignal(), slide.spots[i].counts[Dye::Cy3] > 0) << i;
        }
}

TEST(Segmentation, AFixedCircleIsFixedAndIntensityFollowsTheShape) {
    const SimulatedSlide slide =
        randomSlide(shape, {.sizeVariation = 0.15, .holeDepth = 0.9, .damagedShare = 0}, 2, 0.0);
    const SpotTable fixed = measureSpots(slide.scan, slide.grid, probes, {Segmentation::FixedCircle});
    const SpotTable circle = measureSpots(slide.scan, slide.grid, probes),
                    bright = measureSpots(slide.scan, slide.grid, probes, {Segmentation::Intensity});
    int withoutHole = 0;
    for (std::size_t i = 0; i < 144; ++i) {
        EXPECT_EQ(fixed[i].diameterPx, fixed[0].diameterPx);
        withoutHole += bright[i].signal[Dye::Cy3].sd < 0.8 * circle[i].signal[Dye::Cy3].sd;
    }
    EXPECT_GT(withoutHole, 72);
}

TEST(Segmentation, DustIsLeftOutOfBothDyes) {
    SimulatedSlide slide = simulateSlide(shape, std::vector<PerChannel<double>>(probes.size(), {1000, 1000}),
                                         {.damagedShare = 0}, 3);
    const Point speck = slide.spots[20].centre + Point{2, 1};
    Image& cy5 = slide.scan.images[Dye::Cy5].image;
    cy5 = changed(cy5, [&](Point p, float value) { return (p - speck).length() < 1.3 ? 60'000 : value; });
    const Spot spot = measureSpots(slide.scan, slide.grid, probes)[20];
    EXPECT_NEAR((spot.signal[Dye::Cy5].foreground - spot.signal[Dye::Cy5].background) /
                    (spot.signal[Dye::Cy3].foreground - spot.signal[Dye::Cy3].background),
                1, 0.05);
    EXPECT_NEAR(spot.diameterPx, 2 * slide.spots[20].radiusPx, 1);
    EXPECT_EQ(Segmenter(slide.scan, Segmentation::AdaptiveCircle, 16)
                  .segment(spot)
                  .at(roundToInt(speck.x), roundToInt(speck.y)),
              Mask::Pixel::Dust);
}

TEST(Summaries, TheModeIsWhereValuesCrowd) {
    EXPECT_FLOAT_EQ(modeOfSorted(std::vector<float>{1, 20, 40, 49, 50, 51, 70, 100, 200, 300, 400}), 50);
}

TEST(Counterstain, PlacesBlankSpotsAndFlagsUnprintedAndDirtyOnes) {
    // The same seed prints the same slide: once hybridised, and once stained.
    const SlideStyle style{.spotJitterPitches = 0.1, .damagedShare = 0};
    std::vector<PerChannel<double>> counts(probes.size(), {0, 0}), stain(probes.size(), {3000, 3000});
    for (std::size_t i = 0; i < counts.size(); i += 3)
        counts[i] = {900, 1800};
    stain[7] = {};
    SimulatedSlide slide = simulateSlide(shape, counts, style, 5);
    const SimulatedSlide stained = simulateSlide(shape, stain, style, 5);
    const Point dirt = stained.spots[8].centre + Point{1, 1};
    Image image = changed(stained.scan.images[Dye::Cy3].image,
                          [&](Point p, float value) { return (p - dirt).length() < 1.5 ? 40'000 : value; });
    image.setRegistration({{3, -2}});
    slide.scan.counterstain.image = {image.width(), image.height(), image.read(image.bounds())};
    Notes notes;
    prepareScan(slide.scan, std::nullopt, "slide", notes);

    const SpotTable table = measureSpots(slide.scan, findGrid(slide.scan, Layout::of(shape)), probes);
    EXPECT_EQ(table.verdicts[7].status, Status::Absent);
    EXPECT_EQ(table.verdicts[8].reason, Reason::Counterstain);
    EXPECT_GE(table.count(Status::Good), 0.98 * table.size());
    for (std::size_t i = 10; i < 100; i += 3) // Blank in both dyes, and 1.6 px off the lattice as a rule.
        EXPECT_LT((table[i].centre() - slide.spots[i].centre).length(), 0.6) << i;
    EXPECT_LT(ratioErrorLog2(table, slide), 0.05);
}

} // namespace
} // namespace spotcheck::test
