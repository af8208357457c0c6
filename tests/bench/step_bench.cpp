// Single steps beside their peers.
#include "core/base/parallel.h"
#include "core/base/random.h"
#include "core/explore/clustering.h"
#include "core/explore/likeness.h"
#include "core/formats/images/scan_reader.h"
#include "core/formats/tables/spot_reader.h"
#include "core/measure/cell_fits.h"
#include "core/normalise/between_intensities.h"
#include "core/normalise/quantiles.h"
#include "core/pipeline/load_slides.h"
#include "tests/bench/timing.h"
#include "tests/support/gsl_fit.h"
#include "tests/support/jags.h"
#include "tests/support/slides.h"

namespace spotcheck::test {
namespace {

void compareFits(benchmark::State& state, const Cells& cells) {
    const double gsl = fastestOf(2, [&] { benchmark::DoNotOptimize(fitWithGsl(cells)); });
    report(state, [&] { benchmark::DoNotOptimize(fitGaussians(cells)); }, "x GSL", gsl);
}

void stepFitApoaiCells(benchmark::State& state) {
    if (!exists(shared()))
        return state.SkipWithError("../shared/data is not there");
    const Slide slide = loadSlides(std::array{Target{apoaiSource()}}).slides.front();
    Notes notes;
    compareFits(state, cutCells(readScan(slide.source, notes).images[Dye::Cy3].image, *slide.grid,
                                Layout::of(*slide.source.setup.shape).probes));
}
TIMED(stepFitApoaiCells);

void stepFitSimulatedCells(benchmark::State& state) {
    const SimulatedExperiment experiment =
        simulateExperiment({.seed = freshSeed(), .style = {.pitchPx = 19}});
    compareFits(state, cutCells(experiment.slides[0].scan.images[Dye::Cy3].image, experiment.slides[0].grid,
                                experiment.layout.probes));
}
TIMED(stepFitSimulatedCells);

/// Times our step beside a script that prints its own time, if that can be run.
template <class Work>
void compare(benchmark::State& state, const Work& work, const char* peer, const Outcome& script) {
    report(state, work, script.status == 0 ? peer : nullptr, parseNumber(trimmed(script.out)).value_or(0));
    if (script.status != 0)
        state.SetLabel("the peer is not installed: see docs/benchmarks.md");
}

/// Four GPRs of state.range() spots, and limma's time for a step on them.
struct Tables {
    TempFolder folder;
    Experiment experiment;
    Outcome limma;

    Tables(const benchmark::State& state, const char* step) {
        Arguments arguments{sourceFolder() / "tests/bench/steps.R", step};
        const Project project =
            loadSlides(readTargets(writeGprs(folder, static_cast<int>(state.range()), 4)));
        for (const Slide& slide : project.slides) {
            experiment.push_back(
                {slide.source.file, project.sheet.arrays[experiment.size()].hybridisation, slide.table});
            arguments.push_back(slide.source.file);
        }
        limma = runProgram("Rscript", arguments);
    }
    [[nodiscard]] std::vector<ArrayValues> ratios(const NormaliseOptions& options) const {
        Notes notes;
        return normalise(experiment, options, notes).values;
    }
};

void stepReadGpr(benchmark::State& state) {
    const Tables tables(state, "read");
    compare(
        state, [&] { benchmark::DoNotOptimize(readSpotTable(tables.folder / "0.gpr")); }, "x limma",
        tables.limma);
}
SIZED(stepReadGpr);

void stepLoess(benchmark::State& state) {
    const Tables tables(state, "loess");
    compare(state, [&] { benchmark::DoNotOptimize(tables.ratios({})); }, "x limma", tables.limma);
}
SIZED(stepLoess);

void stepNormexp(benchmark::State& state) {
    const Tables tables(state, "normexp");
    compare(
        state,
        [&] { benchmark::DoNotOptimize(tables.ratios({BackgroundCorrection::Normexp, WithinSlides::None})); },
        "x limma", tables.limma);
}
SIZED(stepNormexp);

void stepModeratedT(benchmark::State& state) {
    const Tables tables(state, "t");
    std::vector<ArrayValues> ratios = tables.ratios({});
    const CallOptions options{.filter = Filter::ModeratedT};
    Notes notes;
    const Matrix matrix = buildMatrix(tables.experiment, ratios, options.groupBy, options.outliers, notes);
    const CallInput input{tables.experiment, ratios, matrix};
    Calls calls = callGenes(input, options, notes).front();
    compare(state, [&] { scoreGenes(input, calls, notes); }, "x limma", tables.limma);
}
SIZED(stepModeratedT);

/// Log intensities on 100 arrays, and R's time for a step on them.
struct Intensities {
    static constexpr std::size_t arrays = 100;
    ValueTable table;
    Outcome inR;

    Intensities(const benchmark::State& state, const char* step)
        : table{static_cast<std::size_t>(state.range()), arrays} {
        Random random(freshSeed());
        for (std::size_t gene = 0; gene < table.rows; ++gene) {
            const double level = 10 + random.normal(1.5);
            for (std::size_t array = 0; array < arrays; ++array)
                table.values.push_back(static_cast<float>(level + random.normal(0.3)));
        }
        const TempFolder folder;
        const Path file = folder.write("values", {reinterpret_cast<const char*>(table.values.data()),
                                                  std::span(table.values).size_bytes()});
        inR = runProgram("Rscript", {sourceFolder() / "tests/bench/matrix.R", step, file,
                                     std::to_string(table.rows), std::to_string(arrays)});
    }
};

void stepQuantiles(benchmark::State& state) {
    const Intensities data(state, "quantile");
    const ValueTable byArray = data.table.transposed();
    const auto equalise = [&] {
        std::vector<QuantileColumn> columns(byArray.rows);
        for (std::size_t array = 0; array < byArray.rows; ++array) {
            columns[array].values.assign_range(byArray.row(array));
            columns[array].weighs.assign(byArray.columns, true);
        }
        equaliseQuantiles(columns);
    };
    compare(state, equalise, "x limma", data.inR);
}
TIMED(stepQuantiles)->Arg(2000)->Arg(20'000);

void stepCyclicLoess(benchmark::State& state) {
    const Intensities data(state, "loess");
    const SpotTable layout =
        plantedSlides(swapDesign(1, 0), {.genes = static_cast<int>(data.table.rows)}).front().table;
    const Experiment experiment(Intensities::arrays, {.spots = layout});
    std::vector<ArrayValues> raw(Intensities::arrays, ArrayValues(layout.size()));
    for (std::size_t array = 0; array < raw.size(); ++array)
        for (std::size_t gene = 0; gene < layout.size(); ++gene) {
            raw[array][gene].value = data.table.row(gene)[array];
            raw[array][gene].use = Use::Counts;
        }
    const auto normalise = [&] {
        std::vector<ArrayValues> values = raw;
        applyCyclicLoess(experiment, values);
    };
    compare(state, normalise, "x limma", data.inR);
}
TIMED(stepCyclicLoess)->Arg(2000)->Arg(20'000);

void stepPca(benchmark::State& state) {
    const Intensities data(state, "pca");
    compare(state, [&] { benchmark::DoNotOptimize(principalComponents(data.table, 4)); }, "x R", data.inR);
}
TIMED(stepPca)->Arg(2000)->Arg(20'000);

void stepClustering(benchmark::State& state) {
    const Intensities data(state, "cluster");
    compare(state, [&] { benchmark::DoNotOptimize(clusterRows(data.table)); }, "x R", data.inR);
}
TIMED(stepClustering)->Arg(200)->Arg(2000);

void stepFsSurfaces(benchmark::State& state) {
    const TempFolder folder;
    const Project project = loadSlides(readTargets(writeGprs(folder, static_cast<int>(state.range()), 2)));
    const RankSpace space = analysed(project).calls.front().rankSpaces.front();
    const auto write = [&](const char* name, std::span<const RankPoint> points) {
        return folder.write(name, {reinterpret_cast<const char*>(points.data()), points.size_bytes()});
    };
    compare(
        state, [&] { benchmark::DoNotOptimize(noiseColumns(space.noise, space.points)); }, "x SciPy",
        runProgram("/usr/bin/python3", {sourceFolder() / "tests/bench/fs.py", write("noise", space.noise),
                                        write("places", space.points)}));
}
TIMED(stepFsSurfaces)->Arg(7600)->Arg(76'800)->Arg(768'000);

/// Effective samples a second on one core, for the median gene and for the slowest shared quantity.
void stepIntegratedModel(benchmark::State& state) {
    const IntegratedData data = drawnFromModel(5000, freshSeed());
    const auto jags = fitWithJags(data, 400, 1000);
    IntegratedFit fit;
    limitThreads(1);
    const double seconds = fastestOf(2, [&] { fit = fitIntegrated(data, {}); });
    limitThreads(0);
    while (state.KeepRunning())
        state.SetIterationTime(seconds);
    if (jags.empty())
        return state.SetLabel("install r-cran-rjags for the peer");
    const auto theirs = [&](const std::string& name) {
        return std::stod(jags.at(name).at("effective")) / std::stod(jags.at(name).at("seconds"));
    };
    std::array<std::vector<double>, 2> genes, shared;
    for (const GenePosterior& gene : fit.genes) {
        genes[0].push_back(gene.change.effectiveSamples / seconds);
        genes[1].push_back(theirs("change[" + std::to_string(genes[0].size()) + "]"));
    }
    for (const char* name : sharedInJags) {
        shared[0].push_back(fit.shared[shared[0].size()].effectiveSamples / seconds);
        shared[1].push_back(theirs(name));
    }
    state.counters["genes x JAGS"] = median(genes[0]) / median(genes[1]);
    state.counters["slowest x JAGS"] = std::ranges::min(shared[0]) / std::ranges::min(shared[1]);
}
TIMED(stepIntegratedModel);

} // namespace
} // namespace spotcheck::test
