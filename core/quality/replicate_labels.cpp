#include "core/quality/replicate_labels.h"

#include <set>

namespace spotcheck {
namespace {

/// Some layouts number every spot, and repeat only the names.
bool repeatsOnlyNames(const ArraySpots& spots) {
    constexpr std::size_t leastDistinctPercent = 90;
    std::set<std::string_view> ids, names;
    std::size_t count = 0;
    for (std::size_t i = 0; i < spots.size(); ++i)
        if (const Probe& probe = spots[i].probe; !isPlaceholder(probe.id) && !isPlaceholder(probe.name)) {
            ids.insert(probe.id);
            names.insert(probe.name);
            ++count;
        }
    const bool idsDiffer = 100 * ids.size() > leastDistinctPercent * count;
    const bool namesRepeat = 2 * names.size() < count;
    return idsDiffer && namesRepeat;
}

/// Arrays that are alike in this hold the same samples.
std::vector<std::string> contentsOf(const ArrayData& array) {
    const Hybridisation& own = array.hybridisation;
    if (!array.isRatio())
        return {own.replicate, own.replicate.empty() ? own.sample : "",
                own.replicate.empty() && own.sample.empty() ? std::to_string(array.row) : ""};
    std::vector contents{own.samples.cy3, own.samples.cy5};
    std::ranges::sort(contents);
    for (const Trait& trait : own.traits)
        contents.push_back(trait.column + '=' + trait.value);
    return contents;
}

struct ReplicateReading {
    SpotRef spot;
    float value;
    float snr;
};

void label(std::span<const ReplicateReading> replicates, float leastSnr,
           std::vector<ReplicateLabel>& labels) {
    constexpr std::size_t leastReplicates = 3;
    constexpr std::size_t mostReplicates = 200; // More are a filler, such as buffer.
    if (replicates.size() < leastReplicates || replicates.size() > mostReplicates)
        return;
    std::vector<float> snrs, others;
    for (const ReplicateReading& reading : replicates)
        if (!std::isnan(reading.snr))
            snrs.push_back(reading.snr);
    if (!(median(snrs) > leastSnr))
        return;
    for (const ReplicateReading& own : replicates) {
        others.clear();
        for (const ReplicateReading& other : replicates)
            if (&other != &own)
                others.push_back(other.value);
        if (!std::isnan(own.snr))
            labels.push_back({own.spot, std::abs(own.value - quantileInPlace(others, 0.5)) >= 1});
    }
}

} // namespace

std::vector<ReplicateLabel> labelByReplicates(const Experiment& experiment,
                                              std::span<const ArrayValues> values) {
    // A ratio is steadier than an intensity, since a spot's size cancels.
    constexpr float leastSnrOfRatios = 3;
    constexpr float leastSnrOfIntensities = 10;
    std::map<std::vector<std::string>, std::map<std::string, std::vector<ReplicateReading>>> byContents;
    for (std::size_t index = 0; index < experiment.size(); ++index) {
        const ArrayData& array = experiment[index];
        auto& byProbe = byContents[contentsOf(array)];
        const bool byName = repeatsOnlyNames(array.spots);
        const double sign = array.hybridisation.samples.cy3 > array.hybridisation.samples.cy5 ? -1 : 1;
        for (std::size_t spot = 0; spot < array.spots.size(); ++spot) {
            const Probe& probe = array.spots[spot].probe;
            const auto value = static_cast<float>(sign * values[index][spot].value);
            const bool isMisplaced = array.spots.slide().doubtfulBlocks.contains(probe.position.block);
            if (isUnprinted(probe) || isMisplaced || std::isnan(value))
                continue;
            const std::string known = byName ? probe.name : probe.id + '\t' + probe.name;
            const bool isNamed = !isPlaceholder(byName ? probe.name : probe.id);
            byProbe[isNamed ? known : probe.position.inWords().text()].push_back(
                {{index, spot}, value, array.spots[spot].features.bestSnr()});
        }
    }
    const float leastSnr = experiment.front().isRatio() ? leastSnrOfRatios : leastSnrOfIntensities;
    std::vector<ReplicateLabel> labels;
    for (const auto& [contents, byProbe] : byContents)
        for (const auto& [probe, replicates] : byProbe)
            label(replicates, leastSnr, labels);
    return labels;
}

} // namespace spotcheck
