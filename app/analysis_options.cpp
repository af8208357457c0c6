#include "app/analysis_options.h"

#include "app/console.h"
#include "core/formats/layouts/spot_types_file.h"
#include "core/import/channel_files.h"
#include "core/pipeline/load_slides.h"
#include "core/pipeline/spot_rules.h"
#include "core/storage/measured_slides.h"
#include "ui/common/wording.h"

#include <QStandardPaths>

#include <ranges>
#include <utility>

namespace spotcheck {

namespace {

constexpr double mostFoldChangeOption = 1e6;

void addAdjusted(Adjustment& adjustment, std::string_view list) {
    if (!adjustment)
        adjustment.emplace();
    for (const auto part : std::views::split(list, ','))
        if (const std::string_view column = trimmed({part.begin(), part.end()});
            !isOneOf(column, {"", "none"}))
            findOrAdd(*adjustment, column);
}

bool isPublicOrArchive(const Path& file) try {
    const FileKind kind = kindOf(file);
    return kind == FileKind::Description || kind == FileKind::Archive;
} catch (const Error&) { // Reading it as a sheet will say what is wrong.
    return false;
}

/// Empty if nothing is to be kept.
Path cacheFolder() {
    const QString chosen = qEnvironmentVariable("SPOTCHECK_CACHE");
    if (!chosen.isEmpty())
        return chosen == "none" ? Path() : toPath(chosen);
    const QString usual = QStandardPaths::writableLocation(QStandardPaths::GenericCacheLocation);
    return usual.isEmpty() ? Path() : toPath(usual) / "spotcheck";
}

Project loadWithCache(std::span<const Target> targets, const Progress& progress) {
    const Path folder = cacheFolder();
    if (folder.empty())
        return loadSlides(targets, progress);
    const MeasuredSlides measured(folder);
    int recalled = 0;
    const auto recall = [&](const Slide& wanted) {
        std::optional<Slide> slide = measured.recall(wanted);
        recalled += slide ? 1 : 0;
        return slide;
    };
    const auto keep = [&](const Slide& slide) { measured.keep(slide); };
    Project project =
        loadSlides(targets, progress, OnGridFailure::Throw, {.recall = recall, .onMeasured = keep});
    if (recalled > 0)
        say(Message(
            "Scanned slides that are unchanged since an earlier run, and were not measured again: {0}",
            recalled));
    return project;
}

void declareContrasts(Options& options, CallOptions& call) {
    const auto adding = [&call](std::string_view prefix) {
        return [&call, prefix](const std::string& text) {
            if (!prefix.empty() || !text.empty())
                call.contrasts.push_back(std::string(prefix) + text);
        };
    };
    options.texts("--contrast", "A/B",
                  "Groups or values of a column to compare. A:B has both values, A+B is their mean, and "
                  "(A/B)/(C/D) an interaction. May be given several times",
                  adding(""));
    options.texts("--any", "COLUMN", "Test for any difference between the column's values (an F-test)",
                  adding(Contrast::anyPrefix));
    options.texts("--slope", "COLUMN", "Test for a steady change with the column's numbers",
                  adding(Contrast::slopePrefix));
    options.texts("--adjust", "COLUMNS",
                  "The further columns to adjust for, with commas between them, or none (default: those that "
                  "show an effect)",
                  [&call](const std::string& list) { addAdjusted(call.adjustment, list); });
    options.number(
        "--test-fold", call.testFold, 1, mostFoldChangeOption,
        "The fold change that the tests are against (default 1, or 2 without a dye swap or reference)");
}

} // namespace

void AnalysisOptions::declare(Options& options) {
    constexpr double mostOffsetCounts = 1e6;
    auto& [normalise, call, thresholds, training, labels, limits, known, rules] = settings;
    options.scanSetup(setup);
    options.columns(setup.columns);
    options.file("--model", model, "A quality model for the scans, in place of the shipped one");
    declareContrasts(options, call);
    options.choice("--filter", call.filter, "How genes are called (default: the one that suits the design)");
    options.number("-n", thresholds.n, 0, 100,
                   "For fs-mean, fs, mash, slice and above-controls: the margin, in SDs of the noise");
    options.number("--fdr", thresholds.fdr, 0, 1,
                   "For sam, integrated and the t-tests: the false discovery rate");
    options.number("--fold", thresholds.foldChange, 1, mostFoldChangeOption, "For fold: the least change");
    options.number("--log-odds", thresholds.logOdds, -100, 100, "For b: the least log odds of a change");
    options.number("--change", call.sampler.leastFoldChange, 1, mostFoldChangeOption,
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
    options.texts("--exclude", "RULE",
                  "Leave out the spots that meet a rule, such as \"signal to noise under 3 and diameter "
                  "under 60 um\". May be given several times",
                  [&rules](const std::string& rule) { rules.push_back(rule); });
    options.choice("--doubtful", normalise.doubtful,
                   "What becomes of the spots of blocks whose grid is doubtful");
    options.choice("--background", normalise.background, "Background correction");
    options.number("--offset", normalise.offsetCounts, 0, mostOffsetCounts,
                   "Counts added to each net signal before its logarithm");
    options.choice("--normalise,--normalize", normalise.within, "Normalisation within slides");
    options.choice("--normalise-on,--normalize-on", normalise.on, "The spots that it is fitted on");
    options.flag("--tip-scale", normalise.tipScale, "Also give each print tip's ratios the same spread");
    options.choice("--between", normalise.between, "Normalisation between slides or arrays");
    options.choice("--group-by", call.groupBy, "What makes spots replicates of one gene");
    options.choice("--outliers", call.outliers, "Among which replicates an outlying spot is left out");
    options.number("--list-fold", limits.leastFoldChange, 1, mostFoldChangeOption,
                   "The least change of a gene on the list");
    options.number("--list-fdr", limits.mostFdr, 0, 1, "Its highest FDR");
    options.number("--list-intensity", limits.leastLog2Intensity, 0, 64, "Its least log2 intensity");
    options.number("--list-usable", limits.leastUsableShare, 0, 1, "The least share of its spots that count");
}

Notes AnalysisOptions::notesOnIdleOptions(const Analyses& analyses) const {
    std::set<Filter> used;
    for (const Analysis& analysis : analyses)
        for (const Calls& calls : analysis.calls)
            used.insert(calls.table.filter);
    Notes notes;
    const auto check = [&](const char* option, bool isGiven, const auto& applies) {
        if (isGiven && !used.empty() && std::ranges::none_of(used, applies))
            notes.emplace_back("{0} has no effect on the filter {1}", option, nameOf(*used.begin()));
    };
    const auto cutsAt = [](Cut cut) { return [cut](Filter filter) { return cutOf(filter) == cut; }; };
    const auto isIntegrated = [](Filter filter) { return filter == Filter::Integrated; };
    const Settings usual;
    const auto& [normalise, call, thresholds, training, labels, limits, known, rules] = settings;
    check("-n", thresholds.n != usual.thresholds.n, cutsAt(Cut::N));
    check("--fdr", thresholds.fdr != usual.thresholds.fdr, cutsAt(Cut::Fdr));
    check("--fold", thresholds.foldChange != usual.thresholds.foldChange, cutsAt(Cut::Fold));
    check("--log-odds", thresholds.logOdds != usual.thresholds.logOdds, cutsAt(Cut::LogOdds));
    check("--list-fdr", limits.mostFdr != usual.limits.mostFdr, givesFdr);
    check("--test-fold", call.testFold.has_value(), givesFdr);
    check("--adjust", call.adjustment.has_value(),
          [](Filter filter) { return !worksOnRanks(filter) && filter != Filter::AboveControls; });
    check("--f1", call.cutoffForFs, worksOnRanks);
    check("--cutoff-rank", call.cutoffRank.has_value(), [this](Filter filter) {
        return filter == Filter::Mash || (isFs(filter) && settings.call.cutoffForFs);
    });
    check("--change", call.sampler.leastFoldChange != usual.call.sampler.leastFoldChange, isIntegrated);
    check("--samples", call.sampler.samples != usual.call.sampler.samples, isIntegrated);
    check("--seed", call.sampler.seed != usual.call.sampler.seed, isIntegrated);
    return notes;
}

SortedFiles AnalysisOptions::sortInputs(std::span<const Path> inputs) const {
    const Path& first = inputs.front();
    if (inputs.size() == 1 && !is_directory(first) && !isPublicOrArchive(first))
        return {.targets = readTargets(first)};
    SortedFiles sorted = sortFiles(inputs, {});
    for (const auto& [file, why] : sorted.unused)
        sayNotes({Message("{0} is not used: {1}", file.string(), why)});
    if (sorted.targets.empty())
        throw Error(first, Message("holds no scans, tables of spots or targets file"));
    for (Target& target : sorted.targets) {
        target.source.setup.columns = setup.columns;
        if (target.origin.file.empty() && hasJustBothDyes(target.source))
            throw Error(target.source.mainFile(),
                        Message("nothing says which sample is in which dye. Give a sample sheet, or the "
                                "series matrix, SOFT file or SDRF"));
        target.scanSet = target.origin.file.empty() ? "" : target.scanSet; // That was only a suggestion.
    }
    return sorted;
}

Project AnalysisOptions::projectOf(std::span<const Path> inputs, const Progress& progress) const {
    SortedFiles sorted = sortInputs(inputs);
    std::vector<Target>& targets = sorted.targets;
    ScanSetup shared = setup;
    if (const Path& types = spotTypes.empty() ? sorted.spotTypes : spotTypes; !types.empty())
        shared.spotTypes = readSpotTypes(types);
    for (Target& target : targets) {
        const ScanSetup found = std::exchange(target.source.setup, shared);
        target.source.setup.gal = shared.gal.empty() ? found.gal : shared.gal;
        target.source.setup.hasFinalValues = found.hasFinalValues;
    }
    Model start = model.empty() ? defaultModel() : readModel(model);
    Project project = loadWithCache(targets, progress);
    project.settings = settings;
    project.model = std::move(start);
    for (const std::string& rule : settings.rules)
        requireUsableRule(project, rule);
    return project;
}

} // namespace spotcheck
