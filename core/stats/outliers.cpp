#include "core/stats/outliers.h"

#include "core/base/parallel.h"
#include "core/base/text.h"

#include <algorithm>

namespace spotcheck {
namespace {

constexpr std::size_t fewestDeviations = 20; // With fewer, nothing shows what scatter is usual.

struct Deviation {
    SpotValue* ratio;
    float size;  // From the median of its set.
    float ownSd; // Of the set.
};

void addDeviations(std::span<SpotValue* const> set, std::vector<Deviation>& deviations) {
    if (set.size() < 3)
        return;
    std::vector<float> values(set.size());
    std::ranges::transform(set, values.begin(), &SpotValue::value);
    const RobustSpread spread = robustSpread(values);
    for (SpotValue* ratio : set)
        if (const auto size = static_cast<float>(std::abs(ratio->value - spread.centre)); size > 0)
            deviations.push_back({ratio, size, static_cast<float>(spread.sd)});
}

std::size_t markAmong(std::span<const Deviation> deviations) {
    constexpr std::size_t spotsCompared = 200; // Those nearest in intensity.
    constexpr double sdPerMeanSize = 1.25;     // Of normal values.
    constexpr double outlierSds = 5;
    constexpr double leastOutlierLog2 = 0.5;
    if (deviations.size() < fewestDeviations)
        return 0;
    std::vector<float> intensities, sizes;
    for (const Deviation& deviation : deviations) {
        intensities.push_back(deviation.ratio->intensity);
        sizes.push_back(deviation.size);
    }
    const std::vector<double> usual = windowMeans(intensities, sizes, spotsCompared);
    std::size_t marked = 0;
    for (std::size_t i = 0; i < deviations.size(); ++i)
        if (const double sd = std::max<double>(sdPerMeanSize * usual[i], deviations[i].ownSd);
            sizes[i] > std::max(outlierSds * sd, leastOutlierLog2)) {
            deviations[i].ratio->use = Use::Outlier;
            ++marked;
        }
    return marked;
}

} // namespace

void markOutliers(const Experiment& experiment, std::span<const Gene> genes, Outliers scope,
                  std::span<ArrayValues> ratios, Notes& notes) {
    if (scope == Outliers::Keep)
        return;
    std::vector<std::size_t> groupOf; // Of those that are judged together.
    std::vector<std::string> samples;
    for (const ArrayData& array : experiment) {
        const PerDye<std::string>& dyed = array.hybridisation.samples;
        groupOf.push_back(
            scope == Outliers::WithinSlides
                ? groupOf.size()
                : findOrAdd(samples, array.isRatio() ? dyed.cy3 + '\n' + dyed.cy5 : array.sample()));
    }
    std::vector<std::vector<Deviation>> deviations(experiment.size());
    std::vector<std::vector<SpotValue*>> sets(experiment.size());
    for (const Gene& gene : genes) {
        for (const SpotRef ref : gene.spots)
            if (SpotValue& ratio = ratios[ref.array][ref.spot]; ratio.counts())
                sets[groupOf[ref.array]].push_back(&ratio);
        for (std::size_t group = 0; group < sets.size(); ++group) {
            addDeviations(sets[group], deviations[group]);
            sets[group].clear();
        }
    }
    std::size_t marked = 0;
    for (const std::vector<Deviation>& group : deviations)
        marked += markAmong(group);
    if (marked > 0)
        notes.emplace_back("Spots left out as outliers among their replicates: {0}", marked);
}

} // namespace spotcheck
