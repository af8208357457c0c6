#include "core/io/scan_reader.h"
#include "core/measure/cell_fits.h"
#include "core/project/load_slides.h"
#include "core/simulate/simulation_files.h"
#include "tests/bench/timing.h"
#include "tests/support/files.h"
#include "tests/support/gsl_fit.h"
#include "tests/support/slides.h"

namespace spotcheck::test {
namespace {

void compareFits(benchmark::State& state, const Cells& cells) {
    const double gsl = fastestOf(2, [&] { benchmark::DoNotOptimize(fitWithGsl(cells)); });
    report(
        state, [&] { benchmark::DoNotOptimize(fitGaussians(cells)); }, "x GSL", gsl);
}

void fitApoaiCellsOnOneCore(benchmark::State& state) {
    if (!exists(shared()))
        return state.SkipWithError("../shared/data is not there");
    const ProjectSlide slide = loadSlides(std::array{Target{apoaiSource()}}).front();
    Notes notes;
    compareFits(state, cutCells(readScan(slide.source, notes).channels.cy3.image, *slide.grid,
                                Layout::of(*slide.source.setup.shape).probes));
}
TIMED(fitApoaiCellsOnOneCore);

void fitSimulatedCellsOnOneCore(benchmark::State& state) {
    const SimulatedExperiment experiment =
        simulateExperiment({.seed = freshSeed(), .style = {.pitchPx = 19}});
    compareFits(state, cutCells(experiment.slides[0].scan.channels.cy3.image, experiment.slides[0].grid,
                                experiment.layout.probes));
}
TIMED(fitSimulatedCellsOnOneCore);

void run(const std::vector<std::string>& arguments) {
    if (const Outcome outcome = runSpotcheck(arguments); outcome.status != 0)
        throw std::runtime_error(outcome.err);
}

/// The peer is GSL doing the fits alone, timed on a sample of the cells.
void measureFileToFile(benchmark::State& state) {
    const TempFolder folder;
    const SimulatedExperiment experiment =
        simulateExperiment({.spots = static_cast<int>(state.range()), .seed = freshSeed()});
    const SimulationFiles files = writeSimulation(experiment, folder.path());
    const std::span probes = experiment.layout.probes;
    const Cells sample =
        cutCells(experiment.slides[0].scan.channels.cy3.image, experiment.slides[0].grid, probes.first(4000));
    const double gsl = fastestOf(1, [&] { benchmark::DoNotOptimize(fitWithGsl(sample)); }) * 2 *
                       probes.size() / sample.count();
    report(
        state,
        [&] {
            run({"measure", "--cy3", folder / "slide1_cy3.tif", "--cy5", folder / "slide1_cy5.tif", "--gal",
                 files.gal, "-o", folder / "spots.tsv"});
        },
        "x GSL's fits", gsl);
}
TIMED(measureFileToFile)->Arg(4000)->Arg(40'000)->Arg(400'000);

void analyseApoaiTables(benchmark::State& state) {
    if (!exists(shared()))
        return state.SkipWithError("../shared/data is not there");
    const TempFolder folder;
    const Path targets = shared("experiments/apoai/targets.txt");
    bool hasLimma = true;
    const double limma = fastestOf(2, [&] {
        hasLimma =
            runProgram("Rscript", {sourceFolder() / "tests/bench/apoai.R", targets, folder.path()}).status ==
            0;
    });
    report(
        state,
        [&] {
            run({"analyse", targets, "--group-by", "spot", "-o", folder / "out"});
        },
        hasLimma ? "x limma" : nullptr, limma);
    if (!hasLimma)
        state.SetLabel("install r-bioc-limma for the peer");
}
TIMED(analyseApoaiTables);

} // namespace
} // namespace spotcheck::test
