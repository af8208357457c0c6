#include "core/grid/prepare_scan.h"
#include "core/measure/measure_spots.h"
#include "core/measure/segmenter.h"
#include "core/rescan/combine_tables.h"
#include "core/rescan/pixel_model.h"
#include "core/simulate/slide.h"
#include "tests/support/rescans.h"

#include <gtest/gtest.h>

namespace spotcheck::test {
namespace {

/// A slide scanned at gains of 1, 4 and 15, the last a few pixels off, and measured by both models.
class PixelModel : public testing::TestWithParam<double> {
protected:
    PixelModel() {
        const LayoutShape shape{{2, 2}, {22, 22}};
        std::vector<PerChannel<double>> counts(shape.blocks.count() * shape.spots.count());
        for (double spot = 0; PerChannel<double>& own : counts) {
            const double level = std::exp2(3 + 13.4 * std::fmod(0.618034 * spot++, 1.0));
            own = {level, level};
        }
        slide = simulateSlide(shape, counts,
                              {.diameterPitches = 0.5,
                               .edgeSoftness = GetParam(),
                               .backgroundCounts = {170, 170},
                               .haze = 0,
                               .readNoiseCounts = 50,
                               .countsPerPhoton = 1,
                               .damagedShare = 0,
                               .rescanGains = {4, 15}},
                              1);
        std::vector<Scan> scans{slide.scan, slide.rescans[0], slide.rescans[1]};
        for (const Dye dye : dyes)
            scans[2].images[dye].image.setRegistration({{3, -2}});
        Notes notes;
        for (Scan& scan : scans)
            prepareScan(scan, Polarity::Bright, "", notes);
        combined = combineScans(scans, std::array<Path, 3>{});
        byPixels = withIntervals(measureSpots(combined, slide.grid, Layout::of(shape).probes), combined,
                                 slide.grid, {});

        // The spot model gets the same masks, and the truth is what they hold without noise or clipping.
        std::vector<ScanTable> tables(3, {.table = byPixels});
        for (std::size_t scan = 0; ScanTable& own : tables) {
            std::vector<Spot> spots = *byPixels.spots;
            for (Spot& spot : spots)
                spot.signal = spot.scans[scan];
            own.table.spots = std::make_shared<std::vector<Spot>>(spots);
            singles.push_back(own.table);
            ++scan;
        }
        bySpots = combineTables(tables);
        Segmenter segmenter(combined, Segmentation::AdaptiveCircle, slide.grid.pitchPx());
        for (const Spot& spot : *byPixels.spots) {
            Moments light;
            segmenter.segment(spot).forEachPixel([&](int x, int y) {
                light.add(slide.noiseless.images[Dye::Cy5].image.read({x, y, 1, 1})[0] - 170);
            });
            truth.push_back(light.mean());
        }
    }

    template <class Test>
    [[nodiscard]] double errorOver(const SpotTable& table, const Test& chosen, double scale = 1) const {
        std::vector<double> estimates, truths;
        for (std::size_t i = 0; i < truth.size(); ++i)
            if (chosen(byPixels[i])) {
                estimates.push_back(scale * table[i].signal[Dye::Cy5].net());
                truths.push_back(truth[i]);
            }
        return logError(estimates, truths);
    }

    SimulatedSlide slide;
    Scan combined;
    SpotTable byPixels, bySpots;
    std::vector<SpotTable> singles;
    std::vector<double> truth;
};

TEST_P(PixelModel, BeatsEveryScanAndOnPartlySaturatedSpotsTheSpotModel) {
    const auto all = [](const Spot&) { return true; };
    const double best = std::min({errorOver(singles[0], all), errorOver(singles[1], all, 1 / 4.0),
                                  errorOver(singles[2], all, 1 / 15.0)});
    Moments covered;
    for (std::size_t i = 0; i < truth.size(); ++i)
        covered.add(byPixels[i].signal[Dye::Cy5].low <= truth[i] &&
                            !(byPixels[i].signal[Dye::Cy5].high < truth[i])
                        ? 1
                        : 0);
    std::cout << "error " << errorOver(byPixels, all) << " against " << best << ", coverage "
              << covered.mean() << '\n';
    EXPECT_LT(errorOver(byPixels, all), best / 2);
    EXPECT_NEAR(covered.mean(), 0.95, 0.03);

    for (const bool everywhere : {false, true}) {
        const auto partly = [&](const Spot& spot) {
            return spot.scans[2][Dye::Cy5].saturatedShare > 0 &&
                   (spot.scans[0][Dye::Cy5].saturatedShare > 0) == everywhere;
        };
        std::cout << (everywhere ? "in every scan: " : "in some scans: ") << errorOver(byPixels, partly)
                  << " against " << errorOver(bySpots, partly) << '\n';
        // Peaked spots that clip in every scan lose so regular a share that both models are within 1% of the
        // truth.
        if (everywhere && GetParam() > 0.3)
            EXPECT_LT(errorOver(byPixels, partly), std::log2(1.01));
        else
            EXPECT_LT(errorOver(byPixels, partly), errorOver(bySpots, partly));
    }
}

INSTANTIATE_TEST_SUITE_P(FlatAndPeakedSpots, PixelModel, testing::Values(0.12, 0.35));

} // namespace
} // namespace spotcheck::test
