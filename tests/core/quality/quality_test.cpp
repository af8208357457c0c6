#include "core/base/text.h"
#include "core/pipeline/load_slides.h"
#include "core/quality/judge.h"
#include "tests/support/files.h"
#include "tests/support/slides.h"

#include <gmock/gmock.h>

namespace spotcheck::test {
namespace {

/// Called bad, or else measured around the damage to the right ratio.
bool isDealtWith(const SpotTable& table, std::size_t spot, const PlantedSpot& planted) {
    const double ratio = table[spot].signal[Dye::Cy5].net() / table[spot].signal[Dye::Cy3].net();
    const double error = std::log2(ratio * planted.counts[Dye::Cy3] / planted.counts[Dye::Cy5]);
    return table.verdicts[spot].status == Status::Bad ||
           (table[spot].dustShare > 0 && std::abs(error) < 0.25);
}

TEST(DefaultModel, CatchesDamageAndKeepsGenesThatAreOffInOneSample) {
    const SimulatedExperiment experiment = simulateExperiment({.spots = 4096, .seed = 11});
    const SpotTable table = judge(measuredProject(experiment)).tables.front();
    double damaged = 0, caught = 0, sound = 0, lost = 0, oneDye = 0, oneDyeGood = 0, blank = 0, faint = 0;
    for (std::size_t i = 0; i < table.size(); ++i) {
        const PlantedSpot& planted = experiment.slides[0].spots[i];
        const Status status = table.verdicts[i].status;
        const auto tally = [&](bool ofKind, double& all, double& some, Status wanted) {
            all += ofKind;
            some += ofKind && status == wanted;
        };
        const bool isSound = planted.damage == Damage::None;
        damaged += !isSound;
        caught += !isSound && isDealtWith(table, i, planted);
        tally(isSound, sound, lost, Status::Bad);
        tally(isSound && (planted.counts[Dye::Cy3] == 0) != (planted.counts[Dye::Cy5] == 0), oneDye,
              oneDyeGood, Status::Good);
        tally(isSound && planted.counts == PerChannel<double>(), blank, faint, Status::Faint);
    }
    std::cout << "caught " << caught / damaged << ", lost " << lost / sound << ", in one dye "
              << oneDyeGood / oneDye << '\n';
    EXPECT_GE(caught / damaged, 0.9);
    EXPECT_LE(lost / sound, 0.02);
    EXPECT_GE(oneDyeGood / oneDye, 0.97);
    EXPECT_GE(faint / blank, 0.95);
}

TEST(DefaultModel, HoldsOnAverageOverManyStyles) {
    std::map<Damage, double> all, bad;
    for (std::uint64_t index = 0; index < 24; ++index) {
        SlideStyle style = index < 4 ? SlideStyle() : randomStyle(index);
        const SimulatedExperiment experiment =
            simulateExperiment({.spots = 4096, .seed = 1 + index, .changedGenes = 0, .style = style});
        std::array<double, 2> ownAll{}, ownBad{}; // Sound, then damaged.
        for (std::size_t slide = 0; const SpotTable& table : judge(measuredProject(experiment)).tables) {
            for (std::size_t i = 0; const PlantedSpot& planted : experiment.slides[slide].spots) {
                const bool damaged = planted.damage != Damage::None;
                const bool isBad =
                    damaged ? isDealtWith(table, i, planted) : table.verdicts[i].status == Status::Bad;
                ++i;
                ++all[planted.damage];
                ++ownAll[damaged];
                bad[planted.damage] += isBad;
                ownBad[damaged] += isBad;
            }
            ++slide;
        }
        style.damagedShare = 0;
        const SpotTable clean =
            judge(measuredProject(simulateExperiment({.spots = 2500, .seed = 100 + index, .style = style})))
                .tables[0];
        std::cout << "style " << index << ": lost " << ownBad[0] / ownAll[0] << ", caught "
                  << ownBad[1] / ownAll[1] << ", bad if clean "
                  << 1.0 * clean.count(Status::Bad) / clean.size() << '\n';
    }
    double damaged = 0, caught = 0;
    for (const auto& [damage, count] : all) {
        std::cout << nameOf(damage) << ": " << bad[damage] / count << " called bad\n";
        damaged += damage == Damage::None ? 0 : count;
        caught += damage == Damage::None ? 0 : bad[damage];
    }
    EXPECT_LE(bad[Damage::None] / all[Damage::None], 0.02);
    EXPECT_GE(caught / damaged, 0.9);
}

TEST(DefaultModel, LeavesACleanSlideAlone) {
    const Judgement judgement =
        judge(measuredProject(simulateExperiment({.spots = 4096, .seed = 13, .style = {.damagedShare = 0}})));
    std::cout << "bad of 4096: " << judgement.tables[0].count(Status::Bad) << '\n';
    EXPECT_LE(judgement.tables[0].count(Status::Bad), 40U);
    EXPECT_EQ(judgement.slides[0].grade, SlideGrade::Good);
}

TEST(DefaultModel, CallsBadTheApoaiSpotsThatOtherSlidesContradict) {
    SKIP_WITHOUT_SHARED_DATA();
    Project scan = loadSlides(std::array{Target{apoaiSource(), {{"pool", "control"}}}});
    scan.settings.normalise.background = BackgroundCorrection::Subtract; // Which hides no noise.
    const Analysis own = analysed(scan);
    const Analysis all = analysed(sharedProject("experiments/apoai/targets.txt"));
    const SpotTable& table = own.experiment[0].spots.slide();
    std::map<Status, Moments> squares;
    for (std::size_t i = 0; i < table.size(); ++i) {
        std::vector<float> others;
        for (std::size_t slide = 1; slide < 8; ++slide)
            if (const double ratio = all.values[slide][i].value; !std::isnan(ratio))
                others.push_back(static_cast<float>(ratio));
        if (others.empty() || std::isnan(own.values[0][i].value)) // A blank has no ratio.
            continue;
        squares[table.verdicts[i].status].add(square(own.values[0][i].value - median(others)));
    }
    const double rmsBad = std::sqrt(squares[Status::Bad].mean()),
                 rmsGood = std::sqrt(squares[Status::Good].mean());
    std::cout << table.count(Status::Bad) << " bad, RMS " << rmsBad << " against " << rmsGood << '\n';
    EXPECT_GE(rmsBad / rmsGood, 2.0);
    EXPECT_THAT(1.0 * table.count(Status::Bad) / table.size(),
                testing::AllOf(testing::Ge(0.02), testing::Le(0.2)));
}

TEST(SlideChecks, ASlideWithMuchDamageIsNotGoodAndSaysWhy) {
    const SlideVerdict verdict =
        judge(
            measuredProject(simulateExperiment({.spots = 2500, .seed = 14, .style = {.damagedShare = 0.4}})))
            .slides[0];
    EXPECT_NE(verdict.grade, SlideGrade::Good);
    EXPECT_FALSE(verdict.reasons.empty());
}

TEST(SlideChecks, SelfSelfCountsAsTheOddsSay) {
    // One of ten spots is off, so one in five deletions of two spots takes it out.
    SpotTable table = tableSlide({"a", "a"}, std::vector<Reading>(10, {"x", 100, 100})).table;
    ArrayValues ratios(10, {.value = 0, .intensity = 8});
    ratios[3].value = 2;
    table.verdicts[3].status = table.verdicts[7].status = Status::Bad;
    const SelfSelfCheck check = checkSelfSelf(table, ratios);
    EXPECT_NEAR(check.sdOfAll, std::sqrt(0.4), 1e-6);
    EXPECT_NEAR(check.sdWithoutBad, 0, 1e-6);
    EXPECT_EQ(check.deletions, 1'000'000U);
    EXPECT_NEAR(check.pValue(), 0.2, 0.002);
}

TEST(Judge, LabelsOverruleTheModelAndTeachIt) {
    const SimulatedExperiment experiment = simulateExperiment({.spots = 4096, .seed = 12});
    Project project = measuredProject(experiment);
    const Judgement before = judge(project);
    // An expert who does not mind fused spots says so on the first slide.
    const auto isFused = [&](std::size_t slide, std::size_t i) {
        return experiment.slides[slide].spots[i].damage == Damage::Bleeding;
    };
    for (std::size_t i = 0; i < before.tables[0].size(); ++i)
        if (isFused(0, i))
            project.slides[0].opinions.merge(i, {Grade::Good});
    project.slides[0].opinions.exchange(0, "", Label{Grade::NearBad});
    const Judgement after = judge(project);

    EXPECT_EQ(after.tables[0].verdicts[0].reason, Reason::Labelled);
    int badBefore = 0, badAfter = 0;
    for (std::size_t i = 1; i < after.tables[0].size(); ++i) {
        EXPECT_FALSE(isFused(0, i) && after.tables[0].verdicts[i].status == Status::Bad);
        badBefore += isFused(1, i) && before.tables[1].verdicts[i].status == Status::Bad;
        badAfter += isFused(1, i) && after.tables[1].verdicts[i].status == Status::Bad;
    }
    EXPECT_LT(badAfter, badBefore / 2);
}

} // namespace
} // namespace spotcheck::test
