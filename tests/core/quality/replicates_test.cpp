
#include "core/pipeline/load_slides.h"
#include "core/pipeline/replicate_examples.h"
#include "tests/support/files.h"
#include "tests/support/other_slides.h"
#include "tests/support/slides.h"

#include <gmock/gmock.h>

namespace spotcheck::test {
namespace {

Project peptideSlides(std::initializer_list<std::string> names) {
    std::vector<Target> targets;
    for (const std::string& name : names)
        targets.push_back({{.file = shared("scans/peptide/" + name + ".png"),
                            .setup = {shared("scans/peptide/" + name.substr(0, 3) + ".gal")}}});
    return loadSlides(targets);
}

/// Among peptides with a median signal over noise above 10, worked out here from the net signals.
struct Strays {
    std::vector<float> ofStrays, ofOthers; // P(good).

    void add(const Project& project) {
        for (const SpotTable& table : judge(project).tables) {
            std::map<std::string, std::vector<std::size_t>> byName;
            for (std::size_t i = 0; i < table.size(); ++i)
                if (!std::isnan(table.verdicts[i].pGood))
                    byName[table[i].probe.name].push_back(i);
            for (const auto& [name, spots] : byName)
                add(table, spots);
        }
    }
    void add(const SpotTable& table, std::span<const std::size_t> spots) {
        std::vector<float> snrs, nets;
        for (const std::size_t i : spots) {
            snrs.push_back(table[i].features.bestSnr());
            nets.push_back(table[i].signal[table.channels.front()].net());
        }
        if (spots.size() < 3 || median(snrs) <= 10)
            return;
        const float usual = median(nets);
        for (std::size_t k = 0; k < spots.size(); ++k)
            (nets[k] > 2 * usual || nets[k] < usual / 2 ? ofStrays : ofOthers)
                .push_back(table.verdicts[spots[k]].pGood);
    }
    [[nodiscard]] double auc() const {
        Moments lower;
        for (const float stray : ofStrays)
            for (const float other : ofOthers)
                lower.add(stray == other ? 0.5 : stray < other);
        return lower.mean();
    }
    [[nodiscard]] double othersCalledBad() const {
        return 1.0 * std::ranges::count_if(ofOthers, [](float p) { return p < 0.5F; }) / ofOthers.size();
    }
};

TEST(Replicates, TheShippedModelPicksOutStraysOnPeptideSlidesItHasNotSeen) {
    SKIP_WITHOUT_SHARED_DATA();
    Strays strays;
    strays.add(peptideSlides({"feb24", "feb44"}));
    strays.add(peptideSlides({"mar36", "mar47", "mar57"}));
    std::cout << strays.ofStrays.size() << " strays, " << strays.ofOthers.size() << " others: AUC "
              << strays.auc() << ", others called bad " << strays.othersCalledBad() << '\n';
    EXPECT_GE(strays.auc(), 0.8);
    EXPECT_LE(strays.othersCalledBad(), 0.03);
}

TEST(Replicates, TeachAModelAndLeaveTheExpertsTheirSay) {
    SKIP_WITHOUT_SHARED_DATA();
    Model untaught = defaultModel();
    for (Node& node : untaught.agreement->nodes)
        node.bad = node.good;
    const Model taught =
        withReplicates(untaught, examplesFromReplicates(peptideSlides({"mar32", "mar38", "mar40", "mar44"})));
    EXPECT_NEAR(taught.network()->worth().good, untaught.network()->worth().good, 1);
    EXPECT_NEAR(taught.network()->worth().bad, untaught.network()->worth().bad, 1);
    EXPECT_EQ(parseModel(modelText(taught)).agreement, taught.agreement);

    Project others = peptideSlides({"mar36", "mar47", "mar57"});
    Strays before, after;
    others.model = untaught;
    before.add(others);
    others.model = taught;
    after.add(others);
    std::cout << "AUC from " << before.auc() << " to " << after.auc() << "; others called bad "
              << after.othersCalledBad() << '\n';
    EXPECT_GT(after.auc(), before.auc() + 0.05);
    EXPECT_LE(after.othersCalledBad(), 0.03);
}

TEST(Replicates, NeitherThrowOutRealChangeNorAddFalseCalls) {
    const SimulatedExperiment experiment = simulateExperiment({.spots = 9216, .seed = 41});
    Project project = measuredProject(experiment);
    const auto countCalls = [&] {
        std::map<std::string, Spike> spikes;
        for (const PlantedGene& gene : experiment.genes)
            spikes[gene.id] = gene.spike;
        const GeneTable table = analysed(project).calls[0].table;
        std::map<bool, int> called; // By whether it changes.
        for (const std::size_t gene : table.list({}))
            ++called[spikes[table.genes[gene].probe.id] != Spike::None];
        return called;
    };
    auto before = countCalls();
    project.model = withReplicates(project.model, examplesFromReplicates(project));
    EXPECT_NE(project.model, defaultModel());
    auto after = countCalls();
    EXPECT_GE(after[true], before[true] - 1);
    EXPECT_LE(after[false], before[false]);
}

TEST(Replicates, ASlideWithoutAnySaysSo) {
    const OtherSlide slide = drawOtherSlide(1);
    EXPECT_THAT(errorOf([&] {
                    static_cast<void>(examplesFromReplicates(measuredProject(slide.scan, slide.layout)));
                }),
                testing::HasSubstr("two or more replicates"));
}

TEST(OtherSlides, AreJudgedRightAfterThePapersNumberOfLabels) {
    const OtherSlide first = drawOtherSlide(11), second = drawOtherSlide(12);
    Project project = measuredProject(first.scan, first.layout);
    int good = 97, bad = 58;
    for (std::size_t i = 0; i < first.spots.size(); ++i)
        if (const bool isDamaged = first.spots[i].isDamaged; (isDamaged ? bad : good)-- > 0)
            project.slides[0].opinions.merge(i, {isDamaged ? Grade::Bad : Grade::Good});
    Project other = measuredProject(second.scan, second.layout);
    other.model = judge(project).model;
    EXPECT_EQ(other.model.labelCount, 155);
    const SpotTable table = judge(other).tables[0];
    std::map<bool, Moments> right;
    for (std::size_t i = 0; i < table.size(); ++i)
        right[second.spots[i].isDamaged].add((table.verdicts[i].status == Status::Bad) ==
                                             second.spots[i].isDamaged);
    std::cout << "damage caught " << right[true].mean() << ", sound kept " << right[false].mean() << '\n';
    EXPECT_GE((right[true].mean() + right[false].mean()) / 2, 0.97);
}

} // namespace
} // namespace spotcheck::test
