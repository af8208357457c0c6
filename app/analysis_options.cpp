#include "app/analysis_options.h"

#include "core/formats/layouts/spot_types_file.h"
#include "core/pipeline/load_slides.h"

namespace spotcheck {

void AnalysisOptions::declare(Options& options) {
    auto& [normalise, call, thresholds, training, labels, limits, known] = settings;
    options.scanSetup(setup);
    options.file("--model", model, "A quality model for the scans, in place of the shipped one");
    options.text("--contrast", call.contrast,
                 "The samples to compare, or two values of a column of the sheet, as A/B");
    options.choice("--filter", call.filter, "How genes are called (default: the one that suits the design)");
    options.number("-n", thresholds.n, 0, 100,
                   "For fs-mean, fs, mash, slice and above-controls: the margin, in SDs of the noise");
    options.number("--fdr", thresholds.fdr, 0, 1,
                   "For sam, integrated and the t-tests: the false discovery rate");
    options.number("--fold", thresholds.foldChange, 1, 1e6, "For fold: the least change");
    options.number("--log-odds", thresholds.logOdds, -100, 100, "For b: the least log odds of a change");
    options.number("--change", call.sampler.leastFoldChange, 1, 1e6,
                   "For integrated: the fold change whose probability is the score");
    options.number("--samples", call.sampler.samples, SamplerOptions::leastSamples,
                   SamplerOptions::mostSamples, "For integrated: the draws from each of four chains");
    options.number("--seed", call.sampler.seed, 0, std::numeric_limits<int>::max(),
                   "For integrated: the same seed gives the same results");
    options.flag("--f1", call.cutoffForFs,
                 "For fs-mean and fs: also drop spots under the cutoff rank, as mash does");
    options.number("--cutoff-rank", call.cutoffRank, 0, maxSpots,
                   "That rank (default: from each slide's ranking curves)");
    options.file("--spot-types", spotTypes, "limma's SpotTypes file, which says what the controls are");
    options.choice("--background", normalise.background, "Background correction");
    options.number("--offset", normalise.offsetCounts, 0, 1e6,
                   "Counts added to each net signal before its logarithm");
    options.choice("--normalise,--normalize", normalise.within, "Normalisation within slides");
    options.choice("--normalise-on,--normalize-on", normalise.on, "The spots that it is fitted on");
    options.flag("--tip-scale", normalise.tipScale, "Also give each print tip's ratios the same spread");
    options.choice("--between", normalise.between, "Normalisation between slides or arrays");
    options.choice("--group-by", call.groupBy, "What makes spots replicates of one gene");
    options.choice("--outliers", call.outliers, "Among which replicates an outlying spot is left out");
    options.number("--list-fold", limits.leastFoldChange, 1, 1e6, "The least change of a gene on the list");
    options.number("--list-fdr", limits.mostFdr, 0, 1, "Its highest FDR");
    options.number("--list-intensity", limits.leastLog2Intensity, 0, 64, "Its least log2 intensity");
    options.number("--list-usable", limits.leastUsableShare, 0, 1, "The least share of its spots that count");
}

Project AnalysisOptions::projectOf(const Path& targetsFile, const Progress& progress) const {
    std::vector<Target> targets = readTargets(targetsFile);
    ScanSetup shared = setup;
    if (!spotTypes.empty())
        shared.spotTypes = readSpotTypes(spotTypes);
    for (Target& target : targets)
        target.source.setup = shared;
    Model start = model.empty() ? defaultModel() : readModel(model);
    Project project = loadSlides(targets, progress);
    project.settings = settings;
    project.model = std::move(start);
    return project;
}

} // namespace spotcheck
