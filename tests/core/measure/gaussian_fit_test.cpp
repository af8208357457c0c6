#include "core/base/random.h"
#include "core/formats/images/scan_reader.h"
#include "core/measure/cell_fits.h"
#include "core/pipeline/load_slides.h"
#include "tests/support/files.h"
#include "tests/support/gsl_fit.h"
#include "tests/support/slides.h"

#include <gtest/gtest.h>
#include <hwy/targets.h>

namespace spotcheck::test {
namespace {

Cells cellsOf(const std::vector<Gaussian>& planted, double noise) {
    Random random(1);
    Cells cells{.size = 19};
    for (const Gaussian& gaussian : planted)
        for (int y = -9; y <= 9; ++y)
            for (int x = -9; x <= 9; ++x)
                cells.pixels.push_back(
                    static_cast<float>(gaussian.at({1.0 * x, 1.0 * y}) + random.normal(noise)));
    return cells;
}

std::vector<Gaussian> randomSpots(int count) {
    Random random(2);
    const auto between = [&](double low, double high) {
        return static_cast<float>(random.uniform(low, high));
    };
    std::vector<Gaussian> spots(count);
    for (Gaussian& spot : spots)
        spot = {between(300, 60000), between(0, 2000),     between(-2, 2),   between(-2, 2),
                between(0.2, 0.5),   between(-0.15, 0.15), between(0.2, 0.5)};
    return spots;
}

TEST(GaussianFit, AxesAreThoseOfTheEllipse) {
    // S = R' diag(1/2^2, 1/4^2) R with the long axis at 45 degrees has entries 5/32 and -3/32.
    const float l11 = std::sqrt(5.0F / 32), l21 = -3.0F / 32 / l11;
    const Gaussian::Axes axes =
        Gaussian{.l11 = l11, .l21 = l21, .l22 = std::sqrt(5.0F / 32 - l21 * l21)}.axes();
    EXPECT_NEAR(axes.minorPx, 2, 1e-5);
    EXPECT_NEAR(axes.majorPx, 4, 1e-5);
    EXPECT_NEAR(std::tan(axes.majorAngleRad), 1, 1e-5);
}

TEST(GaussianFit, RecoversPlantedSpotsWithEveryInstructionSet) {
    const std::vector<Gaussian> planted = randomSpots(53);
    const Cells cells = cellsOf(planted, 1.0);
    for (const std::int64_t target : hwy::SupportedAndGeneratedTargets()) {
        hwy::SetSupportedTargetsForTest(target);
        const std::vector<GaussianFit> fits = fitGaussians(cells);
        for (std::size_t i = 0; i < planted.size(); ++i) {
            // Noise of 1 on an amplitude of 300 or more allows a few parts in a thousand.
            EXPECT_NEAR(fits[i].gaussian.amplitude / planted[i].amplitude, 1, 0.005)
                << hwy::TargetName(target);
            EXPECT_NEAR(fits[i].gaussian.xPx, planted[i].xPx, 0.02);
            EXPECT_NEAR(fits[i].gaussian.axes().majorPx, planted[i].axes().majorPx, 0.03);
            EXPECT_NEAR(fits[i].rmsResidual, 1, 0.15);
        }
    }
    hwy::SetSupportedTargetsForTest(0);
}

TEST(GaussianFit, ACellsResultDoesNotDependOnTheOthers) {
    const Cells cells = cellsOf(randomSpots(40), 200);
    const std::vector<GaussianFit> together = fitGaussians(cells);
    for (std::size_t i = 0; i < cells.count(); ++i)
        EXPECT_EQ(fitGaussians({19, {cells[i].begin(), cells[i].end()}}).front().gaussian.amplitude,
                  together[i].gaussian.amplitude);
}

TEST(GaussianFit, AFlatCellHasNoSpot) {
    for (const float level : {0.0F, 65535.0F}) {
        const GaussianFit fit = fitGaussians({11, std::vector<float>(121, level)}).front();
        EXPECT_NEAR(fit.gaussian.amplitude, 0, 0.01);
        EXPECT_NEAR(fit.gaussian.background, level, 0.01);
    }
}

TEST(GaussianFit, IsAsGoodAsGslOnRealSpots) {
    SKIP_WITHOUT_SHARED_DATA();
    const Slide slide = loadSlides(std::array{Target{apoaiSource()}}).slides.front();
    Notes notes;
    const Scan scan = readScan(slide.source, notes);
    for (const Dye dye : dyes) {
        std::vector<Probe> withSignal;
        for (const Spot& spot : *slide.table.spots)
            if (spot.features.hasSignal(channelOf(dye)))
                withSignal.push_back(spot.probe);
        const Cells cells = cutCells(scan.images[dye].image, *slide.grid, withSignal);
        const std::vector<GaussianFit> ours = fitGaussians(cells), reference = fitWithGsl(cells);
        double asGood = 0;
        for (std::size_t i = 0; i < ours.size(); ++i)
            asGood += rmsResidual(ours[i].gaussian, cells[i], cells.size) <= 1.01 * reference[i].rmsResidual;
        EXPECT_GT(ours.size(), 4000U);
        EXPECT_GE(asGood / ours.size(), 0.99);
        std::cout << titleOf(dye) << ": " << asGood << " of " << ours.size() << " within 1% of GSL\n";
    }
}

} // namespace
} // namespace spotcheck::test
