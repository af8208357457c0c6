#include "core/measure/measure_spots.h"
#include "core/model/spot_errors.h"
#include "core/pipeline/load_slides.h"
#include "tests/support/files.h"
#include "tests/support/other_slides.h"
#include "tests/support/slides.h"

#include <gmock/gmock.h>

namespace spotcheck::test {
namespace {

const auto coversAsItSays = testing::AllOf(testing::Ge(0.92), testing::Le(0.98));

/// By class of signal over noise, a doubling each.
class Coverage {
public:
    void add(const Spot& spot, double error, double se) {
        constexpr int brightest = 6;
        const int brightness =
            std::clamp(static_cast<int>(std::log2(std::max(spot.features.bestSnr(), 1.0F))), 0, brightest);
        m_byBrightness[brightness].add(std::abs(error) < 1.96 * se ? 1 : 0);
    }
    void addRatio(const Spot& spot, double trueRatio) {
        const Signals& signal = spot.signal;
        if (signal[Dye::Cy3].net() <= 0 || signal[Dye::Cy5].net() <= 0)
            return;
        add(spot, std::log(signal[Dye::Cy5].net() / signal[Dye::Cy3].net() / trueRatio),
            std::hypot(standardErrorOf(spot, Channel::First) / signal[Dye::Cy3].net(),
                       standardErrorOf(spot, Channel::Second) / signal[Dye::Cy5].net()));
    }
    void check() const {
        int classes = 0;
        for (const auto& [brightness, covered] : m_byBrightness)
            if (covered.count >= 400) { // Fewer would miss 95% by 3% through chance.
                std::cout << "from " << (1 << brightness) << ": " << covered.mean() << '\n';
                EXPECT_THAT(covered.mean(), coversAsItSays) << brightness;
                ++classes;
            }
        EXPECT_GE(classes, 4);
    }

private:
    std::map<int, Moments> m_byBrightness;
};

constexpr LayoutShape drawnShape{{2, 2}, {22, 22}};

TEST(StandardError, CoversPlantedRatiosAtEveryBrightness) {
    Coverage coverage;
    for (std::uint64_t seed = 501; seed < 521; ++seed) {
        SlideStyle style = randomStyle(seed);
        style.damagedShare = 0;
        const SimulatedSlide slide = randomSlide(drawnShape, style, seed, 0);
        const SpotTable table = measureSpots(slide.scan, slide.grid, Layout::of(drawnShape).probes);
        for (std::size_t i = 0; i < table.size(); ++i)
            coverage.addRatio(table[i], slide.spots[i].counts[Dye::Cy5] / slide.spots[i].counts[Dye::Cy3]);
    }
    coverage.check();
}

TEST(StandardError, CoversRatiosOnSlidesDrawnByOtherCode) {
    Coverage coverage;
    for (const std::uint64_t seed : {1, 2, 3}) {
        const OtherSlide slide = drawOtherSlide(seed, 0);
        const SpotTable table = measuredProject(slide.scan, slide.layout).slides[0].table;
        for (std::size_t i = 0; i < table.size(); ++i)
            coverage.addRatio(table[i], slide.spots[i].counts.cy5 / slide.spots[i].counts.cy3);
    }
    coverage.check();
}

TEST(StandardError, CoversTheNoiselessNetSignalOfOneChannel) {
    Coverage coverage;
    for (const std::uint64_t seed : {1, 2, 3, 4}) {
        const SlideStyle style{.texture = 0,
                               .channels = Channels(std::vector<std::string>{"ch1"}),
                               .damagedShare = 0,
                               .rescanGains = {1}};
        const SimulatedSlide slide = randomSlide(drawnShape, style, seed, 0.25);
        const SpotTable table = measureSpots(slide.scan, slide.grid, Layout::of(drawnShape).probes);
        Grid sameDiscs = slide.grid;
        for (const Spot& spot : *table.spots)
            sameDiscs.placeSpot(spot.probe.position, spot.disc());
        const SpotTable truth = measureSpots(slide.noiseless, sameDiscs, table.probes());
        for (std::size_t i = 0; i < table.size(); ++i)
            coverage.add(table[i],
                         table[i].signal[Channel::First].net() - truth[i].signal[Channel::First].net(),
                         standardErrorOf(table[i], Channel::First));
    }
    coverage.check();
}

TEST(DefaultRatios, AreNotShrunkWhereSpotsAreBright) {
    const OtherSlide slide = drawOtherSlide(4, 0);
    const Analysis analysis = analysed(measuredProject(slide.scan, slide.layout));
    double products = 0, squares = 0;
    for (std::size_t i = 0; i < slide.spots.size(); ++i)
        if (analysis.experiment[0].spots[i].features.bestSnr() > 20) {
            const double truth = std::log2(slide.spots[i].counts.cy5 / slide.spots[i].counts.cy3);
            products += truth * analysis.values[0][i].rawValue;
            squares += truth * truth;
        }
    std::cout << "slope " << products / squares << '\n';
    EXPECT_NEAR(products / squares, 1, 0.05);
}

TEST(DefaultRatios, StrayLessThanSpotsOnApoai) {
    SKIP_WITHOUT_SHARED_DATA();
    Project tables = sharedProject("experiments/apoai/targets.txt");
    tables.settings.normalise.background = BackgroundCorrection::Subtract;
    const Analysis bySpot = analysed(tables);
    struct Fit {
        int gross = 0;
        double r = 0, slope = 0;
    };
    const auto fitOf = [&](const ArrayValues& ratios) {
        Fit fit;
        std::vector<float> own, usual;
        Moments ownSpread, usualSpread;
        for (std::size_t i = 0; i < ratios.size(); ++i) {
            std::vector<float> sisters;
            for (std::size_t slide = 1; slide < 8; ++slide)
                if (const double ratio = bySpot.values[slide][i].value; !std::isnan(ratio))
                    sisters.push_back(static_cast<float>(ratio));
            if (sisters.empty() || std::isnan(ratios[i].value))
                continue;
            ownSpread.add(own.emplace_back(ratios[i].value));
            usualSpread.add(usual.emplace_back(median(sisters)));
            fit.gross += std::abs(own.back() - usual.back()) > 1 ? 1 : 0;
        }
        fit.r = correlation(own, usual);
        fit.slope = fit.r * ownSpread.sd() / usualSpread.sd();
        std::cout << own.size() << " spots: " << fit.gross << " gross, r " << fit.r << ", slope " << fit.slope
                  << '\n';
        return fit;
    };
    const Fit theirs = fitOf(bySpot.values[0]);
    const Fit ours =
        fitOf(analysed(loadSlides(std::array{Target{apoaiSource(), {{"pool", "control"}}}})).values[0]);
    EXPECT_LE(3 * ours.gross, 2 * theirs.gross);
    EXPECT_GE(ours.r, 0.36);
    EXPECT_GE(ours.slope, 0.68);
}

TEST(Specks, AreLeftOutAndTheSpotIsKeptWithALargerError) {
    const OtherSlide slide = drawOtherSlide(5, 0.2);
    const Judgement judgement = judge(measuredProject(slide.scan, slide.layout));
    const SpotTable& table = judgement.tables[0];
    const std::vector<float> excess = excessErrorsOf(table);
    Moments error, excessOfKept, excessOfSound, isFarOff;
    for (std::size_t i = 0; i < table.size(); ++i) {
        const OtherSlide::Truth& truth = slide.spots[i];
        if (!truth.isDamaged)
            excessOfSound.add(excess[i]);
        if (!truth.isDamaged)
            continue;
        const bool isKept = table.verdicts[i].status == Status::Good;
        const double ratio = table[i].signal[Dye::Cy5].net() / table[i].signal[Dye::Cy3].net();
        const double log2Error = std::log2(ratio * truth.counts.cy3 / truth.counts.cy5);
        isFarOff.add(isKept && std::abs(log2Error) > 0.5 ? 1 : 0);
        if (!isKept || !(table[i].dustShare > 0))
            continue;
        error.add(square(log2Error));
        excessOfKept.add(excess[i]);
    }
    std::cout << error.count << " kept, with an error of " << std::sqrt(error.mean()) << '\n';
    EXPECT_GE(error.count, 60);
    EXPECT_LT(isFarOff.mean(), 0.02); // Of all damage, this much may be neither seen nor mended.
    EXPECT_LT(std::sqrt(error.mean()), 0.05);
    EXPECT_GT(excessOfKept.mean(), 1.05 * excessOfSound.mean());
}

} // namespace
} // namespace spotcheck::test
