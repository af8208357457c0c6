// Checks that take too long for the tests. Their counters matter, not their times.
#include "core/base/parallel.h"
#include "core/base/text.h"
#include "core/measure/measure_spots.h"
#include "tests/bench/timing.h"
#include "tests/support/grids.h"
#include "tests/support/naming.h"

namespace spotcheck::test {
namespace {

void gridRandomLayouts(benchmark::State& state) {
    const bool layoutGiven = state.range() != 0;
    state.SetLabel(layoutGiven ? "layout given" : "no layout");
    const std::uint64_t firstSeed = freshSeed();
    while (state.KeepRunning()) {
        const GridScore score = scoreGridding(firstSeed, 200, layoutGiven);
        state.counters = {{"% placed", 100 * score.placed / score.spots},
                          {"blocks", score.blocks},
                          {"doubtful", score.doubtfulBlocks},
                          {"wrong in silence", score.silentlyWrongBlocks}};
    }
}
BENCHMARK(gridRandomLayouts)->Arg(1)->Arg(0)->Iterations(1);

void nameRandomLayouts(benchmark::State& state) {
    const std::uint64_t firstSeed = freshSeed();
    state.SetLabel("from seed " + std::to_string(firstSeed));
    while (state.KeepRunning()) {
        const NamingScore score = scoreNaming(firstSeed, 1000);
        state.counters = {{"sound", score.sound},
                          {"sound in doubt", score.soundInDoubt},
                          {"mistaken", score.mistaken},
                          {"put right", score.mistakenPutRight},
                          {"wrong in silence", static_cast<double>(score.silentlyWrong.size())}};
    }
}
BENCHMARK(nameRandomLayouts)->Iterations(1);

/// Over 40 styles of slide, on sound spots and on those with dust.
void ratioErrorBySegmentation(benchmark::State& state) {
    const MeasureOptions options{static_cast<Segmentation>(state.range(0)),
                                 static_cast<Summary>(state.range(1))};
    state.SetLabel(std::string(nameOf(options.segmentation)).append(", ").append(nameOf(options.summary)));
    const LayoutShape shape{{2, 2}, {16, 16}};
    std::vector<double> sound(40), dusty(sound.size());
    while (state.KeepRunning())
        parallelFor(sound.size(), [&](std::size_t seed) {
            const SimulatedSlide slide = randomSlide(shape, randomStyle(seed), seed);
            const SpotTable table = measureSpots(slide.scan, slide.grid, Layout::of(shape).probes, options);
            sound[seed] = ratioErrorLog2(table, slide);
            dusty[seed] = ratioErrorLog2(table, slide, Damage::Dust);
        });
    state.counters = {{"RMS log2, sound", mean(sound)}, {"RMS log2, dusty", mean(dusty)}};
}
BENCHMARK(ratioErrorBySegmentation)->ArgsProduct({{0, 1, 2, 3}, {0, 1, 2}})->Iterations(1);

} // namespace
} // namespace spotcheck::test
