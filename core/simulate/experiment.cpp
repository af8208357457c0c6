#include "core/simulate/experiment.h"

#include "core/base/parallel.h"
#include "core/base/random.h"

#include <fmt/format.h>

#include <numeric>

namespace spotcheck {
namespace {

constexpr int noGene = -1;

/// Blocks of up to about 30 x 30, with an even number of rows: the lower half repeats the upper, in another
/// order.
LayoutShape shapeFor(int spots) {
    constexpr int mostSpotsInOneBlock = 200;
    constexpr int mostSpotsInFourBlocks = 2500;
    constexpr int spotsAlongBlock = 28;
    int side = 1; // In blocks.
    if (spots > mostSpotsInFourBlocks)
        side = std::max(4, static_cast<int>(std::sqrt(spots) / spotsAlongBlock));
    else if (spots > mostSpotsInOneBlock)
        side = 2;
    const double perBlock = 1.0 * spots / (side * side);
    const int rows = 2 * std::max(1, roundToInt(std::sqrt(perBlock) / 2));
    return {{side, side}, {rows, static_cast<int>(std::ceil(perBlock / rows))}};
}

std::vector<PlantedGene> plantGenes(int count, const SimulationOptions& options, Random& random) {
    constexpr double silentShare = 0.1;
    constexpr double meanLog2 = 10.4, sdLog2 = 1.7, mostLog2 = 15.0; // Of the other genes' counts.
    constexpr double dyeBiasSdLog2 = 0.1;
    constexpr double leastGenesPerSpike = 20.0;
    constexpr double leastSpikeLog2 = 9.5, mostSpikeLog2 = 14.0;
    constexpr double leastChangeLog2 = 1, mostChangeLog2 = 3;
    std::vector<PlantedGene> genes;
    for (int i = 1; i <= count; ++i) {
        const double counts = random.chance(silentShare)
                                  ? 0.0
                                  : std::exp2(std::min(meanLog2 + random.normal(sdLog2), mostLog2));
        genes.push_back({fmt::format("SIM{:05}", i), fmt::format("gene {}", i), Spike::None, counts, counts,
                         random.normal(dyeBiasSdLog2)});
    }
    std::vector<std::size_t> order(genes.size());
    std::ranges::iota(order, 0);
    random.shuffle(order);
    const int wanted = options.oneSampleGenes + options.changedGenes;
    const double share = std::min(1.0, count / leastGenesPerSpike / std::max(wanted, 1));
    for (int i = 0; i < roundToInt(share * wanted); ++i) {
        PlantedGene& gene = genes[order[i]];
        gene.spike = i < roundToInt(share * options.oneSampleGenes) ? Spike::OneSample : Spike::Changed;
        gene.treatedCounts = std::exp2(random.uniform(leastSpikeLog2, mostSpikeLog2));
        gene.controlCounts =
            gene.spike == Spike::OneSample
                ? 0.0
                : gene.treatedCounts / std::exp2(random.uniform(leastChangeLog2, mostChangeLog2));
        if (i % 2 == 1)
            std::swap(gene.treatedCounts, gene.controlCounts);
    }
    return genes;
}

/// The gene at each position. Each half of a block has the same genes, in an order of its own, so that the
/// duplicates prove which way round the slide lies. Positions left over are at the end of each half.
std::vector<int> printPlan(const LayoutShape& shape, int geneCount) {
    const int blocks = shape.blocks.count();
    const auto half = static_cast<std::size_t>(shape.spots.count() / 2);
    Random random(1);
    std::vector<int> plan;
    for (int block = 0; block < blocks; ++block) {
        std::vector<int> genes;
        for (int gene = block; gene < geneCount && genes.size() < half; gene += blocks)
            genes.push_back(gene);
        for (int copy = 0; copy < 2; ++copy) {
            plan.insert(plan.end(), genes.begin(), genes.end());
            plan.insert(plan.end(), half - genes.size(), noGene);
            random.shuffle(genes);
        }
    }
    return plan;
}

/// What each spot gives in each dye, with the biases that normalisation and the swap must remove.
std::vector<PerChannel<double>> hybridise(const SimulatedExperiment& experiment, const std::vector<int>& plan,
                                          Dye treatedDye, Random& random) {
    constexpr double gainSdLog2 = 0.3;
    constexpr double pinSdLog2 = 0.15;
    constexpr double printSdLog2 = 0.2; // Alike in both dyes.
    constexpr double dyeSdLog2 = 0.09;
    constexpr double leastBendLog2 = 0.4, mostBendLog2 = 0.9; // What the faintest spots lose in Cy5.
    constexpr double halfBendCounts = 1000;                   // A spot as bright as this loses half as much.
    const double gain = random.normal(gainSdLog2);
    const double bend = random.uniform(leastBendLog2, mostBendLog2);
    double pinBias = 0;
    std::vector<PerChannel<double>> counts(plan.size());
    for (std::size_t i = 0; i < plan.size(); ++i) {
        if (i % experiment.shape.spots.count() == 0)
            pinBias = random.normal(pinSdLog2);
        if (plan[i] == noGene)
            continue;
        const PlantedGene& gene = experiment.genes[plan[i]];
        const double printedLog2 = random.normal(printSdLog2);
        PerChannel<double>& spot = counts[i];
        spot[treatedDye] = gene.treatedCounts * std::exp2(printedLog2 + random.normal(dyeSdLog2));
        spot[otherDye(treatedDye)] = gene.controlCounts * std::exp2(printedLog2 + random.normal(dyeSdLog2));
        const double lossLog2 = bend * halfBendCounts / (halfBendCounts + spot[Dye::Cy5]);
        spot[Dye::Cy5] *= std::exp2(gain + pinBias + gene.dyeBiasLog2 - lossLog2);
    }
    return counts;
}

} // namespace

void setOrigins(Layout& layout, const LayoutShape& shape, const SlideStyle& style) {
    for (int block = 0; block < shape.blocks.count(); ++block) {
        const auto [row, column] = std::div(block, shape.blocks.columns);
        layout.blocks[block].originPitches =
            Point{style.marginPitches + column * (shape.spots.columns + style.gapPitches),
                  style.marginPitches + row * (shape.spots.rows + style.gapPitches)};
    }
}

SimulatedExperiment simulateExperiment(const SimulationOptions& options, const Progress& progress) {
    constexpr double secondRotationFactor = -0.7; // The second slide is turned less, and the other way.
    constexpr std::size_t seedCount = 1U << 30U;
    const Message activity("Simulating slides");
    progress.report(0.0, activity);
    Random random(options.seed);
    SimulatedExperiment experiment{.shape = shapeFor(options.spots),
                                   .genes = plantGenes(options.spots / 2, options, random),
                                   .hybridisations = {{{{"control", "treated"}}, {{"treated", "control"}}}}};
    const LayoutShape& shape = experiment.shape;
    const std::vector<int> plan = printPlan(shape, static_cast<int>(experiment.genes.size()));
    experiment.layout = Layout::of(shape);
    for (std::size_t i = 0; i < plan.size(); ++i) {
        Probe& probe = experiment.layout.probes[i];
        probe = plan[i] == noGene
                    ? makeProbe(probe.position, emptyId, "")
                    : makeProbe(probe.position, experiment.genes[plan[i]].id, experiment.genes[plan[i]].name);
    }

    setOrigins(experiment.layout, shape, options.style);

    parallelFor(experiment.slides.size(), [&](std::size_t slide) {
        Random own(options.seed, 1 + slide);
        SlideStyle style = options.style;
        style.rotationDeg *= slide == 0 ? 1.0 : secondRotationFactor;
        const std::size_t seed = own.below(seedCount);
        experiment.slides[slide] = simulateSlide(
            shape, hybridise(experiment, plan, slide == 0 ? Dye::Cy5 : Dye::Cy3, own), style, seed);
    });
    progress.report(1.0, activity);
    return experiment;
}

} // namespace spotcheck
