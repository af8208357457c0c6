#include "core/call/call_genes.h"

#include "core/base/parallel.h"
#include "core/base/text.h"
#include "core/call/design.h"
#include "core/call/moderated_t.h"

namespace spotcheck {
namespace {

constexpr std::ptrdiff_t mostSlidesForFs = 4; // Beyond this the t-test gains power, and Fs does not.

/// The Fs filter to use, if any.
std::optional<Filter> chooseFs(const std::optional<Filter>& asked, std::span<const RankSpace> spaces,
                               Notes& notes) {
    const std::optional<Message> obstacle = obstacleToFs(spaces);
    const std::ptrdiff_t others = std::ranges::count(spaces, 0, &RankSpace::orientation);
    if (!asked)
        return !obstacle && others == 0 && std::ssize(spaces) <= mostSlidesForFs
                   ? std::optional(Filter::FsMean)
                   : std::nullopt;
    if (!isFs(*asked))
        return std::nullopt;
    if (obstacle)
        throw Error(*obstacle);
    if (others > 0)
        notes.emplace_back("Fs leaves out the {0} slides that do not compare the two samples directly",
                           others);
    return asked;
}

void testByLinearModel(GeneTable& table, const LinearFits& fits, const std::optional<Filter>& asked,
                       Notes& notes) {
    const bool testable = fits.degreesOfFreedom > 0;
    table.filter = asked.value_or(testable ? Filter::ModeratedT : Filter::Fold);
    const bool confounded = fits.dyeBias == DyeBias::Confounded;
    if (table.filter == Filter::ModeratedT) {
        if (!testable)
            throw Error(Message("the design has too few independent slides for a t-test"));
        if (confounded)
            notes.emplace_back("Without a dye swap, dye bias cannot be told from change, so genes are tested "
                               "against a two-fold change");
        table.results = moderatedT(fits.genes, confounded ? 1.0 : 0.0);
        return;
    }
    if (!asked)
        notes.emplace_back(
            "There are too few independent slides for a test, so genes are called by fold change alone");
    for (const GeneFit& fit : fits.genes)
        table.results.push_back(
            {.log2Ratio = static_cast<float>(fit.estimate), .score = static_cast<float>(fit.estimate)});
}

/// Fills in what all filters report alike.
void describeReplicates(GeneResult& result, const Gene& gene, const Experiment& experiment,
                        std::span<const SlideRatios> ratios, std::span<const RankSpace> spaces,
                        Filter filter) {
    double intensity = 0, direct = 0, sum = 0, squares = 0;
    bool anySignal = false;
    for (const SpotRef ref : gene.spots) {
        const SpotRatio& ratio = ratios[ref.slide][ref.spot];
        const int sign = spaces[ref.slide].orientation;
        const Status status = experiment[ref.slide].table.verdicts[ref.spot].status;
        if (!isUsable(status) || std::isnan(ratio.m) || (isFs(filter) && sign == 0))
            continue;
        ++result.replicates;
        result.flooredReplicates += ratio.anyFloored() ? 1 : 0;
        anySignal = anySignal || (status == Status::Good && !ratio.blank());
        intensity += ratio.a;
        direct += sign * sign;
        sum += sign * 1.0 * ratio.m;
        squares += square(sign * 1.0 * ratio.m);
    }
    result.log2Intensity = static_cast<float>(intensity / result.replicates);
    if (direct > 1)
        result.sd = static_cast<float>(std::sqrt(std::max(0.0, squares - sum * sum / direct) / (direct - 1)));
    if (std::isnan(result.log2Ratio))
        result.log2Ratio = static_cast<float>(sum / direct);
    // Fold change has no noise model of its own, and the ratio of two blanks is often large.
    if (filter == Filter::Fold)
        result.consistent = anySignal;
}

/// A swap whose ratios run against the first slide's is often a mistake in the targets file.
void pointOutOpposedSlides(const Experiment& experiment, const Calls& calls, Notes& notes) {
    std::vector<std::vector<float>> z(experiment.size(),
                                      std::vector<float>(calls.table.genes.size(), missing));
    for (std::size_t gene = 0; gene < calls.table.genes.size(); ++gene)
        for (const SpotRef ref : calls.table.genes[gene].spots)
            if (const RankSpace& space = calls.rankSpaces[ref.slide]; space.takesPart(ref.spot))
                z[ref.slide][gene] = space.points[ref.spot].z;
    for (std::size_t slide = 1; slide < experiment.size(); ++slide)
        if (const double r = correlation(z.front(), z[slide]); r < -0.5)
            notes.emplace_back(
                "The ratios of {0} run against those of {1} (r = {2}): check which sample is in which "
                "dye. Strong dye bias with little change looks the same",
                experiment[slide].file.filename().string(), experiment[0].file.filename().string(), r);
}

} // namespace

Calls callGenes(const Experiment& experiment, std::span<const SlideRatios> ratios, const CallOptions& options,
                Notes& notes) {
    requireDistinctSlides(experiment);
    Calls calls;
    GeneTable& table = calls.table;
    table.contrast = resolveContrast(experiment, options.contrast);
    table.genes = groupGenes(matchSlides(experiment), options.groupBy);
    for (const Slide& slide : experiment)
        calls.geneOfSpot.emplace_back(slide.table.size(), -1);
    for (int gene = 0; gene < std::ssize(table.genes); ++gene)
        for (const SpotRef ref : table.genes[gene].spots)
            calls.geneOfSpot[ref.slide][ref.spot] = gene;
    calls.rankSpaces = buildRankSpaces(experiment, ratios, table.genes, table.contrast);

    if (const std::optional<Filter> fs = chooseFs(options.filter, calls.rankSpaces, notes)) {
        table.filter = *fs;
        fillColumns(calls.rankSpaces);
        table.results.resize(table.genes.size());
    } else {
        testByLinearModel(table, fitLinearModels(experiment, ratios, table.genes, table.contrast),
                          options.filter, notes);
    }
    parallelRuns(table.genes.size(), 1024, [&](std::size_t begin, std::size_t end) {
        for (std::size_t i = begin; i < end; ++i) {
            if (isFs(table.filter))
                table.results[i] = scoreByFs(table.genes[i], calls.rankSpaces, table.filter);
            describeReplicates(table.results[i], table.genes[i], experiment, ratios, calls.rankSpaces,
                               table.filter);
        }
    });
    pointOutOpposedSlides(experiment, calls, notes);
    return calls;
}

} // namespace spotcheck
