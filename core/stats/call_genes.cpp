#include "core/stats/call_genes.h"

#include "core/base/parallel.h"
#include "core/base/text.h"
#include "core/stats/above_controls.h"
#include "core/stats/design.h"
#include "core/stats/gene_tests.h"
#include "core/stats/integrated_filter.h"
#include "core/stats/replicates.h"

namespace spotcheck {
namespace {

constexpr std::ptrdiff_t mostSlidesForFs = 4; // Beyond this the t-test gains power, and Fs does not.

/// Whether Fs is the default, given whether the design allows a t-test.
bool suitsFs(std::span<const RankSpace> spaces, bool testable) {
    return !obstacleTo(Filter::FsMean, spaces) &&
           std::ranges::count(spaces, 0, &RankSpace::orientation) == 0 &&
           (std::ssize(spaces) <= mostSlidesForFs || !testable);
}

/// Fills in what all filters report alike.
void describeReplicates(GeneResult& result, const Gene& gene, const Experiment& experiment,
                        std::span<const ArrayValues> ratios, std::span<const RankSpace> spaces,
                        Filter filter) {
    Moments intensity, direct, forward, swapped;
    bool anySignal = false;
    for (const SpotRef ref : gene.spots) {
        const SpotValue& ratio = ratios[ref.array][ref.spot];
        const int sign = spaces[ref.array].orientation;
        if (!ratio.counts() || (worksOnRanks(filter) && sign == 0))
            continue;
        ++result.replicates;
        result.flooredReplicates += ratio.anyFloored() ? 1 : 0;
        anySignal = anySignal || experiment[ref.array].spots.status(ref.spot) == Status::Good;
        intensity.add(ratio.intensity);
        if (sign != 0) {
            direct.add(sign * 1.0 * ratio.value);
            (sign > 0 ? forward : swapped).add(ratio.value);
        }
    }
    result.log2Intensity = static_cast<float>(intensity.mean());
    result.dyeBias = static_cast<float>((forward.mean() + swapped.mean()) / 2);
    result.sd = static_cast<float>(direct.sd());
    if (std::isnan(result.log2Ratio))
        result.log2Ratio = static_cast<float>(direct.mean());
    // Fold change has no noise model of its own, and the ratio of two blanks is often large.
    if (filter == Filter::Fold && !anySignal)
        result.bar = Bar::NoSignal;
}

/// Each gene's z-score among the twentieth of the genes that are nearest in intensity. Where there is a
/// swap, the two orientations must agree in sign.
void scoreBySlice(std::span<const GeneFit> fits, Calls& calls) {
    GeneTable& table = calls.table;
    std::vector<float> intensities, values, squares;
    for (std::size_t i = 0; i < fits.size(); ++i) {
        intensities.push_back(std::isnan(fits[i].estimate) ? missing : table.results[i].log2Intensity);
        values.push_back(static_cast<float>(fits[i].estimate));
        squares.push_back(square(values.back()));
    }
    const std::size_t window = std::max<std::size_t>(100, fits.size() / 20);
    const std::vector<double> means = windowMeans(intensities, values, window),
                              meanSquares = windowMeans(intensities, squares, window);
    for (std::size_t i = 0; i < fits.size(); ++i) {
        GeneResult& result = table.results[i];
        const double sd =
            std::max<double>(std::sqrt(std::abs(meanSquares[i] - square(means[i]))), leastNoiseSd);
        result.rankScore = static_cast<float>((values[i] - means[i]) / sd);
        result.score = values[i] > 0 ? result.rankScore : -result.rankScore;
        if (const Replicates z(table.genes[i], calls.rankSpaces);
            z.hasBothOrientations() && z.meanOf(1) * z.meanOf(-1) <= 0)
            result.bar = Bar::SignsDiffer;
    }
}

void scoreByLinearModel(const LinearFits& fits, Calls& calls, Notes& notes) {
    GeneTable& table = calls.table;
    const bool confounded = fits.dyeBias == DyeBias::Confounded;
    if (table.filter == Filter::Slice)
        return scoreBySlice(fits.genes, calls);
    if (table.filter == Filter::Fold) {
        for (std::size_t i = 0; GeneResult & result : table.results)
            result.score = result.rankScore = static_cast<float>(fits.genes[i++].estimate);
        return;
    }
    if (fits.degreesOfFreedom == 0)
        throw Error(Message("the design has too few independent slides for {0}", nameOf(table.filter)));
    if (confounded)
        notes.emplace_back("Without a dye swap, dye bias cannot be told from change, so genes are tested "
                           "against a two-fold change");
    const double leastLog2Change = confounded ? 1.0 : 0.0;
    if (table.filter == Filter::Sam)
        testBySam(fits, leastLog2Change, table.results);
    else if (table.filter != Filter::Integrated)
        testByT(fits.genes, table.filter, leastLog2Change, table.results);
}

void prepareRankSpaces(Calls& calls, Notes& notes) {
    if (const auto obstacle = obstacleTo(calls.table.filter, calls.rankSpaces))
        throw Error(*obstacle);
    if (const auto others = std::ranges::count(calls.rankSpaces, 0, &RankSpace::orientation); others > 0)
        notes.emplace_back("{0} leaves out the {1} slides that do not compare the two samples directly",
                           nameOf(calls.table.filter), others);
    if (isFs(calls.table.filter))
        fillColumns(calls.rankSpaces);
    else
        fillMashColumns(calls.rankSpaces, calls.table.genes);
}

/// A swap whose ratios run against the first slide's is often a mistake in the targets file.
void pointOutOpposedSlides(const Experiment& experiment, const Calls& calls, Notes& notes) {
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

} // namespace

void scoreGenes(const CallInput& input, const CallOptions& options, Calls& calls, Notes& notes,
                const Progress& progress) {
    const Experiment& experiment = input.experiment;
    const std::span<const ArrayValues> ratios = input.values;
    const bool areRatios = experiment.front().isRatio();
    if (options.filter && needsRatios(*options.filter) && !areRatios)
        throw Error(
            Message("{0} needs ratios of two dyes, and these are intensities", nameOf(*options.filter)));
    GeneTable& table = calls.table;
    std::optional<Filter> filter = options.filter;
    if (!filter && suitsFs(calls.rankSpaces, true))
        filter = Filter::FsMean;
    LinearFits fits;
    if (!filter || !worksOnRanks(*filter))
        fits = fitLinearModels(experiment, input.matrix, table.contrast,
                               filter == Filter::Sam ? Permuting::Yes : Permuting::No);
    table.filter = filter.value_or(fits.degreesOfFreedom > 0          ? Filter::ModeratedT
                                   : suitsFs(calls.rankSpaces, false) ? Filter::FsMean
                                                                      : Filter::Fold);
    if (!filter && table.filter == Filter::Fold)
        notes.emplace_back(
            "There are too few independent slides for a test, so genes are called by fold change alone");

    const bool onRanks = worksOnRanks(table.filter);
    if (onRanks)
        prepareRankSpaces(calls, notes);
    table.results.resize(table.genes.size());
    parallelRuns(table.genes.size(), 1024, [&](std::size_t begin, std::size_t end) {
        for (std::size_t i = begin; i < end; ++i) {
            table.results[i] = onRanks ? scoreByMargins(table.genes[i], calls.rankSpaces, table.filter,
                                                        options.cutoffForFs || table.filter == Filter::Mash)
                                       : GeneResult{static_cast<float>(fits.genes[i].estimate)};
            describeReplicates(table.results[i], table.genes[i], experiment, ratios, calls.rankSpaces,
                               table.filter);
            if (!areRatios && fits.genes[i].degreesOfFreedom > 0)
                table.results[i].sd = static_cast<float>(std::sqrt(fits.genes[i].variance));
        }
    });
    if (!onRanks)
        scoreByLinearModel(fits, calls, notes);
    if (table.filter == Filter::Integrated)
        scoreByIntegratedModel(experiment, ratios, fits, options.sampler, table, notes, progress);
}

Calls callGenes(const CallInput& input, const CallOptions& options, Notes& notes, const Progress& progress) {
    const Experiment& experiment = input.experiment;
    Calls calls;
    GeneTable& table = calls.table;
    if (options.filter == Filter::AboveControls) {
        if (!options.contrast.empty())
            notes.emplace_back("above-controls judges each array alone, so the contrast {0} has no effect",
                               options.contrast);
        table = callAboveControls(experiment, input.values, input.matrix, notes);
        calls.rankSpaces.resize(experiment.size());
    } else {
        table = {.contrast = resolveContrast(experiment, options.contrast), .genes = input.matrix.genes};
        calls.rankSpaces = buildRankSpaces(experiment, input.values, table, options.cutoffRank);
        scoreGenes(input, options, calls, notes, progress);
        if (experiment.front().isRatio())
            pointOutOpposedSlides(experiment, calls, notes);
        else
            noteWhatIsLeftOut(experiment, table.contrast, notes);
    }
    for (const ArrayData& array : experiment)
        calls.geneOfSpot.emplace_back(array.spots.size(), -1);
    for (int gene = 0; gene < std::ssize(table.genes); ++gene)
        for (const SpotRef ref : table.genes[gene].spots)
            calls.geneOfSpot[ref.array][ref.spot] = gene;
    return calls;
}

} // namespace spotcheck
