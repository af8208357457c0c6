#include "core/simulate/sera.h"

#include "core/base/parallel.h"
#include "core/base/random.h"

#include <fmt/format.h>

#include <numeric>

namespace spotcheck {
namespace {

constexpr int positiveControl = -1;
constexpr int buffer = -2;
constexpr double controlCounts = 9000;
constexpr double wellGapPitches = 6;

/// Wells lie in two columns, or in four where there are many, as a gasket has them.
LayoutShape shapeFor(const SeraOptions& options) {
    constexpr int leastSide = 6;
    constexpr int manyWells = 32;
    int across = options.arrays >= manyWells ? 4 : 2;
    while (options.arrays % across != 0)
        --across;
    const int side =
        std::max(leastSide, 2 * roundToInt(std::sqrt(1.0 * options.slide.spots / options.arrays) / 2));
    return {{options.arrays / across, across}, {side, side}};
}

/// What each position of an array holds: an antigen's index, or one of the two controls. Duplicates lie side
/// by side, and the positive controls mark the corners.
std::vector<int> printPlan(Shape spots, Random& random) {
    constexpr int pairsPerBuffer = 30, leastBuffers = 3;
    const int across = spots.columns / 2, pairs = across * spots.rows;
    std::vector<int> inner(pairs - 4); // All but the corners.
    std::fill_n(inner.begin(), std::max(leastBuffers, pairs / pairsPerBuffer), buffer);
    random.shuffle(inner);
    std::vector<int> plan;
    int antigens = 0;
    for (int pair = 0; pair < pairs; ++pair) {
        const bool corner = pair == 0 || pair == across - 1 || pair == pairs - across || pair == pairs - 1;
        int content = positiveControl;
        if (!corner) {
            content = inner.back() == buffer ? buffer : antigens++;
            inner.pop_back();
        }
        plan.insert(plan.end(), 2, content);
    }
    return plan;
}

std::vector<PlantedAntigen> plantAntigens(int count, int wantedHits, const Channels& channels,
                                          Random& random) {
    constexpr double commonShare = 0.3; // Of the antigens, that everyone has antibodies to.
    constexpr int leastAntigensPerHit = 20;
    constexpr double leastCommonLog2 = 8.5, mostCommonLog2 = 12;
    constexpr double leastBaseCounts = 200.0; // From which a hit rises.
    constexpr double leastRiseLog2 = 1.5, mostRiseLog2 = 3;
    std::vector<PlantedAntigen> antigens;
    for (int i = 1; i <= count; ++i)
        antigens.push_back({fmt::format("AG{:04}", i), fmt::format("antigen {}", i)});
    const int hits = std::min(wantedHits, std::max(1, count / leastAntigensPerHit));
    for (const Channel channel : channels) {
        std::vector<std::size_t> order(antigens.size());
        std::ranges::iota(order, 0);
        random.shuffle(order);
        for (int rank = 0; rank < count; ++rank) {
            PlantedAntigen& antigen = antigens[order[rank]];
            const double healthy =
                random.chance(commonShare) ? std::exp2(random.uniform(leastCommonLog2, mostCommonLog2)) : 0.0;
            antigen.healthyCounts[channel] = healthy;
            const double base = std::max(healthy, leastBaseCounts);
            antigen.patientCounts[channel] =
                rank < hits ? base * std::exp2(random.uniform(leastRiseLog2, mostRiseLog2)) : healthy;
        }
    }
    return antigens;
}

/// Adds one array's spots. Its staining has a gain of its own, which the positive controls show.
void incubate(const SimulatedSera& sera, std::span<const int> plan, bool patient, const Channels& channels,
              Random& random, std::vector<PerChannel<double>>& counts) {
    constexpr double gainSdLog2 = 0.35, personSdLog2 = 0.5, spotSdLog2 = 0.12;
    const std::size_t first = counts.size();
    counts.resize(first + plan.size());
    for (const Channel channel : channels) {
        const double gain = std::exp2(random.normal(gainSdLog2));
        for (std::size_t place = 0; place < plan.size(); place += 2) {
            double level = plan[place] == positiveControl ? controlCounts : 0.0;
            if (plan[place] >= 0) {
                const PlantedAntigen& antigen = sera.antigens[plan[place]];
                level = (patient ? antigen.patientCounts : antigen.healthyCounts)[channel] *
                        std::exp2(random.normal(personSdLog2));
            }
            for (const std::size_t spot : {place, place + 1})
                counts[first + spot][channel] = gain * level * std::exp2(random.normal(spotSdLog2));
        }
    }
}

Channels channelsFor(int count) {
    std::vector<std::string> names{"cy3", "cy5", "w488", "w594"};
    names.resize(count);
    return Channels(count == 1 ? std::vector{unnamedChannel()} : names);
}

} // namespace

SimulatedSera simulateSera(const SeraOptions& options, const Progress& progress) {
    constexpr std::size_t seedCount = 1U << 30U;
    const Message activity("Simulating slides");
    progress.report(0.0, activity);
    Random random(options.slide.seed);
    SlideStyle style = options.slide.style;
    style.channels = channelsFor(options.channels);
    style.gapPitches = wellGapPitches;

    SimulatedSera sera{.shape = shapeFor(options)};
    const std::vector<int> plan = printPlan(sera.shape.spots, random);
    sera.antigens =
        plantAntigens(std::ranges::max(plan) + 1, options.slide.changedGenes, style.channels, random);
    sera.layout = Layout::of(sera.shape);
    setOrigins(sera.layout, sera.shape, style);
    for (std::size_t i = 0; Probe& probe : sera.layout.probes) {
        const int content = plan[i++ % plan.size()];
        if (content >= 0)
            probe = makeProbe(probe.position, sera.antigens[content].id, sera.antigens[content].name);
        else if (content == buffer)
            probe = makeProbe(probe.position, "buffer", "print buffer");
        else
            probe = makeProbe(probe.position, "positive control", "immunoglobulin");
    }

    sera.slides.resize(options.slides);
    sera.arrays.resize(options.slides);
    parallelFor(sera.slides.size(), [&](std::size_t slide) {
        Random own(options.slide.seed, 1 + slide);
        std::vector<int> wells(options.arrays);
        std::ranges::iota(wells, static_cast<int>(slide));
        own.shuffle(wells);
        std::vector<PerChannel<double>> counts;
        for (int block = 1; block <= options.arrays; ++block) {
            const bool patient = wells[block - 1] % 2 == 1;
            incubate(sera, plan, patient, style.channels, own, counts);
            sera.arrays[slide].push_back({.blocks = BlockSet({block}),
                                          .sample = fmt::format("serum {}", slide * options.arrays + block),
                                          .traits = {{"Group", patient ? "patient" : "healthy"}}});
        }
        sera.slides[slide] = simulateSlide(sera.shape, counts, style, own.below(seedCount));
    });
    progress.report(1.0, activity);
    return sera;
}

} // namespace spotcheck
