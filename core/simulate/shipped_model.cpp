#include "core/simulate/shipped_model.h"

#include "core/base/text.h"
#include "core/grid/find_grid.h"
#include "core/measure/measure_spots.h"
#include "core/pipeline/load_slides.h"
#include "core/simulate/experiment.h"

#include <numeric>

namespace spotcheck {
namespace {

constexpr int styleCount = 40;
constexpr std::uint64_t firstSeed = 900'000; // Tests and reported figures use seeds below this.

// What the shipped tables are worth in labels: ten labels then help, and a few hundred take over. It is
// shared as the prior says, so that a good and a bad label move the boundary equally.
constexpr double worthInLabels = 400.0;
constexpr double priorGood = 0.95;
constexpr double leastRowWorth = 6.0;

/// Most features are faults in one direction only. A state for the other would learn the simulator's quirks:
/// dust on a blank has an unusually pure colour, but so has a gene that is off in one sample.
std::vector<float> cutsFor(Feature feature) {
    const Reason reason = reasonOf(feature);
    if (!isStandardised(feature))
        return reason == Reason::Bleeding ? std::vector{bleedingThreshold} : std::vector{signalSnr};
    if (reason == Reason::Roundness)
        return {-7.0F, -4.0F, -2.5F, -1.5F};
    if (reason == Reason::Size)
        return {-4.0F, -2.5F, 2.5F, 4.0F};
    return {1.5F, 2.5F, 4.0F, 7.0F};
}

Network untrained() {
    Network network;
    for (const Feature feature : allFeatures)
        if (feature != Feature::Crowding)
            network.add(feature, cutsFor(feature), cy3TwinOf(feature));
    return network;
}

std::vector<Example> simulatedExamples(const Progress& progress) {
    std::vector<Example> examples;
    for (int style = 0; style < styleCount; ++style) {
        progress.report(1.0 * style / styleCount, Message("Measuring simulated slides"));
        const SimulatedExperiment experiment = simulateExperiment(
            {.spots = 4096, .seed = firstSeed + style, .style = randomStyle(firstSeed + style)});
        for (const SimulatedSlide& slide : experiment.slides) {
            const Grid grid = findGrid(slide.scan, experiment.layout);
            for (std::size_t i = 0;
                 const Observation& seen : observe(measureSpots(slide.scan, grid, experiment.layout.probes)))
                examples.push_back({seen, slide.spots[i++].damage == Damage::None});
        }
    }
    return examples;
}

/// A label's weight is the number of spots that it stands for.
std::vector<Example> realExamples(const Path& labels, const Path& scanFolder) {
    TextTable text(labels);
    if (!text.findHeadings(
            [](const Headings& headings) { return headings.has("scan") && headings.has("weight"); }))
        throw Error(labels, Message("has no headings scan and weight"));
    const auto scan = text.textColumn({"scan"}), label = text.textColumn({"label"}),
               weight = text.numberColumn({"weight"});
    const auto block = text.numberColumn({"block"}), row = text.numberColumn({"row"}),
               column = text.numberColumn({"column"});
    text.readRows();
    std::vector<Example> examples;
    Slide slide;
    std::vector<Observation> observations;
    for (std::size_t line = 0; line < text.rowCount(); ++line) {
        if (const Path file = scanFolder / text.text(line, scan); file != slide.source.file) {
            slide = loadSlides(std::array{Target{{file}}}).slides.front();
            observations = observe(slide.table);
        }
        const auto spot = slide.table.find(
            {text.ordinal(line, block), text.ordinal(line, row), text.ordinal(line, column)});
        const auto grade = parseName<Grade>(text.text(line, label));
        if (!spot || !grade || !slide.isMeasuredHere())
            throw text.errorAt(line, Message("there is no such spot on the scan, or no such label"));
        examples.push_back({observations[*spot], isGood(*grade), text.number(line, weight)});
    }
    return examples;
}

/// Keeps a thin row of a table from being overturned by a single label.
void scaleTo(Node::Counts& counts, double labels) {
    double total = 0;
    for (const std::vector<double>& row : counts)
        total += std::accumulate(row.begin(), row.end(), 0.0);
    for (std::vector<double>& row : counts) {
        const double own = std::accumulate(row.begin(), row.end(), 0.0),
                     worth = std::max(labels * own / total, leastRowWorth);
        for (double& count : row)
            count = std::max(1.0, std::round(count / own * worth * 1e4)) / 1e4;
    }
}

} // namespace

Model trainShippedModel(const Path& realLabels, const Path& scanFolder, const Progress& progress) {
    std::vector<Example> examples = realExamples(realLabels, scanFolder);
    std::ranges::copy(simulatedExamples(progress), std::back_inserter(examples));
    Network network = withExamples(untrained(), examples);
    for (Node& node : network.nodes) {
        scaleTo(node.bad, (1 - priorGood) * worthInLabels);
        scaleTo(node.good, priorGood * worthInLabels);
    }
    return {.priorGood = priorGood, .body = network};
}

} // namespace spotcheck
