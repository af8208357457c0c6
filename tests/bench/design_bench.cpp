// The default calls beside those of limma. Their counters matter, not their times.
#include "core/base/parallel.h"
#include "tests/bench/timing.h"
#include "tests/support/designs.h"

#include <atomic>

namespace spotcheck::test {
namespace {

Tally sumOf(std::span<const Tally> tallies) {
    Tally sum;
    for (const Tally& tally : tallies)
        sum += tally;
    return sum;
}

void reportTallies(benchmark::State& state, const Tally& ours, const Tally& limma) {
    state.counters["true"] = ours.trueCalls;
    state.counters["% false"] = 100 * ours.falseShare();
    if (limma.trueCalls > 0) {
        state.counters["limma true"] = limma.trueCalls;
        state.counters["limma % false"] = 100 * limma.falseShare();
    }
}

void designCalls(benchmark::State& state) {
    constexpr int runs = 20;
    const auto kind = static_cast<DesignKind>(state.range());
    const bool limmaHasAModel = kind != DesignKind::TechnicalReplicates && kind != DesignKind::ReusedSamples;
    state.SetLabel(std::string(nameOf(kind)));
    std::vector<Tally> each(runs), limmaEach(runs);
    std::atomic<std::size_t> planted = 0;
    while (state.KeepRunning())
        parallelFor(runs, [&](std::size_t run) {
            const KnownExperiment experiment = plantedDesign(kind, {.seed = freshSeed()});
            planted += experiment.changed.size();
            each[run] = tallyOf(experiment);
            if (limmaHasAModel && hasLimma())
                limmaEach[run] = limmaTallyOf(experiment, crossingColumnOf(kind));
        });
    reportTallies(state, sumOf(each), sumOf(limmaEach));
    state.counters["planted"] = static_cast<double>(planted);
}
BENCHMARK(designCalls)->DenseRange(0, 7)->Iterations(1);

void designWithNothingPlanted(benchmark::State& state) {
    constexpr int runs = 200;
    const auto kind = static_cast<DesignKind>(state.range());
    state.SetLabel(std::string(nameOf(kind)));
    std::atomic<int> withCalls = 0;
    while (state.KeepRunning())
        parallelFor(runs, [&](std::size_t) {
            withCalls +=
                tallyOf(plantedDesign(kind, {.changedShare = 0, .seed = freshSeed()})).falseCalls > 0 ? 1 : 0;
        });
    state.counters["% of runs with a call"] = 100.0 * withCalls / runs;
}
BENCHMARK(designWithNothingPlanted)->DenseRange(0, 7)->Iterations(1);

std::vector<PlantedSlide> alikeSlides(std::string_view name) {
    if (name != "self-self")
        return sharedSlides("experiments/apoai/targets.txt", name);
    std::vector<PlantedSlide> slides = sharedSlides("experiments/selfself/pair1.txt");
    std::ranges::copy(sharedSlides("experiments/selfself/pair2.txt"), std::back_inserter(slides));
    return slides;
}

/// Some of those slides' controls do differ.
std::set<std::string> selfSelfControls(const PlantedSlide& slide) {
    std::set<std::string> ids;
    for (const Record& spot : recordsOf(shared("experiments/selfself/slide1352.tsv.gz")))
        if (spot.at("Group") != "gene") {
            const Position position{std::stoi(spot.at("Block")), std::stoi(spot.at("Row")),
                                    std::stoi(spot.at("Column"))};
            ids.insert(slide.table[slide.table.find(position).value()].probe.id);
        }
    return ids;
}

/// The arguments are the slides in each group, and which real slides they are drawn from.
void designSplits(benchmark::State& state) {
    constexpr int runs = 60;
    if (!exists(shared()))
        return state.SkipWithError("../shared/data is not there");
    const char* sample = std::array{"control", "knockout", "self-self"}.at(state.range(1));
    state.SetLabel(sample);
    const std::vector<PlantedSlide> slides = alikeSlides(sample);
    const std::set<std::string> controls =
        std::string_view(sample) == "self-self" ? selfSelfControls(slides.front()) : std::set<std::string>();
    std::vector<Tally> each(runs), limmaEach(runs);
    while (state.KeepRunning())
        parallelFor(runs, [&](std::size_t run) {
            KnownExperiment experiment =
                splitAndPlanted(slides, static_cast<int>(state.range(0)), freshSeed());
            experiment.unknown = controls;
            each[run] = tallyOf(experiment);
            if (hasLimma())
                limmaEach[run] = limmaTallyOf(experiment);
        });
    reportTallies(state, sumOf(each), sumOf(limmaEach));
}
BENCHMARK(designSplits)->ArgsProduct({{2, 3}, {0, 1}})->Args({2, 2})->Iterations(1);

} // namespace
} // namespace spotcheck::test
