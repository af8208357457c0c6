// Each subcommand as a whole process, on small, usual and ten-times-usual inputs.
#include "core/base/random.h"
#include "core/measure/cell_fits.h"
#include "core/simulate/simulation_files.h"
#include "tests/bench/timing.h"
#include "tests/support/designs.h"
#include "tests/support/files.h"
#include "tests/support/gsl_fit.h"

#include <sstream>

namespace spotcheck::test {
namespace {

struct Cost {
    double wallS = 1e18, cpuS = 1e18, peakMb = 0;
};

/// The least of three runs.
Cost costOf(const Arguments& arguments, const Path& cache = {}) {
    const TempFolder folder;
    Arguments timed{"-f", "%U %S %M", "-o", folder / "cost", spotcheckFile()};
    timed.insert(timed.end(), arguments.begin(), arguments.end());
    Cost cost;
    for (int run = 0; run < 3; ++run) {
        // Replacing a file makes the file system wait for the disk.
        if (const Path output = *++std::ranges::find(arguments, "-o");
            output.has_extension() || output.filename() == "out")
            remove_all(output);
        cost.wallS =
            std::min(cost.wallS, fastestOf(1, [&] {
                         if (const Outcome outcome = runProgram("time", timed, cache); outcome.status != 0)
                             throw std::runtime_error(outcome.err);
                     }));
        double user = 0, system = 0, peakKb = 0;
        std::istringstream(bytesOf(folder / "cost")) >> user >> system >> peakKb;
        cost = {cost.wallS, std::min(cost.cpuS, user + system), peakKb / 1024};
    }
    return cost;
}

Cost timeCommand(benchmark::State& state, const Arguments& arguments) {
    const Cost cost = costOf(arguments);
    while (state.KeepRunning())
        state.SetIterationTime(cost.wallS);
    state.counters["peak MB"] = cost.peakMb;
    return cost;
}

/// A simulated dye swap on disk, with state.range() spots on each slide.
struct Slides {
    TempFolder folder;
    SimulatedExperiment experiment;
    SimulationFiles files = writeSimulation(experiment, folder.path());

    Slides(int spots, const SlideStyle& style)
        : experiment(simulateExperiment({.spots = spots, .seed = freshSeed(), .style = style})) {}
    explicit Slides(const benchmark::State& state, const SlideStyle& style = {})
        : Slides(static_cast<int>(state.range()), style) {}

    [[nodiscard]] Arguments measuring(int slide, const std::string& output) const {
        const std::string stem = folder / ("slide" + std::to_string(slide));
        return {"measure", "--cy3", stem + "_cy3.tif", "--cy5", stem + "_cy5.tif", "--gal",
                files.gal, "-o",    folder / output};
    }
    /// Its first slide's table, with every twentieth spot labelled as it was planted, up to 400.
    [[nodiscard]] Path labelled() const {
        runSpotcheck(measuring(1, "spots.tsv"));
        std::string text;
        std::istringstream lines(bytesOf(folder / "spots.tsv"));
        std::size_t row = 0;
        for (std::string line; std::getline(lines, line); ++row) {
            if (row == 0)
                line.replace(line.find("\tlabel\t"), 7, "\tunused\t").append("\tlabel");
            else if (row % 20 == 0 && row <= 8000)
                line += experiment.slides[0].spots[row - 1].damage == Damage::None ? "\tgood" : "\tbad";
            else
                line += "\tNA";
            text += line + '\n';
        }
        return folder.write("labelled.tsv", text);
    }
};

/// The peer is GSL doing the fits alone, timed on a sample of the cells. The second argument is the pitch.
void commandMeasure(benchmark::State& state) {
    const Slides slides(state, {.pitchPx = static_cast<double>(state.range(1))});
    const SimulatedSlide& slide = slides.experiment.slides[0];
    const std::span probes = slides.experiment.layout.probes;
    const Cells sample = cutCells(slide.scan.images[Dye::Cy3].image, slide.grid, probes.first(2000));
    const double gsl = fastestOf(1, [&] { benchmark::DoNotOptimize(fitWithGsl(sample)); }) * 2 *
                       probes.size() / sample.count();
    Arguments arguments = slides.measuring(1, "spots.tsv");
    const Cost cost = timeCommand(state, arguments);
    arguments.insert(arguments.end(), {"--threads", "1"});
    state.counters["CPU x GSL"] = gsl / cost.cpuS;
    state.counters["x one thread"] = costOf(arguments).wallS / cost.wallS;
    state.counters["allowed MB"] = 100 + 3.0 * 2 * slide.scan.images[Dye::Cy3].image.byteCount() / (1 << 20);
}
TIMED(commandMeasure)->Args({4000, 16})->Args({40'000, 16})->Args({400'000, 16})->Args({40'000, 50});

/// Against our own CPU time for each spot on a square slide of 40,000.
void commandMeasureHexagonal(benchmark::State& state) {
    constexpr int usualSpots = 40'000;
    const double usualS = costOf(Slides(usualSpots, {}).measuring(1, "spots.tsv")).cpuS;
    const Slides slides(state, {.rowPitchRatio = 0.87, .stagger = {.oddRows = 0.5}});
    const Cost cost = timeCommand(state, slides.measuring(1, "spots.tsv"));
    state.counters["x time for each spot"] =
        cost.cpuS / static_cast<double>(state.range()) / (usualS / usualSpots);
}
TIMED(commandMeasureHexagonal)->Arg(100'000)->Arg(1'000'000);

void commandAnalyseScans(benchmark::State& state) {
    const Slides slides(state);
    const Arguments arguments{"analyse", slides.files.targets, "--gal", slides.files.gal,
                              "-o",      slides.folder / "out"};
    timeCommand(state, arguments);
    state.counters["again s"] = costOf(arguments, slides.folder / "cache").wallS;
}
SIZED(commandAnalyseScans);

/// The second argument is the number of slides.
void commandAnalyseTables(benchmark::State& state) {
    const TempFolder folder;
    timeCommand(state, {"analyse",
                        writeGprs(folder, static_cast<int>(state.range(0)), static_cast<int>(state.range(1))),
                        "-o", folder / "out"});
}
TIMED(commandAnalyseTables)
    ->Args({4000, 4})
    ->Args({40'000, 4})
    ->Args({400'000, 4})
    ->Args({20'000, 10})
    ->Args({20'000, 100});

/// The peer is limma's whole process, from the same GPRs to tables of genes and spots.
void compareWithLimma(benchmark::State& state, const Path& targets) {
    const Path folder = targets.parent_path();
    Outcome limma;
    const double limmaS = fastestOf(1, [&] {
        limma = runProgram("Rscript", {sourceFolder() / "tests/bench/cohort.R", targets, folder});
    });
    const Cost cost = timeCommand(state, {"analyse", targets, "--contrast", "B/A", "-o", folder / "out"});
    if (limma.status == 0)
        state.counters["x limma"] = limmaS / cost.wallS;
    else
        state.SetLabel(limma.err);
}

/// The argument is the number of slides for each patient.
void commandAnalyseCohort(benchmark::State& state) {
    const TempFolder folder;
    compareWithLimma(state, writeCohort(folder, 25'600, 12, static_cast<int>(state.range())));
}
TIMED(commandAnalyseCohort)->Arg(1)->Arg(2);

/// The argument is the number of arrays.
void commandAnalyseOneColourCohort(benchmark::State& state) {
    const TempFolder folder;
    compareWithLimma(state, writeOneColourCohort(folder, 10'000, static_cast<int>(state.range())));
}
TIMED(commandAnalyseOneColourCohort)->Arg(10)->Arg(100);

/// 2,000 probes with 3% flagged, on that many slides: over a reference, or with the second argument in a loop
/// in which each sample meets the next on a dye swap.
void commandAnalyseManySlides(benchmark::State& state) {
    const bool isLoop = state.range(1) != 0;
    const auto sampleOf = [&](std::int64_t number) {
        return isLoop ? Message("S{0}", number % (state.range(0) / 2)).text() : number % 2 == 0 ? "S0" : "S1";
    };
    Design design;
    for (std::int64_t slide = 0; slide < state.range(0); ++slide)
        design.push_back(
            isLoop ? PerDye<std::string>{sampleOf(slide / 2 + slide % 2), sampleOf(slide / 2 + 1 - slide % 2)}
                   : PerDye<std::string>{"ref", sampleOf(slide)});
    KnownExperiment experiment{{plantedSlides(design, {.genes = 2000, .seed = freshSeed()})}};
    Random random(freshSeed());
    for (int number = 0; PlantedSlide& slide : experiment.project.slides) {
        slide.source.file = Message("{0}.tsv", number++).text();
        changeSpots(slide, [](Spot& spot, std::size_t) {
            spot.signal[Dye::Cy3].background = spot.signal[Dye::Cy5].background = 0;
        });
        for (Verdict& verdict : slide.table.verdicts)
            verdict.status = random.chance(0.03) ? Status::Bad : Status::Good;
    }
    const TempFolder folder;
    timeCommand(state, {"analyse", experiment.write(folder), "--contrast", "S1/S0", "-o", folder / "out"});
}
TIMED(commandAnalyseManySlides)->Args({400, 0})->Args({250, 1});

/// With the argument, limma runs its best recipe; without, both run the plain one.
void commandAnalyseApoai(benchmark::State& state) {
    if (!exists(shared()))
        return state.SkipWithError("../shared/data is not there");
    const TempFolder folder;
    const Path targets = shared("experiments/apoai/targets.txt");
    const std::string recipe = state.range() != 0 ? "best" : "plain";
    state.SetLabel(recipe);
    bool hasLimma = true;
    const double limma = fastestOf(3, [&] {
        hasLimma =
            runProgram("Rscript", {sourceFolder() / "tests/bench/apoai.R", targets, folder.path(), recipe})
                .status == 0;
    });
    const Cost cost =
        timeCommand(state, {"analyse", targets, "--group-by", "spot", "--filter",
                            recipe == "best" ? "weighted-t" : "moderated-t", "-o", folder / "out"});
    if (hasLimma)
        state.counters["x limma"] = limma / cost.wallS;
}
TIMED(commandAnalyseApoai)->Arg(0)->Arg(1);

void commandConvert(benchmark::State& state) {
    const TempFolder folder;
    writeGprs(folder, static_cast<int>(state.range()), 1);
    timeCommand(state, {"convert", folder / "0.gpr", "-o", folder / "spots.tsv"});
}
SIZED(commandConvert);

void commandCombineScans(benchmark::State& state) {
    const TempFolder folder;
    runSpotcheck({"simulate", "--spots", std::to_string(state.range()), "--scans", "3", "--seed",
                  std::to_string(freshSeed()), "-o", folder.path()});
    Arguments arguments{"combine-scans", "--gal", folder / "layout.gal", "-o", folder / "spots.tsv"};
    for (const Record& scan : recordsOf(folder / "targets.txt"))
        if (scan.at("FileNameCy3").starts_with("slide1"))
            arguments.insert(arguments.end(),
                             {folder / scan.at("FileNameCy3"), folder / scan.at("FileNameCy5")});
    timeCommand(state, arguments);
}
SIZED(commandCombineScans);

void commandTrain(benchmark::State& state) {
    const Slides slides(state);
    timeCommand(state, {"train", slides.labelled(), "-o", slides.folder / "model.json"});
}
SIZED(commandTrain);

void commandEvaluate(benchmark::State& state) {
    const Slides slides(state);
    timeCommand(state, {"evaluate", slides.labelled(), "-o", slides.folder / "classifiers.tsv"});
}
SIZED(commandEvaluate);

/// Against a set of 50 genes for every four genes.
void commandEnrich(benchmark::State& state) {
    const TempFolder folder;
    const auto genes = static_cast<int>(state.range());
    runSpotcheck({"analyse", writeGprs(folder, genes, 2), "-o", folder / "out"});
    std::mt19937 random(freshSeed());
    std::string sets;
    for (int set = 0; set < genes / 4; ++set) {
        sets += "set" + std::to_string(set) + "\tna";
        for (int member = 0; member < 50; ++member)
            sets += "\tg" + std::to_string(random() % genes);
        sets += '\n';
    }
    timeCommand(state, {"enrich", folder / "out/genes.tsv", "--gmt", folder.write("sets.gmt", sets), "-o",
                        folder / "sets.tsv"});
}
SIZED(commandEnrich);

/// One slide as 64 arrays, against the same slide as one.
void commandArrays(benchmark::State& state) {
    const TempFolder folder;
    const SimulationFiles files = writeSimulation(
        simulateSera({.slide = {.spots = static_cast<int>(state.range()), .seed = freshSeed()},
                      .slides = 1,
                      .arrays = 64}),
        folder.path());
    const Cost asMany =
        timeCommand(state, {"analyse", files.targets, "--gal", files.gal, "-o", folder / "out"});
    const Cost asOne = costOf({"analyse", folder.write("one.txt", "FileName\nslide1.tif\n"), "--gal",
                               files.gal, "-o", folder / "out"});
    state.counters["memory x one array"] = asMany.peakMb / asOne.peakMb;
    state.counters["time x one array"] = asMany.wallS / asOne.wallS;
}
SIZED(commandArrays);

/// The peer is limma's whole process, from the same GPRs to a matrix and moderated t.
void commandAnalyseOneColour(benchmark::State& state) {
    const Path targets = shared("experiments/vaccine/targets.txt");
    if (!exists(targets))
        return state.SkipWithError("../shared/data is not there");
    const TempFolder folder;
    const Cost cost = timeCommand(state, {"analyse", targets, "--background", "subtract", "--between",
                                          "quantile", "--contrast", "Post/Pre", "-o", folder / "out"});
    Outcome limma;
    const double limmaS = fastestOf(3, [&] {
        limma = runProgram("Rscript", {sourceFolder() / "tests/app/one_colour.R", targets, "subtract", "0",
                                       "quantile", folder.path()});
    });
    if (limma.status == 0)
        state.counters["x limma"] = limmaS / cost.wallS;
}
TIMED(commandAnalyseOneColour);

void commandReport(benchmark::State& state) {
    const Slides slides(state);
    timeCommand(state, {"report", slides.files.targets, "--gal", slides.files.gal, "-o",
                        slides.folder / "report.html"});
}
SIZED(commandReport);

void commandSimulate(benchmark::State& state) {
    const TempFolder folder;
    timeCommand(state, {"simulate", "--spots", std::to_string(state.range()), "--seed",
                        std::to_string(freshSeed()), "-o", folder.path()});
}
SIZED(commandSimulate);

/// Conditions and arrays.
void commandPlan(benchmark::State& state) {
    timeCommand(state, {"plan", "--conditions", std::to_string(state.range(0)), "--arrays",
                        std::to_string(state.range(1)), "-o", "-"});
}
TIMED(commandPlan)->Args({3, 4})->Args({6, 12})->Args({20, 120});

} // namespace
} // namespace spotcheck::test
