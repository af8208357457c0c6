#include "core/base/random.h"
#include "core/formats/tables/spot_reader.h"
#include "core/normalise/normalise.h"
#include "core/normalise/normexp.h"
#include "tests/support/files.h"
#include "tests/support/slides.h"

#include <gmock/gmock.h>

namespace spotcheck::test {
namespace {

const Hybridisation twoSamples{{"a", "b"}};

ArrayValues normalised(const SpotTable& table, WithinSlides method) {
    Notes notes;
    return normalise({{"slide.txt", twoSamples, table}}, {.within = method}, notes).values.front();
}

/// Two blocks of 100 spots whose M is a planted line in A, offset by 1 in the second block.
SpotTable biasedSlide() {
    std::string text = "Block\tRow\tColumn\tG\tR\n";
    for (int block = 1; block <= 2; ++block)
        for (int row = 1; row <= 100; ++row) {
            const double a = 6 + row / 12.0, m = 0.2 * (a - 10) + (block - 1);
            text += Message("{0}\t{1}\t1\t{2}\t{3}\n", block, row, std::to_string(std::exp2(a - m / 2)),
                            std::to_string(std::exp2(a + m / 2)))
                        .text();
        }
    return readSpotTable(TempFolder().write("slide.txt", text));
}

TEST(Normalise, PrintTipLoessRemovesEachBlocksOwnTrend) {
    for (const SpotValue& ratio : normalised(biasedSlide(), WithinSlides::PrintTipLoess))
        EXPECT_NEAR(ratio.value, 0, 1e-4);
}

TEST(Normalise, ALineRemovesEachBlocksOwnTrend) {
    for (const SpotValue& ratio : normalised(biasedSlide(), WithinSlides::PrintTipLinear))
        EXPECT_NEAR(ratio.value, 0, 1e-4);
    const ArrayValues whole = normalised(biasedSlide(), WithinSlides::Linear);
    EXPECT_NEAR(whole[7].value, -0.5, 1e-3);
    EXPECT_NEAR(whole[190].value, 0.5, 1e-3);
}

TEST(Background, EachCorrectionTakesOffItsOwnLevel) {
    const SpotTable table = readSpotTable(TempFolder().write(
        "s.txt", "Block\tID\tG\tGb\tR\tRb\n1\tg\t1000\t10\t1000\t10\n"
                 "1\tblank\t50\t20\t50\t20\n1\tblank\t60\t90\t60\t90\n2\tEMPTY\t70\t5\t70\t5\n"
                 "2\tbuffer\t200\t5\t200\t5\n2\tbuffer\t210\t5\t210\t5\n2\tbuffer\t900\t5\t900\t5\n"));
    using enum BackgroundCorrection;
    Notes notes;
    for (const auto& [correction, net] :
         {std::pair{Subtract, 990}, {None, 1000}, {Block, 980}, {Blanks, 940}, {Controls, 790}})
        EXPECT_EQ(normalise({{"s.txt", twoSamples, table}}, {correction}, notes).values[0][0].net.cy5, net)
            << nameOf(correction);
    EXPECT_THAT(errorOf([&] { return normalise({{"s.txt", twoSamples, biasedSlide()}}, {Blanks}, notes); }),
                testing::StartsWith("s.txt: has 0 measured spots of the type blank"));
}

TEST(Background, NormExpFindsPlantedParameters) {
    Random random(3);
    std::vector<float> readings(50'000);
    for (float& reading : readings)
        reading = static_cast<float>(40 + random.normal(25) - 900 * std::log(1 - random.uniform()));
    const NormExp model = NormExp::fit(readings);
    EXPECT_NEAR(model.noiseMean, 40, 4);
    EXPECT_NEAR(model.noiseSd, 25, 3);
    EXPECT_NEAR(model.signalMean, 900, 20);
    EXPECT_GT(model.signal(-1e7), 0);
}

/// The first 400 of 1000 genes are up four-fold, and the last 100 are controls.
SpotTable lopsidedSlide() {
    SpotTable table = plantedSlides({{"A", "B"}}, {.genes = 1000, .changed = 400, .dyeBiasSd = 0})[0].table;
    Notes notes;
    return withSpotTypes(table,
                         std::array{SpotTypeRule{ProbeType::Control, {{"ID", "g9*"}}},
                                    SpotTypeRule{ProbeType::Gene, {{"ID", "g9"}}}},
                         {}, notes);
}

TEST(Normalise, ControlsOrTheInvariantSetHoldWhereManyGenesGoOneWay) {
    const auto offset = [](NormaliseOn on, Notes& notes) {
        const ArrayValues ratios =
            normalise({{"s.txt", twoSamples, lopsidedSlide()}}, {.on = on}, notes).values[0];
        Moments unchanged;
        for (const SpotValue& ratio : std::span(ratios).subspan(400))
            unchanged.add(ratio.value);
        return std::abs(unchanged.mean());
    };
    Notes notes;
    EXPECT_LT(offset(NormaliseOn::Controls, notes), 0.05);
    EXPECT_LT(offset(NormaliseOn::Invariant, notes), 0.1);
    EXPECT_THAT(notes, testing::IsEmpty());
    EXPECT_GT(offset(NormaliseOn::All, notes), 0.2);
    ASSERT_EQ(notes.size(), 1U);
    EXPECT_THAT(notes[0].text(), testing::HasSubstr("s.txt is lopsided"));
}

TEST(Normalise, TipScaleGivesEveryBlockOneSpread) {
    Random random(1);
    std::string text = "Block\tG\tR\n";
    for (int spot = 0; spot < 400; ++spot)
        text += Message("{0}\t1000\t{1}\n", 1 + spot / 200,
                        std::to_string(1000 * std::exp2(random.normal(spot < 200 ? 0.1 : 0.4))))
                    .text();
    Notes notes;
    const ArrayValues ratios =
        normalise({{"s.txt", twoSamples, readSpotTable(TempFolder().write("s.txt", text))}},
                  {.within = WithinSlides::None, .tipScale = true}, notes)
            .values[0];
    std::array<std::vector<float>, 2> blocks;
    for (std::size_t spot = 0; spot < ratios.size(); ++spot)
        blocks[spot / 200].push_back(ratios[spot].value);
    EXPECT_NEAR(robustSpread(blocks[0]).sd, robustSpread(blocks[1]).sd, 1e-5);
    EXPECT_NEAR(robustSpread(blocks[0]).sd, 0.2, 0.03);
}

TEST(Normalise, QuantilesBecomeTheMeanOfAllChannels) {
    Notes notes;
    const auto ratios = normalise({{"1", twoSamples, tableSlide({}, {{"x", 2, 64}, {"y", 8, 4}}).table},
                                   {"2", twoSamples, tableSlide({}, {{"x", 32, 4}, {"y", 8, 256}}).table}},
                                  {.within = WithinSlides::None, .between = BetweenSlides::Quantile}, notes)
                            .values;
    // In logs the lows are 1, 2, 3, 2 and the highs 3, 6, 5, 8.
    EXPECT_FLOAT_EQ(ratios[0][0].value, 5.5F - 2);
    EXPECT_FLOAT_EQ(ratios[1][0].value, 2 - 5.5F);
    EXPECT_FLOAT_EQ(ratios[1][1].intensity, (2 + 5.5F) / 2);
}

TEST(Normalise, EqualsLimmaOnSwirl) {
    SKIP_WITHOUT_SHARED_DATA();
    const SpotTable table = readSpotTable(shared("experiments/swirl/swirl.1.spot.gz"));
    const std::vector<Record> limma = recordsOf(shared("experiments/swirl/expected-slide1.tsv.gz"));
    for (const auto& [method, column] : {std::pair{WithinSlides::None, "M_raw"},
                                         {WithinSlides::Median, "M_median"},
                                         {WithinSlides::Loess, "M_loess"},
                                         {WithinSlides::PrintTipLoess, "M_printtiploess"}}) {
        const ArrayValues ratios = normalised(table, method);
        double worst = 0;
        for (std::size_t i = 0; i < limma.size(); ++i)
            worst = std::max({worst, std::abs(ratios[i].value - std::stod(limma[i].at(column))),
                              std::abs(ratios[i].intensity - std::stod(limma[i].at("A")))});
        EXPECT_LT(worst, 1e-3) << column;
    }
}

TEST(Normalise, NormExpAndBetweenSlidesEqualLimmaOnSwirl) {
    SKIP_WITHOUT_SHARED_DATA();
    const Experiment swirl = analysed(sharedProject("experiments/swirl/targets.txt")).experiment;
    const std::vector<Record> limma = recordsOf(shared("experiments/swirl/expected-slide1.tsv.gz"));
    const auto worst = [&](const NormaliseOptions& options, const char* column, const auto& error) {
        Notes notes;
        double most = 0;
        for (std::size_t i = 0;
             const SpotValue& ratio : ArrayValues(normalise(swirl, options, notes).values.front()))
            most = std::max(most, std::abs(error(ratio, std::stod(limma.at(i++).at(column)))));
        std::cout << column << " within " << most << '\n';
        return most;
    };
    EXPECT_LT(worst({.between = BetweenSlides::Scale}, "M_scale",
                    [](const SpotValue& r, double x) { return r.value - x; }),
              0.001);
    EXPECT_LT(worst({.between = BetweenSlides::AQuantile}, "A_aquantile",
                    [](const SpotValue& r, double x) { return r.intensity - x; }),
              0.002); // Two pairs of spots tie as floats, and so share their quantile.
    // Cy3's best fit has no noise, which leaves its lowest spot at zero: limma stops at 0.00001 counts.
    EXPECT_LT(worst({BackgroundCorrection::Normexp}, "cy3_normexp",
                    [](const SpotValue& r, double x) { return x < 1e-4 ? r.net.cy3 : r.net.cy3 / x - 1; }),
              0.01);
    EXPECT_LT(worst({BackgroundCorrection::Normexp}, "cy5_normexp",
                    [](const SpotValue& r, double x) { return r.net.cy5 / x - 1; }),
              0.01);
}

} // namespace
} // namespace spotcheck::test
