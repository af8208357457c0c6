#include "core/base/random.h"
#include "tests/support/designs.h"

#include <gmock/gmock.h>

namespace spotcheck::test {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::Not;

KnownExperiment smallDesign(DesignKind kind) {
    return plantedDesign(kind, {.genes = 2000});
}

/// The model's sentence, and the notes.
std::string wordsOn(const PlantedProject& project) {
    std::string text;
    for (const Message& note : notesOf({analysed(project)}))
        text += note.text() + '\n';
    return text;
}

void setColumn(PlantedProject& project, const std::string& column,
               const std::function<std::string(int)>& cellOf) {
    for (int row = 0; PlantedSlide& slide : project.slides)
        slide.hybridisation.setTrait(column, cellOf(row++));
}

void expectSound(const KnownExperiment& experiment, double leastFound) {
    const Tally tally = tallyOf(experiment);
    EXPECT_GT(tally.trueCalls, leastFound * static_cast<double>(experiment.changed.size()));
    EXPECT_LT(tally.falseShare(), 0.12); // One list of 100 at an FDR of 0.05, with three SDs to spare.
}

TEST(ChooseModel, SaysWhatItMadeOfEachColumn) {
    const auto wordsFor = [](DesignKind kind) { return wordsOn(smallDesign(kind).project); };
    EXPECT_THAT(wordsFor(DesignKind::Batch),
                HasSubstr("Batch is adjusted for, since it varies within the groups"));
    EXPECT_THAT(wordsFor(DesignKind::Paired), HasSubstr("Subject is adjusted for"));
    EXPECT_THAT(wordsFor(DesignKind::TechnicalReplicates), HasSubstr("Animal is the unit of replication"));
    EXPECT_THAT(wordsFor(DesignKind::ReusedSamples),
                HasSubstr("Cy3Sample, Cy5Sample are the units of replication"));
    EXPECT_THAT(wordsFor(DesignKind::DyeBias), HasSubstr("dye bias is fitted"));
    EXPECT_THAT(wordsFor(DesignKind::NoisySlide),
                AllOf(HasSubstr("usual one): s3.tsv ("), Not(HasSubstr("s1.tsv"))));
    EXPECT_THAT(wordsFor(DesignKind::IdleColumns),
                HasSubstr("no clear further effect: Operator, Date, Barcode"));
}

TEST(ChooseModel, IdleColumnsCostNothingWhateverTheirHeadings) {
    KnownExperiment experiment = smallDesign(DesignKind::IdleColumns);
    setColumn(experiment.project, "Batch", [](int row) { return std::to_string(row % 3); });
    const GeneTable with = analysed(experiment.project).calls.front().table;
    for (PlantedSlide& slide : experiment.project.slides)
        slide.hybridisation.traits.clear();
    const GeneTable without = analysed(experiment.project).calls.front().table;
    for (std::size_t gene = 0; gene < with.results.size(); gene += 50)
        EXPECT_EQ(with.results[gene].pValue, without.results[gene].pValue);
}

TEST(ChooseModel, OneOddBatchIsNotTakenForNoisyArraysNorTheReverse) {
    for (const bool isShared : {true, false}) {
        Design design;
        for (int row = 0; row < 16; ++row)
            design.push_back({"ref", row % 4 == 0 ? "A" : row % 4 == 1 ? "B" : row % 4 == 2 ? "C" : "D"});
        PlantedProject project{plantedSlides(design, {.genes = 2000}), {.call = {{"B/A"}}}};
        setColumn(project, "Day", [](int row) { return std::to_string(row / 4); });
        for (std::size_t row = 0; row < 4; ++row)
            changeSpots(project.slides[row], [&](Spot& spot, std::size_t gene) {
                spot.signal[Dye::Cy5].foreground *=
                    std::exp2(Random(isShared ? 9 : 9 + row, gene).normal(0.4));
            });
        EXPECT_THAT(wordsOn(project),
                    HasSubstr(isShared ? "Day is adjusted for" : "no clear further effect: Day"));
    }
}

TEST(ChooseModel, AnimalsNumberedAfreshInEachGroupAreStillTheUnits) {
    KnownExperiment experiment = smallDesign(DesignKind::TechnicalReplicates);
    setColumn(experiment.project, "Animal", [](int row) { return std::to_string(row / 3 % 3); });
    EXPECT_THAT(wordsOn(experiment.project), HasSubstr("Animal is the unit of replication"));
    expectSound(experiment, 0.85);
}

TEST(ChooseModel, AFactorThatChangesTheEffectIsNoUnitOfReplication) {
    for (const std::array<const char*, 2> labels : {std::array{"female", "male"}, {"1", "2"}}) {
        Design design(8, {"ref", "A"});
        design.resize(16, {"ref", "B"});
        PlantedProject project{
            plantedSlides(design, {.genes = 2000, .changed = 120, .log2Change = 0.5, .noiseSd = 0.2})};
        setColumn(project, "Sex", [&](int row) { return labels.at(row % 2); });
        for (std::size_t row = 9; row < design.size(); row += 2)
            changeSpots(project.slides[row], [](Spot& spot, std::size_t gene) {
                spot.signal[Dye::Cy5].foreground *= gene < 120 ? 2 : 1;
            });
        EXPECT_THAT(wordsOn(project), Not(HasSubstr("unit of replication")));
        EXPECT_GT(analysed(project).calls.front().table.list({}).size(), 110U);
    }
}

TEST(ChooseModel, AColumnThatIsAskedForAndAddsNothingGetsANote) {
    PlantedProject project = smallDesign(DesignKind::IdleColumns).project;
    setColumn(project, "Tube", [](int row) { return "tube " + std::to_string(row); });
    project.settings.call.adjustment = {"Tube"};
    EXPECT_THAT(wordsOn(project), HasSubstr("Adjusting for Tube adds nothing"));
}

TEST(ChooseModel, AnFTestWithoutASwapCallsNoDyeBiasAndDropsNoGroup) {
    Design design(4, {"A", "B"});
    design.resize(8, {"C", "D"});
    const Planting planting{.genes = 2000, .changed = 50, .dyeBiasSd = 0.2};
    EXPECT_EQ(analysed({plantedSlides(design, planting), {.call = {{"any Cy5"}}}})
                  .calls.front()
                  .table.list({})
                  .size(),
              50U);
    std::fill(design.begin() + 4, design.end(), PerDye<std::string>{"B", "C"});
    EXPECT_GE(analysed({plantedSlides(design, planting), {.call = {{"any Cy5"}}}})
                  .calls.front()
                  .table.list({})
                  .size(),
              50U);
}

TEST(ChooseModel, PairsUnderTheHeadingReplicateAreAllowedFor) {
    KnownExperiment experiment = smallDesign(DesignKind::Paired);
    for (PlantedSlide& slide : experiment.project.slides)
        slide.hybridisation.replicate = std::exchange(slide.hybridisation.traits, {}).front().value;
    expectSound(experiment, 0.8);
}

TEST(ChooseModel, AColumnThatFollowsTheGroupsIsPointedOutAndCannotBeAllowedFor) {
    PlantedProject project = smallDesign(DesignKind::IdleColumns).project;
    setColumn(project, "Lot", [](int row) { return row < 3 ? "old" : "new"; });
    EXPECT_THAT(wordsOn(project), HasSubstr("Lot cannot be told from the contrast treated/control"));
    project.settings.call.adjustment = {"lot"};
    EXPECT_THAT(errorOf([&] { wordsOn(project); }), HasSubstr("Lot cannot be adjusted for"));
    project.settings.call.adjustment = {"Lots"};
    EXPECT_THAT(errorOf([&] { wordsOn(project); }), HasSubstr("has no column Lots"));
}

TEST(ChooseModel, TheUsersChoiceOfColumnsHolds) {
    PlantedProject project = smallDesign(DesignKind::Paired).project;
    setColumn(project, "Scanner", [](int row) { return row % 3 == 0 ? "a" : "b"; });
    project.settings.call.adjustment = {"Scanner"};
    EXPECT_THAT(wordsOn(project),
                HasSubstr("Scanner is adjusted for, as you asked; not adjusted for: Subject"));
}

TEST(ChooseModel, TheNumbersOfSubjectsAreNoQuantity) {
    KnownExperiment experiment = smallDesign(DesignKind::IdleColumns);
    const auto isTakenAsSlope = [&](const std::string& column) {
        PlantedProject project = experiment.project;
        setColumn(project, column,
                  [](int row) { return std::to_string(std::array{1, 8, 4, 6, 3, 11}.at(row)); });
        project.settings.call.adjustment = {column};
        return wordsOn(project).contains(column + " is adjusted for as a slope");
    };
    for (const char* column : {"SubjectID", "patient_id", "Mouse", "Donor no.", "ID"})
        EXPECT_FALSE(isTakenAsSlope(column)) << column;
    for (const char* column : {"Dose", "Lipid", "URIC ACID", "Passage number", "Patient age"})
        EXPECT_TRUE(isTakenAsSlope(column)) << column;
}

TEST(ChooseModel, ANumberThatGenesFollowIsASlope) {
    KnownExperiment experiment = smallDesign(DesignKind::IdleColumns);
    const std::array ages{20, 35, 50, 41, 66, 73};
    setColumn(experiment.project, "Age", [&](int row) { return std::to_string(ages.at(row)); });
    const auto log2PerYear = [](std::size_t gene) { return Random(7, gene).normal(0.02); };
    for (std::size_t row = 0; row < ages.size(); ++row)
        changeSpots(experiment.project.slides[row], [&](Spot& spot, std::size_t gene) {
            Signal& signal = spot.signal[Dye::Cy5];
            signal.foreground =
                signal.background + signal.net() * std::exp2(log2PerYear(gene) * (ages.at(row) - 50));
        });
    EXPECT_THAT(wordsOn(experiment.project), HasSubstr("Age is adjusted for as a slope"));
    expectSound(experiment, 0.4); // Age runs partly with the groups, which doubles the variance.

    experiment.project.settings.call.contrasts = {"per Age"};
    const GeneTable table = analysed(experiment.project).calls.front().table;
    std::vector<float> errors;
    errors.reserve(table.results.size());
    for (std::size_t gene = 0; gene < table.results.size(); ++gene)
        errors.push_back(static_cast<float>(table.results[gene].log2Ratio - log2PerYear(gene)));
    EXPECT_LT(robustSpread(errors).sd, 0.01); // The noise of 0.22 over an SD of 32 years gives 0.007.
}

TEST(ChooseModel, OneSampleOfEachGroupIsNoReplication) {
    PlantedProject project = smallDesign(DesignKind::IdleColumns).project;
    setColumn(project, "Cy5Sample", [](int row) { return row < 3 ? "c1" : "t1"; });
    const GeneTable table = analysed(project).calls.front().table;
    EXPECT_EQ(table.filter, Filter::Fold);
    EXPECT_TRUE(
        std::ranges::all_of(table.results, [](const GeneResult& own) { return std::isnan(own.fdr); }));
    EXPECT_THAT(wordsOn(project), HasSubstr("has no replication"));
}

TEST(ChooseModel, GroupsThatNoSlideJoinsAreComparedBySeparateChannels) {
    const Design design{{"A", "B"}, {"B", "A"}, {"A", "B"}, {"B", "A"},
                        {"C", "D"}, {"D", "C"}, {"C", "D"}, {"D", "C"}};
    PlantedProject project{plantedSlides(design, {.genes = 2000, .changed = 0}), {.call = {{"B/C"}}}};
    Random random(3);
    for (PlantedSlide& slide : project.slides)
        changeSpots(slide, [&](Spot& spot, std::size_t gene) {
            const double size = random.normal(0.25); // Of the spot, which both dyes share.
            for (const Dye dye : dyes)
                spot.signal[dye].foreground *=
                    std::exp2(size + (gene < 40 && slide.hybridisation.samples[dye] == "B" ? 2 : 0));
        });
    EXPECT_THAT(wordsOn(project), HasSubstr("separate channels"));
    const GeneTable table = analysed(project).calls.front().table;
    Moments planted;
    for (std::size_t gene = 0; gene < 40; ++gene) {
        planted.add(table.results[gene].log2Ratio);
        EXPECT_EQ(table.call(gene, {}), Call::Up);
    }
    EXPECT_NEAR(planted.mean(), 2, 0.2); // Equal quantiles take a little off changes that all go one way.
    EXPECT_LE(table.list({}).size(), 46U);
}

TEST(ChooseModel, TheOtherFiltersUseTheSameDesignOrSayThatTheyCannot) {
    for (const DesignKind kind : {DesignKind::Paired, DesignKind::TechnicalReplicates})
        for (const Filter filter :
             {Filter::ModeratedT, Filter::RegularisedT, Filter::Sam, Filter::Integrated}) {
            SCOPED_TRACE(std::string(nameOf(kind)) + ", " + std::string(nameOf(filter)));
            KnownExperiment experiment = smallDesign(kind);
            experiment.project.settings.call.filter = filter;
            expectSound(experiment, 0.5);
        }
    PlantedProject project = smallDesign(DesignKind::ReusedSamples).project;
    for (const Filter filter : {Filter::Sam, Filter::Integrated}) {
        project.settings.call.filter = filter;
        EXPECT_THAT(errorOf([&] { wordsOn(project); }), HasSubstr("cannot adjust for slides that share"));
    }
    project.settings.call.filter = Filter::FsMean;
    EXPECT_THAT(wordsOn(project), HasSubstr("cannot adjust for these columns, as weighted-t can: Cy3Sample"));
}

TEST(ChooseModel, ColumnsDrawnAtRandomLeaveApoaisEight) {
    SKIP_WITHOUT_SHARED_DATA();
    Project project = sharedProject("experiments/apoai/targets.txt");
    project.settings.call.groupBy = GroupBy::Spot;
    for (std::uint64_t seed = 1; seed <= 10; ++seed) {
        Random random(seed);
        for (Array& array : project.sheet.arrays)
            for (const std::size_t values : {2, 4, 1000})
                array.hybridisation.setTrait("of " + std::to_string(values),
                                             std::to_string(random.below(values)));
        const Analysis analysis = analysed(project);
        EXPECT_THAT(analysis.calls.front().table.list({}).size(), AllOf(testing::Ge(7U), testing::Le(10U)))
            << analysis.calls.front().model->text();
    }
}

} // namespace
} // namespace spotcheck::test
