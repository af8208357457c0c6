#include "core/base/random.h"
#include "tests/support/designs.h"

#include <gmock/gmock.h>

namespace spotcheck::test {
namespace {

class EachDesign : public testing::TestWithParam<DesignKind> {};

TEST_P(EachDesign, MostChangesAreFoundAndFewCallsAreFalse) {
    Tally sum;
    double planted = 0;
    for (std::uint64_t seed = 101; seed <= 110; ++seed) {
        const KnownExperiment experiment = plantedDesign(GetParam(), {.seed = seed});
        sum += tallyOf(experiment);
        planted += static_cast<double>(experiment.changed.size());
    }
    std::cout << sum.trueCalls << " of " << planted << ", with " << sum.falseCalls << " false\n";
    // Two slides a side have less power than the other designs, by any test.
    EXPECT_GT(sum.trueCalls / planted, GetParam() == DesignKind::BlankProbes ? 0.78 : 0.85);
    EXPECT_LT(sum.falseShare(), 0.06);
}

TEST_P(EachDesign, NothingPlantedSeldomGivesACall) {
    int runsWithCalls = 0;
    for (std::uint64_t seed = 1; seed <= 40; ++seed)
        runsWithCalls +=
            tallyOf(plantedDesign(GetParam(), {.genes = 1200, .changedShare = 0, .seed = seed})).falseCalls >
                    0
                ? 1
                : 0;
    EXPECT_LE(runsWithCalls, 6); // A rate of 5% gives more in one trial of 300.
}

INSTANTIATE_TEST_SUITE_P(WeightedT, EachDesign, testing::ValuesIn(valuesOf<DesignKind>()),
                         [](const auto& test) {
                             std::string name(nameOf(test.param));
                             std::erase(name, '-');
                             return name;
                         });

TEST(WeightedT, BeatsLimmasBestRecipeOnApoaiControlsWithPlantedChanges) {
    SKIP_WITHOUT_SHARED_DATA();
    if (!hasLimma())
        GTEST_SKIP() << "limma is not installed";
    const std::vector<PlantedSlide> controls = sharedSlides("experiments/apoai/targets.txt", "control");
    Tally ours, limma;
    for (std::uint64_t seed = 1001; seed <= 1020; ++seed) {
        const KnownExperiment experiment = splitAndPlanted(controls, seed % 2 == 0 ? 2 : 3, seed);
        ours += tallyOf(experiment);
        limma += limmaTallyOf(experiment);
    }
    std::cout << ours.trueCalls << " and " << ours.falseCalls << " false; limma " << limma.trueCalls
              << " and " << limma.falseCalls << '\n';
    EXPECT_GE(ours.trueCalls, limma.trueCalls);
    EXPECT_LE(ours.falseShare(), 0.06);
}

/// Three against three over a reference, with the first 50 genes twice as strong in B.
PlantedProject threeAgainstThree() {
    Design design(3, {"ref", "A"});
    design.resize(6, {"ref", "B"});
    return {plantedSlides(design, {.genes = 3000, .changed = 50, .log2Change = 1, .noiseSd = 0.15})};
}

std::ptrdiff_t countCalledAmong(const PlantedProject& project, std::size_t first, std::size_t end) {
    return std::ranges::count_if(analysed(project).calls.front().table.list({}),
                                 [&](std::size_t gene) { return gene >= first && gene < end; });
}

TEST(WeightedT, ErraticGenesAreNotCalledAndCostTheOthersNothing) {
    PlantedProject project = threeAgainstThree();
    Random random(4);
    for (PlantedSlide& slide : project.slides)
        changeSpots(slide, [&](Spot& spot, std::size_t gene) {
            spot.signal[Dye::Cy5].foreground *= gene >= 2900 ? std::exp2(random.normal(1.0)) : 1.0;
        });
    EXPECT_GE(countCalledAmong(project, 0, 50), 49);
    EXPECT_LE(countCalledAmong(project, 2900, 3000), 2);
}

TEST(WeightedT, ASpeckOnOneSlideHidesFewerChangesAndMakesNone) {
    PlantedProject project = threeAgainstThree();
    for (std::size_t row = 0; row < project.slides.size(); ++row)
        changeSpots(project.slides[row], [&](Spot& spot, std::size_t gene) {
            spot.signal[Dye::Cy5].foreground *= gene < 600 && gene % 6 == row ? 2 : 1;
        });
    const std::ptrdiff_t found = countCalledAmong(project, 0, 50);
    EXPECT_LE(countCalledAmong(project, 50, 600), 5);
    project.settings.call.filter = Filter::ModeratedT;
    EXPECT_GT(found, countCalledAmong(project, 0, 50));
}

TEST(WeightedT, SlidesThatAreLikeTheOtherGroupAreNotDiscounted) {
    Design design(4, {"ref", "A"});
    design.resize(8, {"ref", "B"});
    PlantedProject project{plantedSlides(design, {.genes = 3000, .changed = 0, .noiseSd = 0.1})};
    for (const std::size_t slide : {3, 4, 5, 6}) // A hidden batch: one of A, and three of B.
        changeSpots(project.slides[slide], [](Spot& spot, std::size_t gene) {
            spot.signal[Dye::Cy5].foreground *= std::exp2(Random(7, gene).normal(0.8));
        });
    EXPECT_EQ(countCalledAmong(project, 0, 3000), 0);
}

TEST(WeightedT, ASpotWithALargeErrorOfItsOwnWeighsLess) {
    PlantedProject project = threeAgainstThree();
    Random random(5);
    for (PlantedSlide& slide : project.slides)
        changeSpots(slide, [&](Spot& spot, std::size_t) {
            const bool isRagged = random.chance(0.2);
            spot.pixelCount = 50;
            spot.signal[Dye::Cy5].foreground *= isRagged ? std::exp2(random.normal(0.45)) : 1.0;
            for (const Dye dye : dyes)
                spot.signal[dye].sd = spot.signal[dye].foreground * (isRagged ? 1.0F : 0.2F);
        });
    const Analysis analysis = analysed(project);
    std::array<std::vector<float>, 2> weights; // Of even and of ragged spots.
    for (std::size_t spot = 0; spot < 3000; ++spot) {
        const Signal& signal = project.slides[0].table[spot].signal[Dye::Cy3];
        weights.at(signal.sd == signal.foreground ? 1 : 0)
            .push_back(analysis.calls.front().weightOf({0, spot}));
    }
    EXPECT_GT(median(weights[0]),
              3 * median(weights[1])); // The true ratio is 10, which neighbours' residuals blur.
}

TEST(WeightedT, ATestFoldLeavesOutSmallerChanges) {
    PlantedProject project = threeAgainstThree();
    project.settings.call.testFold = 1.2;
    EXPECT_GE(countCalledAmong(project, 0, 50), 45);
    project.settings.call.testFold = 2;
    EXPECT_EQ(countCalledAmong(project, 0, 3000), 0);
}

TEST(WeightedT, AnyDifferenceFindsTheGroupThatDiffers) {
    Design design;
    for (const char* group : {"A", "B", "C", "D"})
        design.insert(design.end(), 2, {"ref", group});
    const PlantedProject project{plantedSlides(design, {.genes = 3000, .changed = 100, .log2Change = 1}),
                                 {.call = {{"any Cy5"}}}};
    EXPECT_EQ(countCalledAmong(project, 0, 100), 100);
    EXPECT_LE(countCalledAmong(project, 100, 3000), 12);
}

TEST(WeightedT, AnyDifferenceAmongAlikeGroupsSeldomGivesACall) {
    Design design;
    for (const char* group : {"A", "B", "C"})
        design.insert(design.end(), 3, {"ref", group});
    int runsWithCalls = 0;
    for (std::uint64_t seed = 1; seed <= 40; ++seed) {
        const PlantedProject project{plantedSlides(design, {.genes = 3000, .changed = 0, .seed = seed}),
                                     {.call = {{"any Cy5"}}}};
        runsWithCalls += countCalledAmong(project, 0, 3000) > 0 ? 1 : 0;
    }
    EXPECT_LE(runsWithCalls, 6); // A rate of 5% gives more in one trial of 300.
}

TEST(WeightedT, ManyRealChangesAreNotTakenForAHiddenBatch) {
    PlantedProject project = threeAgainstThree();
    for (PlantedSlide& slide : std::span(project.slides).last(3))
        changeSpots(slide, [](Spot& spot, std::size_t gene) {
            spot.signal[Dye::Cy5].foreground *= std::exp2(Random(6, gene).normal(0.3));
        });
    const std::ptrdiff_t weighted = countCalledAmong(project, 0, 3000);
    EXPECT_THAT(analysed(project).notes.at(0).text(), testing::HasSubstr("taken as real change"));
    project.settings.call.filter = Filter::ModeratedT;
    EXPECT_GE(weighted, countCalledAmong(project, 0, 3000));
}

} // namespace
} // namespace spotcheck::test
