#include "core/io/spot_reader.h"
#include "core/normalise/normalise.h"
#include "tests/support/files.h"
#include "tests/support/slides.h"

#include <gmock/gmock.h>

namespace spotcheck::test {
namespace {

SlideRatios normalised(const SpotTable& table, WithinSlides method) {
    Notes notes;
    return normalise({{"slide.txt", {}, table}}, {.within = method}, notes).front();
}

/// Two blocks of 100 spots whose M is a planted line in A, offset by 1 in the second block.
SpotTable biasedSlide(int flagsInSecondBlock) {
    std::string text = "Block\tRow\tColumn\tG\tR\tFlags\n";
    for (int block = 1; block <= 2; ++block)
        for (int row = 1; row <= 100; ++row) {
            const double a = 6 + row / 12.0, m = 0.2 * (a - 10) + (block - 1);
            text +=
                Message("{0}\t{1}\t1\t{2}\t{3}\t{4}\n", block, row, std::to_string(std::exp2(a - m / 2)),
                        std::to_string(std::exp2(a + m / 2)), block == 2 && row > 3 ? flagsInSecondBlock : 0)
                    .text();
        }
    return readSpotTable(TempFolder().write("slide.txt", text));
}

TEST(Normalise, PrintTipLoessRemovesEachBlocksOwnTrend) {
    for (const SpotRatio& ratio : normalised(biasedSlide(0), WithinSlides::PrintTipLoess))
        EXPECT_NEAR(ratio.m, 0, 1e-4);
}

TEST(Normalise, ABlockWithThreeUsableSpotsTakesTheSlidesCurve) {
    EXPECT_NEAR(normalised(biasedSlide(-100), WithinSlides::PrintTipLoess)[150].m, 1, 0.01);
}

TEST(Normalise, ASignalUnderItsBackgroundIsFlooredAndKept) {
    const SlideRatios ratios = normalised(
        readSpotTable(TempFolder().write("s.txt", "G\tGb\tR\tRb\n5000\t100\t90\t100\n900\t100\t300\t100\n")),
        WithinSlides::None);
    EXPECT_TRUE(ratios[0].floored.cy5);
    EXPECT_LT(ratios[0].m, -5);
    EXPECT_EQ(ratios[0].net.cy5, -10);
    EXPECT_FALSE(ratios[1].anyFloored());
    EXPECT_FLOAT_EQ(ratios[1].m, -2);
}

TEST(Normalise, AOneColourSlideGivesNoRatios) {
    const SpotTable table = readSpotTable(TempFolder().write("s.txt", "F532 Mean\n5\n"));
    EXPECT_EQ(errorOf([&] { normalised(table, WithinSlides::None); }),
              "slide.txt: has no Cy5 values, so it gives no ratios");
}

TEST(Normalise, EqualsLimmaOnSwirl) {
    SKIP_WITHOUT_SHARED_DATA();
    const SpotTable table = readSpotTable(shared("experiments/swirl/swirl.1.spot.gz"));
    const std::vector<Record> limma = recordsOf(shared("experiments/swirl/expected-slide1.tsv.gz"));
    for (const auto& [method, column] : {std::pair{WithinSlides::None, "M_raw"},
                                         {WithinSlides::Median, "M_median"},
                                         {WithinSlides::Loess, "M_loess"},
                                         {WithinSlides::PrintTipLoess, "M_printtiploess"}}) {
        const SlideRatios ratios = normalised(table, method);
        double worst = 0;
        for (std::size_t i = 0; i < limma.size(); ++i)
            worst = std::max({worst, std::abs(ratios[i].m - std::stod(limma[i].at(column))),
                              std::abs(ratios[i].a - std::stod(limma[i].at("A")))});
        EXPECT_LT(worst, 1e-3) << column;
    }
}

} // namespace
} // namespace spotcheck::test
