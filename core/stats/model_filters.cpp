#include "core/stats/model_filters.h"

#include "core/stats/choose_model.h"
#include "core/stats/describe_replicates.h"
#include "core/stats/gene_tests.h"
#include "core/stats/integrated_filter.h"
#include "core/stats/model_notes.h"
#include "core/stats/replicates.h"
#include "core/stats/value_weights.h"
#include "core/stats/weighted_t.h"

namespace spotcheck {
namespace {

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

void requireAble(Filter filter, const ChosenModel& model, const Contrast& contrast) {
    const bool hasSeveral = model.design.differences.size() > 1;
    if ((hasSeveral && !isTTest(filter) && filter != Filter::Fold) ||
        (filter == Filter::Integrated &&
         (contrast.kind == Contrast::Kind::Slope || model.design.hasSeparateChannels())))
        throw Error(Message("{0} cannot test {1} in this design, as weighted-t can", nameOf(filter),
                            contrast.text()));
    if ((filter == Filter::Sam || filter == Filter::Integrated) && !model.units())
        throw Error(
            Message("{0} cannot adjust for slides that share some of their samples, as weighted-t can",
                    nameOf(filter)));
}

double leastLog2ChangeOf(const ChosenModel& model, const Calls& calls, Notes& notes) {
    const std::optional<double> asked = calls.options.testFold;
    const bool isConfounded = model.dyeBias == DyeBias::Confounded;

    if (isConfounded && !asked)
        notes.emplace_back("Without a dye swap, dye bias cannot be told from change, so genes are tested "
                           "against a two-fold change");
    else if (isConfounded)
        notes.emplace_back("Without a dye swap, dye bias cannot be told from change");
    return std::log2(asked.value_or(isConfounded ? 2.0 : 1.0));
}

/// By array, with the mean of its dyes' where they are apart.
void keepWeights(const ChosenModel& model, std::span<const float> weights, std::size_t arrays, Calls& calls) {
    const std::vector<DesignRow>& rows = model.design.rows;
    const float share = model.design.hasSeparateChannels() ? 0.5F : 1.0F;
    calls.arrayWeights.assign(arrays, 0.0F);
    calls.valueWeights.assign(calls.table.genes.size() * arrays, 0.0F);
    for (std::size_t row = 0; row < rows.size(); ++row)
        calls.arrayWeights[rows[row].array] += share / static_cast<float>(model.rowNoise[row]);
    for (std::size_t i = 0; i < weights.size(); ++i)
        if (const std::size_t row = i % rows.size(); weights[i] > 0)
            calls.valueWeights[i / rows.size() * arrays + rows[row].array] +=
                share / (1 / weights[i] + static_cast<float>(model.excessNoiseOf(row)));
}

void testWeighted(const ChosenModel& model, const ModelData& data, const LinearFits& fits, Calls& calls,
                  Notes& notes) {
    constexpr double notableWidening = 1.25;
    const double leastLog2Change = leastLog2ChangeOf(model, calls, notes);
    const Widening widening = testByWeightedT(fits, data, model, leastLog2Change, calls.table.results);
    const double most = std::exp(std::ranges::max(widening.logFactor.y));
    if (widening.bulkSd > notableWidening * most)
        notes.emplace_back("In {0}, the bulk of the genes differ by {1} times what their replicates predict. "
                           "That is taken as "
                           "real change, but a hidden batch that follows the groups would look the same",
                           calls.table.contrast.text(), std::round(100 * widening.bulkSd) / 100);
    else if (most > notableWidening)
        notes.emplace_back(
            "In {0}, the bulk of the genes differ by up to {1} times what their replicates predict. A hidden "
            "batch would do that, so only those that stand out from the bulk are called",
            calls.table.contrast.text(), std::round(100 * most) / 100);
}

void startResults(const CallInput& input, LinearFits& fits, Calls& calls) {
    GeneTable& table = calls.table;
    const bool followsLimma = table.filter == Filter::ModeratedT || table.filter == Filter::B;
    table.results.clear();
    for (GeneFit& fit : fits.genes) {
        if (fit.lostItsSwap && !followsLimma)
            fit = {};
        table.results.push_back({.log2Ratio = static_cast<float>(fit.estimate),
                                 .sd = input.experiment.front().isRatio() ? missing : fit.sd,
                                 .bar = fit.lostItsSwap ? Bar::LostItsSwap : Bar::None});
    }
    describeReplicates(input, calls.rankSpaces, table);
}

} // namespace

bool scoreByModel(const CallInput& input, Filter filter, Calls& calls, Notes& notes,
                  const Progress& progress) {
    const Factors factors(input.experiment, input.matrix.printRunOf);
    const Adjustment& adjustment = calls.options.adjustment;
    GroupDesign design = connectedDesignOf(factors, calls.comparison, input.matrix, adjustment);
    const ModelData data = modelDataOf(input, design);
    const ChosenModel model =
        chooseModel(factors, calls.comparison, std::move(design), data,
                    filter == Filter::WeightedT ? Weighting::ByNoise : Weighting::Equal, adjustment);
    if (filter == Filter::WeightedT && !model.isReplicated)
        return false;
    GeneTable& table = calls.table;
    table.filter = filter;
    requireAble(filter, model, table.contrast);
    calls.model = describeModel(model, factors, calls.comparison, adjustment.has_value());
    noteWeaknesses(model, input.experiment, factors, calls.comparison, notes);

    const std::vector<float> weights = valueWeightsOf(data, model);
    LinearFits fits =
        fitLinearModels(data, model, weights, filter == Filter::Sam ? Permuting::Yes : Permuting::No);
    startResults(input, fits, calls);
    if (givesFdr(filter) && !model.isReplicated) {
        if (std::ranges::none_of(fits.genes, [](const GeneFit& fit) { return fit.degreesOfFreedom > 0; }))
            throw Error(Message("the design has too few independent slides for {0}", nameOf(filter)));
        notes.emplace_back(
            "The contrast {0} has no replication, so its FDR rests on the noise of other arrays and "
            "says nothing of other samples",
            table.contrast.text());
    }

    switch (filter) {
    case Filter::Slice:
        scoreBySlice(fits.genes, calls);
        break;
    case Filter::Fold:
        for (std::size_t i = 0; GeneResult& result : table.results)
            result.score = result.rankScore = static_cast<float>(fits.genes[i++].estimate);
        break;
    case Filter::WeightedT:
        testWeighted(model, data, fits, calls, notes);
        keepWeights(model, weights, input.experiment.size(), calls);
        break;
    case Filter::Sam:
        testBySam(fits, leastLog2ChangeOf(model, calls, notes), table.results);
        break;
    case Filter::Integrated: {
        SamplerOptions sampler = calls.options.sampler;
        sampler.leastFoldChange *= std::exp2(leastLog2ChangeOf(model, calls, notes));
        scoreByIntegratedModel(input, model, fits, sampler, table, notes, progress);
        break;
    }
    default:
        testByT(fits, filter, leastLog2ChangeOf(model, calls, notes), table.results);
    }

    return true;
}

} // namespace spotcheck
