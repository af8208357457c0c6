#include "core/quality/judge.h"
#include "tests/support/files.h"
#include "tests/support/slides.h"

#include <gmock/gmock.h>

namespace spotcheck::test {
namespace {

using testing::HasSubstr;

const Network twoFeatures{
    0.8, {{Feature::Cy3Intensity, {0, 1}, {49, 39, 12}, {4, 33, 63}}, {Feature::Spill, {0}, {3, 7}, {9, 1}}}};

Observation observation(float intensity, float spill) {
    Observation result = Features();
    result[Feature::Cy3Intensity] = intensity;
    result[Feature::Spill] = spill;
    return result;
}

TEST(Network, PosteriorIsBayesRuleWithMissingFeaturesSummedOut) {
    const Classifier classifier(twoFeatures);
    EXPECT_NEAR(classifier.pGood(observation(-1, 1)),
                0.8 * 0.04 * 0.1 / (0.8 * 0.04 * 0.1 + 0.2 * 0.49 * 0.7), 1e-6);
    EXPECT_NEAR(classifier.pGood(observation(5, missing)), 0.8 * 0.63 / (0.8 * 0.63 + 0.2 * 0.12), 1e-6);
    EXPECT_NEAR(classifier.pGood(observation(missing, missing)), 0.8, 1e-6);
}

TEST(Network, LabelsAreAddedToTheCounts) {
    const Network trained = withExamples(twoFeatures, std::array{Example{observation(0.5F, missing), false}});
    EXPECT_EQ(trained.nodes[0].badCounts, (std::vector<double>{49, 40, 12}));
    EXPECT_EQ(trained.nodes[0].goodCounts, twoFeatures.nodes[0].goodCounts);
    EXPECT_EQ(trained.nodes[1], twoFeatures.nodes[1]);
}

TEST(Network, LeavingOneOutDoesNotSeeThatLabel) {
    const Network blank{0.6, {{Feature::Spill, {0}, {0.01, 0.01}, {0.01, 0.01}}}};
    const Example good{observation(0, -1), true}, bad{observation(0, 1), false};
    EXPECT_EQ(rightWhenLeftOut(blank, std::array{bad}), 0U);
    EXPECT_EQ(rightWhenLeftOut(blank, std::array{good, good, bad, bad}), 4U);
}

TEST(ModelFile, ReadsBackEqualAndRefusesWhatIsNotAModel) {
    EXPECT_EQ(parseModel(modelText(defaultModel())), defaultModel());
    const auto errorWith = [](const std::string& from, const std::string& to) {
        std::string text = modelText(twoFeatures);
        return errorOf([&] {
            static_cast<void>(
                readModel(TempFolder().write("m.json", text.replace(text.find(from), from.size(), to))));
        });
    };
    EXPECT_THAT(errorWith("\"version\": 1", "\"version\": 99"), HasSubstr("m.json: was saved by a newer"));
    EXPECT_THAT(errorWith("49, ", ""), HasSubstr("a positive count for each state"));
    EXPECT_THAT(errorWith("spill", "smell"), HasSubstr("unknown feature"));
    EXPECT_THAT(errorWith("{", "["), HasSubstr("is not a Spotcheck model"));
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
        tally(!isSound, damaged, caught, Status::Bad);
        tally(isSound, sound, lost, Status::Bad);
        tally(isSound && (planted.counts.cy3 == 0) != (planted.counts.cy5 == 0), oneDye, oneDyeGood,
              Status::Good);
        tally(isSound && planted.counts == PerDye<double>(), blank, faint, Status::Faint);
    }
    EXPECT_GE(caught / damaged, 0.9);
    EXPECT_LE(lost / sound, 0.02);
    EXPECT_GE(oneDyeGood / oneDye, 0.97);
    EXPECT_GE(faint / blank, 0.95);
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
            project.slides[0].table.labels[i] = {Grade::Good};
    project.slides[0].table.labels[0] = {Grade::NearBad};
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
