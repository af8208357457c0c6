#include "core/quality/evaluate.h"
#include "core/quality/judge.h"
#include "tests/support/slides.h"

#include <gtest/gtest.h>

#include <numeric>
#include <random>

namespace spotcheck::test {
namespace {

/// Two simulated slides: labels come from the first, and are tried on the second.
class Learning : public testing::Test {
protected:
    SimulatedExperiment experiment = simulateExperiment({.spots = 4096, .seed = 21});
    Project project = measuredProject(experiment);
    Judgement unlabelled = judge(project);

    [[nodiscard]] Example exampleAt(std::size_t slide, std::size_t spot) const {
        return {(*unlabelled.observations[slide])[spot],
                experiment.slides[slide].spots[spot].damage == Damage::None};
    }

    [[nodiscard]] std::vector<std::size_t> shuffledSpots(unsigned seed) const {
        std::vector<std::size_t> spots(project.slides[0].table.size());
        std::ranges::iota(spots, 0);
        std::ranges::shuffle(spots, std::mt19937(seed));
        return spots;
    }

    /// As many as the paper's experts agreed on.
    [[nodiscard]] std::vector<Example> paperSizedSet() const {
        std::vector<Example> examples;
        int good = 97, bad = 58;
        for (const std::size_t spot : shuffledSpots(1))
            if (const Example example = exampleAt(0, spot); (example.good ? good : bad)-- > 0)
                examples.push_back(example);
        return examples;
    }

    [[nodiscard]] double balancedAccuracy(const Model& model) const {
        const Classifier classifier(model);
        std::array<double, 2> all{}, right{};
        for (std::size_t spot = 0; spot < project.slides[1].table.size(); ++spot) {
            const Example example = exampleAt(1, spot);
            ++all[example.good];
            right[example.good] += (classifier.pGood(example.observation) >= model.cut) == example.good;
        }
        return (right[0] / all[0] + right[1] / all[1]) / 2;
    }

    [[nodiscard]] double accuracyElsewhere(const Model& model) const {
        const Classifier classifier(model);
        double right = 0;
        for (std::size_t spot = 0; spot < project.slides[1].table.size(); ++spot)
            right +=
                (classifier.pGood(exampleAt(1, spot).observation) >= model.cut) == exampleAt(1, spot).good;
        return right / project.slides[1].table.size();
    }

    /// Labels ten at a time from the top of an order, as a user takes a row of the gallery.
    [[nodiscard]] std::size_t
    labelsToReach(double accuracy, const std::function<std::vector<std::size_t>(const Model&)>& order) const {
        std::vector<Example> examples;
        std::set<std::size_t> labelled;
        Model model = project.model;
        while (accuracyElsewhere(model) < accuracy && examples.size() < 4000) {
            const std::size_t wanted = examples.size() + 10;
            for (const std::size_t spot : order(model))
                if (examples.size() < wanted && labelled.insert(spot).second)
                    examples.push_back(exampleAt(0, spot));
            model = train(project.model, {}, examples);
        }
        return examples.size();
    }
};

TEST_F(Learning, ThePapersNumberOfLabelsGivesThePapersAccuracy) {
    const std::vector<Example> examples = paperSizedSet();
    ASSERT_EQ(examples.size(), 155U);
    const double leftOut = crossValidate(project.model, {}, examples).accuracy(),
                 elsewhere = balancedAccuracy(train(project.model, {}, examples));
    std::cout << "left out " << leftOut << ", on another slide " << elsewhere << '\n';
    EXPECT_GE(leftOut, 0.968);
    EXPECT_GE(elsewhere, 0.96);
}

TEST_F(Learning, TheGallerysOrderNeedsAtMostHalfTheLabels) {
    // A crowded slide, on which the shipped model has something to learn.
    experiment = simulateExperiment({.spots = 4096, .seed = 22, .style = randomStyle(8)});
    project = measuredProject(experiment);
    unlabelled = judge(project);
    const double target = 1 - 0.7 * (1 - accuracyElsewhere(project.model));
    const Slide& slide = project.slides[0];
    const std::size_t byDoubt = labelsToReach(target, [&](const Model& model) {
        const Classifier classifier(model);
        return orderByDoubt(judged(slide.table, *unlabelled.observations[0], classifier),
                            *unlabelled.observations[0], classifier);
    });
    double atRandom = 0;
    for (unsigned seed = 0; seed < 5; ++seed)
        atRandom += labelsToReach(target, [&](const Model&) { return shuffledSpots(seed); }) / 5.0;
    std::cout << "from " << accuracyElsewhere(project.model) << " to " << target << ": by doubt " << byDoubt
              << ", at random " << atRandom << '\n';
    EXPECT_GT(byDoubt, 0U);
    EXPECT_LE(2.0 * byDoubt, atRandom);
}

TEST_F(Learning, EveryClassifierLearnsAndSurvivesItsFile) {
    for (std::size_t index = 0; index < namesOf(ClassifierKind()).size(); ++index) {
        const Model model =
            train(project.model, {static_cast<ClassifierKind>(index), Prior::Estimated}, paperSizedSet());
        SCOPED_TRACE(namesOf(ClassifierKind())[index]);
        std::cout << namesOf(ClassifierKind())[index] << ' ' << balancedAccuracy(model) << '\n';
        EXPECT_GT(balancedAccuracy(model), 0.7);
        EXPECT_NEAR(balancedAccuracy(parseModel(modelText(model))), balancedAccuracy(model), 1e-3);
    }
}

TEST_F(Learning, ALabelLeftOutIsNotSeen) {
    std::vector<Example> examples = paperSizedSet();
    for (std::size_t i = 0; i < examples.size(); ++i)
        examples[i].good = i % 2 == 0; // Nothing to learn, though a tree can remember it all.
    const Evaluation result = crossValidate(project.model, {ClassifierKind::Tree}, examples);
    EXPECT_LT(result.accuracy(), 0.65);
    EXPECT_NEAR(result.auc, 0.5, 0.2);
}

} // namespace
} // namespace spotcheck::test
