#include "core/compare/agreement.h"

#include "core/base/parallel.h"

#include <numeric>

namespace spotcheck {
namespace {

/// An even sample of the genes, array by array.
using Columns = std::vector<std::vector<float>>;

/// Of each gene, over some arrays.
std::vector<float> mediansOf(const Columns& columns, std::span<const std::size_t> arrays) {
    std::vector<float> medians(columns.front().size()), known;
    for (std::size_t gene = 0; gene < medians.size(); ++gene) {
        known.clear();
        for (const std::size_t array : arrays)
            if (!std::isnan(columns[array][gene]))
                known.push_back(columns[array][gene]);
        medians[gene] = quantileInPlace(known, 0.5);
    }
    return medians;
}

/// Some of the other arrays that pass a test. A few give a steady median. They are taken from `order`, so
/// that sorting the sheet changes nothing.
template <class Test>
std::vector<std::size_t> othersThan(std::size_t array, std::span<const std::size_t> order,
                                    const Test& passes) {
    constexpr std::size_t mostOthers = 19;
    std::vector<std::size_t> others;
    std::ranges::copy_if(order, std::back_inserter(others),
                         [&](std::size_t other) { return other != array && passes(other); });
    std::vector<std::size_t> chosen(std::min(mostOthers, others.size()));
    for (std::size_t i = 0; i < chosen.size(); ++i)
        chosen[i] = others[i * others.size() / chosen.size()];
    return chosen;
}

std::vector<std::size_t> inOrderOfFiles(const Experiment& experiment) {
    std::vector<std::size_t> order(experiment.size());
    std::ranges::iota(order, 0);
    std::ranges::stable_sort(order, {}, [&](std::size_t array) {
        return std::tie(experiment[array].file, experiment[array].hybridisation.blocks.blocks());
    });
    return order;
}

/// By a hash of their IDs, which does not depend on which print run comes first.
std::vector<std::size_t> sampledGenes(const Matrix& matrix) {
    constexpr std::size_t aboutHowMany = 2000;
    const std::size_t oneIn = std::max(1UZ, matrix.genes.size() / aboutHowMany);
    std::vector<std::size_t> genes;
    for (std::size_t gene = 0; gene < matrix.genes.size(); ++gene)
        if (std::hash<std::string>()(matrix.genes[gene].key()) % oneIn == 0)
            genes.push_back(gene);
    return genes;
}

/// Noise is each array's own, so a departure that another array shares is a batch or biology.
bool isShared(const Columns& departures, std::size_t array) {
    constexpr double leastCorrelation = 0.6;
    return std::ranges::any_of(departures, [&](const std::vector<float>& other) {
        return &other != &departures[array] && !other.empty() &&
               correlation(departures[array], other) >= leastCorrelation;
    });
}

double spreadOf(std::vector<float> departures) {
    std::erase_if(departures, [](float departure) { return std::isnan(departure); });
    return robustSpread(std::move(departures)).sd;
}

double medianOf(std::span<const SlideVerdict> verdicts, double SlideMeasures::* measure) {
    std::vector<double> known;
    for (const SlideVerdict& verdict : verdicts)
        if (!std::isnan(verdict.measures.*measure))
            known.push_back(verdict.measures.*measure);
    return median(known);
}

} // namespace

void measureAgreement(const CallInput& input, const SampleClasses& classes,
                      std::span<SlideVerdict> verdicts) {
    constexpr std::size_t leastArrays = 3;
    constexpr std::size_t leastGenes = 30;
    const Matrix& matrix = input.matrix;
    if (matrix.arrays < leastArrays || matrix.genes.size() < leastGenes)
        return;
    const std::vector<std::size_t> sampled = sampledGenes(matrix);
    const std::vector<std::size_t> order = inOrderOfFiles(input.experiment);
    const std::size_t genes = sampled.size();
    Columns departures(matrix.arrays);
    Columns values(matrix.arrays, std::vector(genes, missing)), intensities = values;
    for (std::size_t i = 0; i < genes; ++i) {
        const std::size_t gene = sampled[i];
        for (const SpotRef ref : matrix.genes[gene].spots)
            if (const SpotValue& own = input.values[ref.array][ref.spot]; own.hasSoundNet()) {
                values[ref.array][i] = static_cast<float>(matrix.row(gene)[ref.array].value);
                intensities[ref.array][i] = own.rawIntensity;
            }
    }
    parallelFor(matrix.arrays, [&](std::size_t array) {
        const auto all = othersThan(array, order, [](std::size_t) { return true; });
        const auto replicates = othersThan(array, order, [&](std::size_t other) {
            return classes.ofArray[other] == classes.ofArray[array];
        });
        SlideMeasures& measures = verdicts[array].measures;
        measures.agreement = correlation(intensities[array], mediansOf(intensities, all));
        // Two arrays cannot say which of them is the noisy one.
        if (replicates.size() < 2)
            return;
        departures[array] = mediansOf(values, replicates);
        std::ranges::transform(values[array], departures[array], departures[array].begin(), std::minus());
        measures.noise = spreadOf(departures[array]);
    });
    const double usualAgreement = medianOf(verdicts, &SlideMeasures::agreement);
    const double usualNoise = medianOf(verdicts, &SlideMeasures::noise);
    for (SlideVerdict& verdict : verdicts) {
        verdict.measures.usualAgreement = usualAgreement;
        verdict.measures.usualNoise = usualNoise > 0 ? usualNoise : missing;
    }
    parallelFor(matrix.arrays, [&](std::size_t array) {
        SlideMeasures& measures = verdicts[array].measures;
        measures.departureIsShared =
            measures.standsApart() && !departures[array].empty() && isShared(departures, array);
    });
}

} // namespace spotcheck
