#include "core/compare/agreement.h"

#include "core/base/parallel.h"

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

/// Some of the other arrays that pass a test. A few give a steady median.
template <class Test>
std::vector<std::size_t> othersThan(std::size_t array, std::size_t count, const Test& passes) {
    constexpr std::size_t mostOthers = 7;
    std::vector<std::size_t> others;
    for (std::size_t step = 1; step < count; ++step)
        if (const std::size_t other = (array + step) % count; passes(other))
            others.push_back(other);
    std::vector<std::size_t> chosen(std::min(mostOthers, others.size()));
    for (std::size_t i = 0; i < chosen.size(); ++i)
        chosen[i] = others[i * others.size() / chosen.size()];
    return chosen;
}

double spreadAbout(std::span<const float> values, std::span<const float> centres) {
    std::vector<float> departures;
    for (std::size_t i = 0; i < values.size(); ++i)
        if (const float departure = values[i] - centres[i]; !std::isnan(departure))
            departures.push_back(departure);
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
    constexpr std::size_t leastArrays = 3, leastGenes = 30, mostGenes = 2000;
    const Matrix& matrix = input.matrix;
    if (matrix.arrays < leastArrays || matrix.genes.size() < leastGenes)
        return;
    const std::size_t genes = std::min(mostGenes, matrix.genes.size());
    Columns values(matrix.arrays, std::vector(genes, missing)), intensities = values;
    for (std::size_t i = 0; i < genes; ++i) {
        const std::size_t gene = i * matrix.genes.size() / genes;
        for (const SpotRef ref : matrix.genes[gene].spots)
            if (const SpotValue& own = input.values[ref.array][ref.spot]; own.hasSoundNet()) {
                values[ref.array][i] = static_cast<float>(matrix.row(gene)[ref.array].value);
                intensities[ref.array][i] = own.rawIntensity;
            }
    }
    parallelFor(matrix.arrays, [&](std::size_t array) {
        const auto all = othersThan(array, matrix.arrays, [](std::size_t) { return true; });
        const auto replicates = othersThan(array, matrix.arrays, [&](std::size_t other) {
            return classes.ofArray[other] == classes.ofArray[array];
        });
        SlideMeasures& measures = verdicts[array].measures;
        measures.agreement = correlation(intensities[array], mediansOf(intensities, all));
        // Two arrays cannot say which of them is the noisy one.
        if (replicates.size() >= 2)
            measures.noise = spreadAbout(values[array], mediansOf(values, replicates));
    });
    const double usualAgreement = medianOf(verdicts, &SlideMeasures::agreement);
    const double usualNoise = medianOf(verdicts, &SlideMeasures::noise);
    for (SlideVerdict& verdict : verdicts) {
        verdict.measures.usualAgreement = usualAgreement;
        verdict.measures.usualNoise = usualNoise > 0 ? usualNoise : missing;
    }
}

} // namespace spotcheck
