#include "core/project/shipped_model.h"

#include "core/grid/find_grid.h"
#include "core/measure/measure_spots.h"
#include "core/simulate/experiment.h"

namespace spotcheck {
namespace {

constexpr int styleCount = 40;
constexpr std::uint64_t firstSeed = 900'000; // Tests and reported figures use seeds below this.

// What the shipped tables are worth in labels: ten labels then help, and a few hundred take over.
constexpr double goodWorth = 200.0;
constexpr double badWorth = 50.0;

/// Most features are faults in one direction only. A state for the other would learn the simulator's quirks:
/// dust on a blank has an unusually pure colour, but so has a gene that is off in one sample.
std::vector<float> cutsFor(Feature feature) {
    const Reason reason = reasonOf(feature);
    if (!isStandardised(feature))
        return reason == Reason::Bleeding ? std::vector{0.65F} : std::vector{signalSnr};
    if (reason == Reason::Roundness)
        return {-7.0F, -4.0F, -2.5F, -1.5F};
    if (reason == Reason::Size)
        return {-4.0F, -2.5F, 2.5F, 4.0F};
    return {1.5F, 2.5F, 4.0F, 7.0F};
}

Network untrained() {
    Network network{.priorGood = 0.95};
    for (const Feature feature : allFeatures) {
        const std::vector<float> cuts = cutsFor(feature);
        const std::vector<double> uniform(cuts.size() + 1, 1.0);
        network.nodes.push_back({feature, cuts, uniform, uniform});
    }
    return network;
}

std::vector<double> worth(std::vector<double> probabilities, double labels) {
    for (double& value : probabilities)
        value = std::max(1.0, std::round(value * labels * 1e4)) / 1e4;
    return probabilities;
}

} // namespace

Network trainShippedModel(const Progress& progress) {
    Network network = untrained();
    for (int style = 0; style < styleCount; ++style) {
        progress.report(1.0 * style / styleCount, Message("Training on simulated slides"));
        const SimulatedExperiment experiment = simulateExperiment(
            {.spots = 4096, .seed = firstSeed + style, .style = randomStyle(firstSeed + style)});
        for (const SimulatedSlide& slide : experiment.slides) {
            const Grid grid = findGrid(slide.scan, experiment.layout);
            const std::vector<Observation> observations =
                observe(measureSpots(slide.scan, grid, experiment.layout.probes));
            std::vector<Example> examples(observations.size());
            for (std::size_t i = 0; i < examples.size(); ++i)
                examples[i] = {observations[i], slide.spots[i].damage == Damage::None};
            network = withExamples(std::move(network), examples);
        }
    }
    for (Node& node : network.nodes)
        node = {node.feature, node.cuts, worth(node.probabilities(false), badWorth),
                worth(node.probabilities(true), goodWorth)};
    network.labelCount = 0;
    return network;
}

} // namespace spotcheck
