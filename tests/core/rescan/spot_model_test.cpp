#include "core/base/lowess.h"
#include "core/formats/tables/spot_reader.h"
#include "core/rescan/combine_tables.h"
#include "tests/support/files.h"
#include "tests/support/rescans.h"

#include <gmock/gmock.h>

namespace spotcheck::test {
namespace {

using testing::HasSubstr;

std::vector<double> netsOf(const SpotTable& table, double scale = 1) {
    std::vector<double> nets(table.size());
    std::ranges::transform(*table.spots, nets.begin(),
                           [&](const Spot& spot) { return scale * spot.signal[Dye::Cy5].net(); });
    return nets;
}

double coverage(const SpotTable& table, std::span<const double> truth) {
    Moments covered;
    for (std::size_t i = 0; i < truth.size(); ++i)
        covered.add(table[i].signal[Dye::Cy5].low <= truth[i] && !(table[i].signal[Dye::Cy5].high < truth[i])
                        ? 1
                        : 0);
    return covered.mean();
}

TEST(SpotModel, HalvesTheErrorOfTheBestScanWithHonestIntervals) {
    for (const auto& [name, style] : std::initializer_list<std::pair<const char*, RescanStyle>>{
             {"usual", {}},
             {"no share of clipped pixels", {.saysWhatIsClipped = false, .seed = 2}},
             {"noise from scan to scan", {.scanNoiseShare = 0.05, .seed = 3}},
             {"no shot noise", {.countsPerPhoton = 0, .seed = 4}},
             {"12 bits",
              {.readNoiseCounts = 4,
               .countsPerPhoton = 0.05,
               .ceiling = 4095,
               .saysWhatIsClipped = false,
               .seed = 5}},
             {"highest gain first", {.gains = {15, 1, 4}, .seed = 6}},
             {"two scans", {.gains = {1, 8}, .seed = 7}},
             {"400 spots", {.spots = 400, .seed = 8}}}) {
        const auto [truth, scans] = simulateRescans(style);
        const SpotTable combined = combineTables(scans);
        double best = 1e9;
        for (std::size_t scan = 0; scan < scans.size(); ++scan)
            best = std::min(best,
                            logError(netsOf(scans[scan].table, style.gains[0] / style.gains[scan]), truth));
        const double error = logError(netsOf(combined), truth), covered = coverage(combined, truth);
        std::cout << name << ": error " << error << " against " << best << ", coverage " << covered << '\n';
        EXPECT_LT(error, best / 2) << name;
        EXPECT_NEAR(covered, 0.95, 0.03) << name;
    }
}

TEST(SpotModel, FollowsAScannerThatIsNotLinear) {
    const auto [truth, scans] = simulateRescans({.gamma = 0.93});
    const auto [linearTruth, linear] = simulateRescans({});
    EXPECT_LT(logError(netsOf(combineTables(scans)), truth),
              1.6 * logError(netsOf(combineTables(linear)), linearTruth));
}

TEST(SpotModel, ASpotSaturatedInEveryScanHasOnlyALowerBound) {
    for (const bool said : {true, false}) {
        const auto [truth, scans] = simulateRescans({.gains = {4, 15}, .saysWhatIsClipped = said});
        const SpotTable combined = combineTables(scans);
        Moments held;
        for (std::size_t i = 0; i < truth.size(); ++i) {
            const Signal& signal = combined[i].signal[Dye::Cy5];
            ASSERT_TRUE(truth[i] > 65535 ? signal.isLowerBound()
                                         : truth[i] > 15'000 || !signal.isLowerBound())
                << truth[i];
            ASSERT_LE(signal.low, signal.net());
            if (signal.isLowerBound())
                held.add(signal.low <= truth[i] ? 1 : 0);
        }
        EXPECT_GT(held.mean(), 0.95);
    }
}

TEST(SpotModel, IsNoWorseThanCalibrateMultiscan) {
    const auto [truth, scans] = simulateRescans({});
    const TempFolder folder;
    std::string text = "a\tb\tc\n";
    for (std::size_t i = 0; i < truth.size(); ++i)
        for (const ScanTable& scan :
             scans) // It takes a reading of 65535 as missing, and so is told which are clipped.
            text += std::to_string(scan.table[i].signal[Dye::Cy5].saturatedShare > 0 && &scan != &scans[0]
                                       ? 65535
                                       : scan.table[i].signal[Dye::Cy5].foreground) +
                    (&scan == &scans.back() ? '\n' : '\t');
    const Outcome peer = runProgram("Rscript", {sourceFolder() / "tests/core/rescan/calibrate_multiscan.R",
                                                folder.write("scans.tsv", text)});
    if (peer.status != 0)
        GTEST_SKIP() << "r-bioc-aroma.light is not installed";
    std::vector<double> theirs, ratios, offsets;
    for (const Record& row : recordsOf(folder.write("out.tsv", peer.out)))
        theirs.push_back(row.at("signal") == "NA" ? 65535 : std::stod(row.at("signal")));
    // It is given the scale and the background that suit it best.
    for (std::size_t i = 0; i < truth.size(); ++i)
        if (truth[i] > 1000)
            ratios.push_back(theirs[i] / (truth[i] + 40));
    const double scale = median(ratios);
    for (std::size_t i = 0; i < truth.size(); ++i)
        if (truth[i] < 100)
            offsets.push_back(theirs[i] / scale - truth[i]);
    for (const double offset = median(offsets); double& value : theirs)
        value = value / scale - offset;
    std::cout << "calibrateMultiscan: " << logError(theirs, truth) << '\n';
    EXPECT_LT(logError(netsOf(combineTables(scans)), truth), logError(theirs, truth));
}

TEST(SpotModel, RefusesAnotherSlideAndOneScanTwice) {
    std::vector<ScanTable> scans = simulateRescans({.spots = 500}).scans;
    scans[2].table = scans[0].table;
    EXPECT_THAT(errorOf([&] { return combineTables(scans); }),
                HasSubstr("scan3: holds the same values as scan1"));
    scans[2] = simulateRescans({.spots = 500, .seed = 2}).scans[2];
    EXPECT_THAT(errorOf([&] { return combineTables(scans); }),
                HasSubstr("scan3: is not a scan of the same slide"));
    scans[2] = simulateRescans({.spots = 100}).scans[2];
    EXPECT_THAT(errorOf([&] { return combineTables(scans); }), HasSubstr("scan3: is not of the same slide"));
}

ScanTable realSlide(const std::string& file) {
    return {file, readSpotTable(shared("experiments") / file)};
}

TEST(SpotModel, RefusesRealReplicateSlides) {
    SKIP_WITHOUT_SHARED_DATA();
    for (const auto& [a, b] : {std::pair{"swirl/swirl.1.spot.gz", "swirl/swirl.3.spot.gz"},
                               {"swirl/swirl.1.spot.gz", "swirl/swirl.2.spot.gz"},
                               {"swirl/swirl.3.spot.gz", "swirl/swirl.4.spot.gz"},
                               {"apoai/c1.tsv.gz", "apoai/c2.tsv.gz"},
                               {"selfself/slide1352.tsv.gz", "selfself/slide1353.tsv.gz"},
                               {"selfself/slide1354.tsv.gz", "selfself/slide1355.tsv.gz"},
                               {"hiv/slide1.tsv", "hiv/slide2.tsv"},
                               {"hiv/slide3.tsv", "hiv/slide4.tsv"}})
        EXPECT_THAT(errorOf([first = a, second = b] {
                        return combineTables(std::array{realSlide(first), realSlide(second)});
                    }),
                    HasSubstr("not a scan of the same slide"))
            << a;
}

/// The RMS log2 error of predicting `actual` from `from`, over the chosen spots. The map between them is
/// fitted on all.
double predictionError(std::span<const double> from, std::span<const double> actual,
                       const std::vector<bool>& chosen, bool curved) {
    std::vector<double> x, ratios;
    for (std::size_t i = 0; i < from.size(); ++i)
        if (actual[i] > 100) {
            x.push_back(std::log2(std::max(from[i], 1.0)));
            ratios.push_back(std::log2(actual[i]) - x.back());
        }
    const Curve map =
        curved ? lowess(x, ratios, {.span = 0.02, .deltaShare = 0.002}) : Curve{{0}, {median(ratios)}};
    Moments squares;
    for (std::size_t i = 0, used = 0; i < from.size(); used += actual[i++] > 100 ? 1 : 0)
        if (actual[i] > 100 && chosen[i])
            squares.add(square(ratios[used] - map.at(x[used])));
    return std::sqrt(squares.mean());
}

TEST(SpotModel, PredictsEachRealScanBetterThanAnyOtherDoes) {
    SKIP_WITHOUT_SHARED_DATA();
    std::vector<ScanTable> all;
    for (const std::string gain : {"470", "480", "490", "500", "525", "550"})
        all.push_back(realSlide("multiscan/" + gain + ".csv.gz"));
    std::vector<bool> saturated(all[0].table.size());
    for (const ScanTable& scan : all)
        for (std::size_t i = 0; i < saturated.size(); ++i)
            saturated[i] = saturated[i] || scan.table[i].signal[Dye::Cy5].saturatedShare > 0;
    for (std::ptrdiff_t out = 0; out < std::ssize(all); ++out) {
        std::vector<ScanTable> others = all;
        others.erase(others.begin() + out);
        const std::vector<double> actual = netsOf(all[out].table), combined = netsOf(combineTables(others));
        std::cout << all[out].file.filename().string();
        for (const std::vector<bool>& chosen : {std::vector(saturated.size(), true), saturated}) {
            double rescaled = 1e9, curved = 1e9;
            for (const ScanTable& other : others) {
                rescaled = std::min(rescaled, predictionError(netsOf(other.table), actual, chosen, false));
                curved = std::min(curved, predictionError(netsOf(other.table), actual, chosen, true));
            }
            const double own = predictionError(combined, actual, chosen, true);
            std::cout << ": " << own << " against " << rescaled << " (" << curved << " with a curve)";
            EXPECT_LT(own, rescaled);
        }
        std::cout << '\n';
    }
}

} // namespace
} // namespace spotcheck::test
