#include "core/base/random.h"
#include "core/formats/annotation/known_genes.h"
#include "core/stats/sweep.h"
#include "tests/support/files.h"
#include "tests/support/slides.h"

#include <gmock/gmock.h>

namespace spotcheck::test {
namespace {

Sweep sweepOf(const Project& project, const KnownGenes& known) {
    const Analysis analysis = analysed(project);
    return sweepFilters(analysis.callInput(), analysis.calls.front(), {}, known);
}

/// The integrated model takes part only where it is the project's filter.
Sweep sweepOfAll(Project project, const KnownGenes& known) {
    project.settings.call.filter = Filter::Integrated;
    return sweepOf(project, known);
}

/// The counts of each filter at its default threshold, printed for docs/benchmarks.md.
std::map<std::string, CallCounts> countsOf(const std::vector<Sweep>& sweeps) {
    std::map<std::string, CallCounts> counts;
    for (const Sweep& sweep : sweeps)
        for (const FilterSweep& filter : sweep.filters) {
            counts[filter.name()].positivesFound += filter.atThresholds.positivesFound;
            counts[filter.name()].falseCalls += filter.atThresholds.falseCalls;
        }
    for (const auto& [name, own] : counts)
        std::cout << name << ": " << own.positivesFound << " found, " << own.falseCalls << " false\n";
    return counts;
}

KnownGenes yeastGenes() {
    KnownGenes known;
    for (const Record& spot : recordsOf(shared("experiments/selfself/slide1352.tsv.gz")))
        if (spot.at("Group") == "gene")
            known[spot.at("ID")] = Truth::Negative;
    return known;
}

Project selfSelfPair(int pair) {
    return sharedProject("experiments/selfself/pair" + std::to_string(pair) + ".txt");
}

TEST(Sweep, CountsEqualThoseOfEachFilterRunAlone) {
    PlantedProject project{
        plantedSlides(swapDesign(2, 2), {.genes = 1000, .changed = 40, .log2Change = 0.6, .dyeBiasSd = 0.1})};
    KnownGenes known;
    for (int gene = 0; gene < 40; ++gene)
        known["g" + std::to_string(gene)] = Truth::Positive;
    const Sweep sweep = sweepOf(project.whole(), known);
    EXPECT_TRUE(sweep.negativesAssumed);
    EXPECT_EQ(sweep.negatives, 960);
    ASSERT_EQ(sweep.filters.size(), namesOf(Filter{}).size() - 1); // All but above-controls.
    for (const FilterSweep& filter : sweep.filters) {
        project.settings.call = {.filter = filter.filter, .cutoffForFs = filter.withCutoff};
        const GeneTable table = analysed(project).calls.front().table;
        for (const CallCounts& counts : filter.byN.empty() ? std::vector{filter.atThresholds} : filter.byN) {
            const std::vector<std::size_t> called = table.list({.n = counts.n});
            EXPECT_EQ(counts.called, std::ssize(called)) << filter.name();
            EXPECT_EQ(counts.falseCalls,
                      std::ranges::count_if(called, [](std::size_t gene) { return gene >= 40; }));
        }
        EXPECT_GT(filter.roc.area, 0.85) << filter.name();
    }
    EXPECT_EQ(sweep.filters[0].byN.front().n, 2);
    EXPECT_EQ(sweep.filters[0].byN.back().n, 6);
}

TEST(Roc, ItsAreaIsTheShareOfPairsInOrderWithTiesAsHalves) {
    EXPECT_DOUBLE_EQ(rocOf({{3, true}, {2, true}, {2, false}, {1, false}, {0, true}}).area, 3.5 / 6);
}

TEST(KnownAnswers, SelfSelfPairsGiveNoGene) {
    SKIP_WITHOUT_SHARED_DATA();
    const auto counts =
        countsOf({sweepOfAll(selfSelfPair(1), yeastGenes()), sweepOfAll(selfSelfPair(2), yeastGenes())});
    for (const char* filter : {"fs-mean", "fs", "mash"})
        EXPECT_EQ(counts.at(filter).falseCalls, 0) << filter;
}

TEST(KnownAnswers, FsMeanFindsDoubledGenesInSelfSelfPairs) {
    SKIP_WITHOUT_SHARED_DATA();
    std::vector<Sweep> sweeps;
    for (const int pair : {1, 2}) {
        KnownGenes known = yeastGenes();
        std::vector<std::string> ids;
        for (const auto& [id, truth] : known)
            ids.push_back(id);
        Random(pair).shuffle(ids);
        for (const std::string& id : std::span(ids).first(64))
            known[id] = Truth::Positive;
        Project project = selfSelfPair(pair);
        for (Slide& slide : project.slides) {
            const Array& array = project.sheet.arrays[project.sheet.rowsOf(slide.id).front()];
            std::vector<Spot> spots = *slide.table.spots;
            for (Spot& spot : spots)
                if (const auto found = known.find(spot.probe.id);
                    found != known.end() && found->second == Truth::Positive) {
                    Signal& signal =
                        spot.signal[array.hybridisation.samples.cy5 == "B" ? Dye::Cy5 : Dye::Cy3];
                    signal.foreground += signal.foreground - signal.background;
                }
            slide.table.spots = std::make_shared<std::vector<Spot>>(std::move(spots));
        }
        sweeps.push_back(sweepOfAll(project, known));
    }
    EXPECT_GE(countsOf(sweeps).at("fs-mean").positivesFound, 100);
}

TEST(KnownAnswers, FsFindsEveryHivPositiveAndNoNegative) {
    SKIP_WITHOUT_SHARED_DATA();
    const auto counts = countsOf({sweepOfAll(sharedProject("experiments/hiv/targets.txt"),
                                             readKnownGenes(shared("experiments/hiv/truth.tsv")))});
    for (const char* filter : {"fs-mean", "fs"}) {
        EXPECT_EQ(counts.at(filter).positivesFound, 13);
        EXPECT_EQ(counts.at(filter).falseCalls, 0);
    }
}

TEST(KnownAnswers, FourSelfSelfSlidesTakenAsUnswappedGiveNoGene) {
    SKIP_WITHOUT_SHARED_DATA();
    PlantedProject unswapped;
    for (const int pair : {1, 2})
        for (const Slide& slide : selfSelfPair(pair).slides) {
            unswapped.slides.push_back({slide, {{"A", "B"}}});
        }
    const Project project = unswapped.whole();
    EXPECT_EQ(analysed(project).calls.front().table.filter, Filter::WeightedT);
    EXPECT_EQ(countsOf({sweepOfAll(project, yeastGenes())}).at("moderated-t").falseCalls, 0);
}

} // namespace
} // namespace spotcheck::test
