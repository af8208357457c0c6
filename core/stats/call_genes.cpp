#include "core/stats/call_genes.h"

#include "core/base/merge_notes.h"
#include "core/base/parallel.h"
#include "core/design/contrasts.h"
#include "core/stats/above_controls.h"
#include "core/stats/describe_replicates.h"
#include "core/stats/model_filters.h"
#include "core/stats/model_notes.h"

namespace spotcheck {
namespace {

constexpr std::ptrdiff_t mostSlidesForFs = 4; // Beyond this the t-test gains power, and Fs does not.

bool allowsFs(std::span<const RankSpace> spaces) {
    return !obstacleTo(Filter::FsMean, spaces) && std::ranges::count(spaces, 0, &RankSpace::orientation) == 0;
}

/// Asking for a model's options is asking for a model.
Filter defaultFilterFor(const Calls& calls) {
    const CallOptions& options = calls.options;
    const bool asksForModel = options.testFold || (options.adjustment && !options.adjustment->empty());
    const bool isSmallSwap = std::ssize(calls.rankSpaces) <= mostSlidesForFs && allowsFs(calls.rankSpaces);
    return isSmallSwap && !asksForModel ? Filter::FsMean : Filter::WeightedT;
}

void scoreOnRanks(const CallInput& input, Filter filter, Calls& calls, Notes& notes) {
    GeneTable& table = calls.table;
    if (const auto obstacle = obstacleTo(filter, calls.rankSpaces))
        throw Error(*obstacle);
    table.filter = filter;
    if (const auto others = std::ranges::count(calls.rankSpaces, 0, &RankSpace::orientation); others > 0)
        notes.emplace_back("{0} leaves out the {1} slides that do not compare the two samples directly",
                           nameOf(filter), others);
    noteUnusedColumns(Factors(input.experiment, input.matrix.printRunOf), nameOf(filter), notes);
    if (isFs(filter))
        fillColumns(calls.rankSpaces);
    else
        fillMashColumns(calls.rankSpaces, table.genes);
    const bool usesCutoff = calls.options.cutoffForFs || filter == Filter::Mash;
    table.results.resize(table.genes.size());
    parallelRuns(table.genes.size(), genesPerRun, [&](std::size_t begin, std::size_t end) {
        for (std::size_t i = begin; i < end; ++i)
            table.results[i] = scoreByMargins(table.genes[i], calls.rankSpaces, filter, usesCutoff);
    });
    describeReplicates(input, calls.rankSpaces, table);
}

/// A swap whose ratios run against the first slide's is often a mistake in the targets file.
void pointOutOpposedSlides(const Experiment& experiment, const Calls& calls, Notes& notes) {
    if (calls.rankSpaces.front().orientation == 0)
        return;
    std::vector<std::vector<float>> z(experiment.size(),
                                      std::vector<float>(calls.table.genes.size(), missing));
    for (std::size_t gene = 0; gene < calls.table.genes.size(); ++gene)
        for (const SpotRef ref : calls.table.genes[gene].spots)
            if (const RankSpace& space = calls.rankSpaces[ref.array]; space.takesPart(ref.spot))
                z[ref.array][gene] = space.points[ref.spot].z;
    for (std::size_t slide = 1; slide < experiment.size(); ++slide)
        if (const double r = correlation(z.front(), z[slide]); r < -0.5)
            notes.emplace_back(
                "The ratios of {0} run against those of {1} (r = {2}): check which sample is in which "
                "dye. Strong dye bias with little change looks the same",
                experiment[slide].name(), experiment[0].name(), r);
}

std::vector<std::vector<int>> genesOfSpots(const Experiment& experiment, const GeneTable& table) {
    std::vector<std::vector<int>> geneOfSpot;
    for (const ArrayData& array : experiment)
        geneOfSpot.emplace_back(array.spots.size(), -1);
    for (int gene = 0; gene < std::ssize(table.genes); ++gene)
        for (const SpotRef ref : table.genes[gene].spots)
            geneOfSpot[ref.array][ref.spot] = gene;
    return geneOfSpot;
}

Calls callPositives(const CallInput& input, const CallOptions& options, Notes& notes) {
    if (!options.contrasts.empty())
        notes.emplace_back("above-controls judges each array alone, so the contrast {0} has no effect",
                           joined(options.contrasts));
    Calls calls{.table = callAboveControls(input.experiment, input.values, input.matrix, notes),
                .options = options};
    calls.rankSpaces.resize(input.experiment.size());
    calls.geneOfSpot = genesOfSpots(input.experiment, calls.table);
    return calls;
}

Calls callContrast(const CallInput& input, const Comparison& comparison, const CallOptions& options,
                   Notes& notes, const Progress& progress) {
    Calls calls{.table = {.contrast = comparison.contrast, .genes = input.matrix.genes},
                .comparison = comparison,
                .options = options};
    calls.rankSpaces = buildRankSpaces(input.experiment, input.values, calls.table, options.cutoffRank);
    calls.geneOfSpot = genesOfSpots(input.experiment, calls.table);
    scoreGenes(input, calls, notes, progress);
    if (input.experiment.front().isRatio())
        pointOutOpposedSlides(input.experiment, calls, notes);
    return calls;
}

} // namespace

void scoreGenes(const CallInput& input, Calls& calls, Notes& notes, const Progress& progress) {
    Filter filter = calls.options.filter.value_or(defaultFilterFor(calls));
    if (needsRatios(filter) && !input.experiment.front().isRatio())
        throw Error(Message("{0} needs ratios of two dyes, and these are intensities", nameOf(filter)));
    while (!worksOnRanks(filter)) {
        if (scoreByModel(input, filter, calls, notes, progress))
            return;
        filter = allowsFs(calls.rankSpaces) ? Filter::FsMean : Filter::Fold;
        notes.emplace_back(
            "The contrast {0} has no replication: there are too few independent slides for a test. "
            "Genes are called by {1} alone, with no FDR",
            calls.table.contrast.text(),
            filter == Filter::Fold ? Message("fold change") : Message::argument(nameOf(filter)));
    }
    scoreOnRanks(input, filter, calls, notes);
}

std::vector<Calls> callGenes(const CallInput& input, const CallOptions& options, Notes& notes,
                             const Progress& progress) {
    if (options.filter == Filter::AboveControls)
        return {callPositives(input, options, notes)};
    const Factors factors(input.experiment, input.matrix.printRunOf);
    std::vector<Comparison> comparisons;
    for (const std::string& text :
         options.contrasts.empty() ? std::vector<std::string>(1) : options.contrasts)
        if (Comparison comparison = resolveComparison(factors, text);
            std::ranges::count(comparisons, comparison.contrast, &Comparison::contrast) == 0)
            comparisons.push_back(std::move(comparison));

    std::vector<Calls> all;
    std::vector<NotesOnPart> each;
    const double share = 1.0 / static_cast<double>(comparisons.size());
    for (const Comparison& comparison : comparisons) {
        const double start = share * static_cast<double>(all.size());
        each.push_back({comparison.contrast.text()});
        all.push_back(
            callContrast(input, comparison, options, each.back().notes, progress.part(start, start + share)));
    }
    mergeNotes(each, notes);
    return all;
}

} // namespace spotcheck
