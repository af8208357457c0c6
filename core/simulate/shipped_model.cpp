#include "core/simulate/shipped_model.h"

#include "core/base/text.h"
#include "core/grid/find_grid.h"
#include "core/measure/measure_spots.h"
#include "core/pipeline/load_slides.h"
#include "core/pipeline/replicate_examples.h"
#include "core/simulate/experiment.h"

namespace spotcheck {
namespace {

constexpr int styleCount = 40;
constexpr std::uint64_t firstSeed = 900'000; // Tests and reported figures use seeds below this.

// What the shipped tables are worth in labels: ten labels then help, and a few hundred take over. It is
// shared as the prior says, so that a good and a bad label move the boundary equally.
constexpr double worthInLabels = 400.0;
constexpr double priorGood = 0.95;
constexpr float simulatedSpotsPerReplicate = 5; // More lets damage through.
constexpr MendedCounts mendedWorth{4, 1};       // Three bad labels on mended spots overturn it.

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
        if (feature < Feature::Crowding)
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

/// Few features, each of which says something that the others do not.
Network untrainedAgreement() {
    Network network;
    network.add(Feature::Level, {-4, -3, -2, -1, -0.5F});
    network.add(Feature::Cy3Snr, {signalSnr, 7, 10, 40, 80});
    network.add(Feature::Asymmetry, {-1, 0, 1, 2.5F});
    network.add(Feature::Cy3Size, {-1.5F, -0.5F, 0.5F, 1.5F});
    network.add(Feature::Variation, {0.3F, 0.37F, 0.45F, 0.65F, 0.85F});
    return network;
}

std::vector<Example> replicateExamples(const Path& list, const Path& scanFolder) {
    constexpr double almostCertain = 1 - 1e-9;
    TextTable text(list);
    if (!text.findHeadings(
            [](const Headings& headings) { return headings.has("set") && headings.has("file"); }))
        throw Error(list, Message("has no headings set and file"));
    const auto set = text.textColumn({"set"}), file = text.textColumn({"file"}),
               cy5 = text.textColumn({"cy5"}), gal = text.textColumn({"gal"}),
               blocks = text.textColumn({"blocks"});
    text.readRows();
    std::map<std::string, std::vector<Target>> sets;
    for (std::size_t line = 0; line < text.rowCount(); ++line) {
        Target target{{scanFolder / text.text(line, file)}};
        target.source.setup.gal = scanFolder / text.text(line, gal);
        target.hybridisation.blocks = blocksFromCell(text.text(line, blocks));
        if (!text.text(line, cy5).empty())
            target.source.channelFiles =
                dyeFiles(std::exchange(target.source.file, {}), scanFolder / text.text(line, cy5));
        sets[std::string(text.text(line, set))].push_back(target);
    }
    std::vector<Example> examples;
    for (const auto& [name, targets] : sets) {
        Project project = loadSlides(targets);
        project.model.priorGood = almostCertain; // What the present model calls bad must not shape the next.
        for (Array& array : project.sheet.arrays)
            if (project.find(array.slide)->table.channels.hasBothDyes())
                array.hybridisation.samples = {"first", "second"};
        std::ranges::copy(examplesFromReplicates(project), std::back_inserter(examples));
    }
    return examples;
}

} // namespace

Model trainShippedModel(const Path& realLabels, const Path& replicateSlides, const Path& scanFolder,
                        const Progress& progress) {
    constexpr Network::Worth worth{priorGood * worthInLabels, (1 - priorGood) * worthInLabels};
    std::vector<Example> examples = realExamples(realLabels, scanFolder);
    std::ranges::copy(simulatedExamples(progress), std::back_inserter(examples));
    Model model{.priorGood = priorGood, .mended = mendedWorth};
    if (!replicateSlides.empty()) {
        std::vector<Example> ofOneChannel;
        for (Example example : replicateExamples(replicateSlides, scanFolder)) {
            if (example.observation.hasOneChannel) {
                ofOneChannel.push_back(example);
                continue;
            }
            example.weight = simulatedSpotsPerReplicate;
            example.observation.standard[Feature::Cy3Snr] = example.observation.standard[Feature::Cy5Snr] =
                missing;
            examples.push_back(example);
        }
        model.agreement = withExamples(untrainedAgreement(), ofOneChannel);
    }
    model.body = scaledTo(withExamples(untrained(), examples), worth);
    return model;
}

} // namespace spotcheck
