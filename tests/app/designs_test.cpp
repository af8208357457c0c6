#include "core/base/random.h"
#include "tests/support/designs.h"

#include <gmock/gmock.h>

namespace spotcheck::test {
namespace {

using testing::AllOf;
using testing::HasSubstr;

class Designs : public testing::Test {
protected:
    Outcome analyse(const Path& targets, Arguments options = {}) {
        options.insert(options.begin(), {"analyse", targets, "-o", folder / "out"});
        Outcome outcome = runSpotcheck(options);
        EXPECT_EQ(outcome.status, 0) << outcome.err;
        genes = recordsOf(folder / "out/genes.tsv");
        listed = recordsOf(folder / "out/gene-list.tsv");
        return outcome;
    }

    /// The largest relative difference between our score and a column of limma's, from our last matrix.
    [[nodiscard]] double worstAgainstLimma(const Path& targets, const char* design, const char* coefficients,
                                           const char* column = "score") const {
        const Outcome limma =
            runProgram("Rscript", {sourceFolder() / "tests/app/plain_fit.R", targets,
                                   folder / "out/matrix.tsv", design, coefficients, folder / "limma.tsv"});
        EXPECT_EQ(limma.status, 0) << limma.err;
        const std::vector<Record> expected = recordsOf(folder / "limma.tsv");
        double worst = 0;
        std::size_t compared = 0;
        for (std::size_t gene = 0; gene < expected.size(); ++gene)
            if (const std::string& text = expected[gene].at(column); text != "NA") {
                worst = std::max(worst, std::abs(std::stod(genes.at(gene).at("score")) - std::stod(text)) /
                                            (1 + std::abs(std::stod(text))));
                ++compared;
            }
        EXPECT_GT(compared, genes.size() / 3);
        std::cout << "worst " << worst << " in " << compared << " genes\n";
        return worst;
    }

    TempFolder folder;
    std::vector<Record> genes, listed;
};

#define SKIP_WITHOUT_LIMMA()                                                                                 \
    if (!hasLimma())                                                                                         \
    GTEST_SKIP() << "limma is not installed"

TEST_F(Designs, ModeratedTEqualsLimmaWithFlaggedSpots) {
    SKIP_WITHOUT_LIMMA();
    KnownExperiment experiment = plantedDesign(DesignKind::DyeBias, {.genes = 1200});
    experiment.project.slides.resize(4);
    Random random(1);
    for (PlantedSlide& slide : experiment.project.slides)
        for (Verdict& verdict : slide.table.verdicts)
            verdict.status = random.chance(0.15) ? Status::Bad : Status::Good;
    const Path targets = experiment.write(folder);
    analyse(targets, {"--filter", "moderated-t"});
    EXPECT_LT(worstAgainstLimma(targets, "~ 0 + I(2 * (Cy5 == 'treated') - 1)", "treated"), 1e-5);
}

TEST_F(Designs, BEqualsLimmasWithoutASwapAndCallsNoDyeBias) {
    KnownExperiment experiment{{plantedDesign(DesignKind::DyeBias, {.genes = 1200}).project}};
    std::erase_if(experiment.project.slides,
                  [](const PlantedSlide& slide) { return slide.hybridisation.samples.cy5 != "treated"; });
    const Path targets = experiment.write(folder);
    analyse(targets, {"--filter", "b"});
    ASSERT_FALSE(listed.empty());
    for (const Record& gene : listed)
        EXPECT_GT(std::abs(std::stod(gene.at("log2_ratio"))), 1);
    SKIP_WITHOUT_LIMMA();
    EXPECT_LT(worstAgainstLimma(targets, "~ 1", "Intercept", "B"), 1e-4);
}

TEST_F(Designs, VaccinesInteractionEqualsLimmas) {
    SKIP_WITHOUT_SHARED_DATA();
    SKIP_WITHOUT_LIMMA();
    const Path targets = shared("experiments/vaccine/targets.txt");
    for (const auto& [adjusted, design] :
         {std::pair{"ptid", "~ factor(ptid) + visit + I(visit == 'Post' & treatment == 'VACCINE')"},
          {"none", "~ treatment + visit + I(visit == 'Post' & treatment == 'VACCINE')"}}) {
        analyse(targets, {"--filter", "moderated-t", "--adjust", adjusted, "--contrast",
                          "(VACCINE:Post/VACCINE:Pre)/(PLACEBO:Post/PLACEBO:Pre)"});
        EXPECT_LT(worstAgainstLimma(targets, design, "&"), 1e-5);
    }
}

TEST_F(Designs, TimecoursesFTestEqualsLimmas) {
    SKIP_WITHOUT_SHARED_DATA();
    SKIP_WITHOUT_LIMMA();
    const Path targets = shared("experiments/timecourse/targets.txt");
    EXPECT_THAT(
        analyse(targets, {"--filter", "moderated-t", "--any", "Minutes", "--adjust", "Treatment"}).err,
        HasSubstr("another print run"));
    EXPECT_LT(worstAgainstLimma(targets, "~ Treatment + factor(Minutes)", "Minutes"), 1e-5);
}

TEST_F(Designs, ASlopeSaysWhichSampleItsRatiosAreOver) {
    for (const auto& [firstCy3, denominator] : {std::pair{"ref", "ref"}, {"ref.", "tumour"}}) {
        Design design(4, {"ref", "tumour"});
        design.front().cy3 = firstCy3;
        KnownExperiment experiment{{plantedSlides(design, {.genes = 600})}};
        for (int dose = 0; PlantedSlide& slide : experiment.project.slides) {
            slide.source.file = Message("{0}.tsv", ++dose).text();
            slide.hybridisation.setTrait("Dose", std::to_string(dose));
        }
        EXPECT_THAT(analyse(experiment.write(folder), {"--slope", "Dose"}).err,
                    HasSubstr(std::string("ratios are over ") + denominator + ","));
    }
}

TEST_F(Designs, OneSlideAgainstOneHasNoFdr) {
    SKIP_WITHOUT_SHARED_DATA();
    EXPECT_THAT(analyse(shared("experiments/timecourse/targets.txt"), {"--contrast", "A_060/B_060"}).err,
                HasSubstr("has no replication"));
    for (const Record& gene : genes)
        ASSERT_EQ(gene.at("fdr"), "NA");
}

TEST_F(Designs, Beta7GivesItsKnownGenesFromItsOwnersSheet) {
    SKIP_WITHOUT_SHARED_DATA();
    analyse(shared("experiments/beta7/targets.txt"));
    std::cout << listed.size() << " genes\n";
    ASSERT_GE(listed.size(), 60U);
    std::vector<std::string> top;
    for (const Record& gene : std::span(listed).first(20))
        top.push_back(gene.at("name").substr(0, gene.at("name").find(' ')));
    EXPECT_THAT(top, testing::IsSupersetOf({"CCR9", "GPR2", "ITGA1"}));
}

TEST_F(Designs, PrintRunsAreJoinedByIdAndGiveTheSameGenes) {
    KnownExperiment experiment = plantedDesign(DesignKind::DyeBias, {.genes = 1200});
    analyse(experiment.write(folder), {"--normalise", "median"});
    const std::vector<Record> inOneRun = genes;
    for (PlantedSlide& slide : std::span(experiment.project.slides).last(2)) {
        const std::vector<Spot> printed = *slide.table.spots;
        changeSpots(slide, [&](Spot& spot, std::size_t place) {
            spot = printed[place * 7 % printed.size()];
            spot.probe.position = printed[place].probe.position;
        });
    }
    EXPECT_THAT(analyse(experiment.write(folder), {"--normalise", "median"}).err,
                HasSubstr("joined by ID: s5.tsv, s6.tsv"));
    ASSERT_EQ(genes.size(), inOneRun.size());
    for (std::size_t gene = 0; gene < genes.size(); ++gene) {
        ASSERT_EQ(genes[gene].at("id"), inOneRun[gene].at("id"));
        ASSERT_EQ(genes[gene].at("log2_ratio"), inOneRun[gene].at("log2_ratio"));
    }
}

TEST_F(Designs, ATableOfAnotherPrintRunThanTheGalKeepsItsNames) {
    SKIP_WITHOUT_SHARED_DATA();
    const Path runs = shared("../cases/files/two-print-runs");
    analyse(runs / "targets.txt");
    const std::vector<Record> withoutGal = listed;
    EXPECT_THAT(analyse(runs / "targets.txt", {"--gal", runs / "run1.gal"}).err,
                HasSubstr("keeps its own names"));
    EXPECT_FALSE(listed.empty());
    EXPECT_EQ(listed, withoutGal);
}

TEST_F(Designs, SeveralContrastsShareOneTableAndEachHasItsExports) {
    const Path targets = plantedDesign(DesignKind::NoisySlide, {.genes = 800}).write(folder);
    const Outcome outcome = analyse(targets, {"--contrast", "treated/control", "--contrast",
                                              "control/treated", "--export", "rnk", "-n", "4"});
    ASSERT_EQ(genes.size(), 1600U);
    EXPECT_EQ(genes[800].at("contrast"), "control/treated");
    EXPECT_NEAR(std::stod(genes[0].at("log2_ratio")), -std::stod(genes[800].at("log2_ratio")), 1e-6);
    EXPECT_THAT(bytesOf(folder / "out/genes-2.rnk"), testing::StartsWith("# log2(control/treated)"));
    EXPECT_THAT(outcome.err, HasSubstr("-n has no effect on the filter weighted-t"));
    EXPECT_THAT(bytesOf(folder / "out/summary.json"),
                AllOf(HasSubstr("further-contrasts"), HasSubstr("Model for control/treated")));
    EXPECT_LT(std::stod(recordsOf(folder / "out/slides.tsv").at(2).at("weight")), 0.1); // The noisy one.

    const Path report = folder / "report.html";
    ASSERT_EQ(runSpotcheck({"report", targets, "--contrast", "treated/control", "--any", "Cy5", "-o", report})
                  .status,
              0);
    EXPECT_THAT(bytesOf(report), AllOf(HasSubstr("Gene list, any Cy5"), HasSubstr("dye bias is fitted")));
}

TEST_F(Designs, TheSharedCasesMatchLimmasFigures) {
    SKIP_WITHOUT_SHARED_DATA();
    Tally sum;
    for (const DesignKind kind : valuesOf<DesignKind>()) {
        const Path own = shared("../cases/designs") / nameOf(kind);
        analyse(own / "targets.txt");
        std::set<std::string> changed;
        for (const Record& gene : recordsOf(own / "truth.tsv"))
            changed.insert(gene.at("ID"));
        Tally tally;
        for (const Record& gene : listed)
            ++(changed.contains(gene.at("id")) ? tally.trueCalls : tally.falseCalls);
        std::cout << nameOf(kind) << ": " << tally.trueCalls << ", " << tally.falseCalls << '\n';
        EXPECT_GE(tally.trueCalls, 53) << nameOf(kind); // Of 60; limma finds 54 to 60.
        sum += tally;
    }
    EXPECT_LT(sum.falseShare(), 0.07); // limma's share in the six that it has a model for is 6%.
}

} // namespace
} // namespace spotcheck::test
