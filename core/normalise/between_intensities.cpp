#include "core/normalise/between_intensities.h"

#include "core/base/lowess.h"
#include "core/base/parallel.h"
#include "core/base/text.h"
#include "core/model/common_layout.h"
#include "core/normalise/quantiles.h"

#include <set>

namespace spotcheck {
namespace {

constexpr std::size_t leastProbesForMedian = 500; // A small panel is chosen for its likely changes.
constexpr std::size_t leastControlSpots = 3;
constexpr float mostSaturatedShare = 0.1F;

bool mostlyHasSignal(const ArraySignals& own) {
    std::size_t genes = 0, withSignal = 0;
    for (std::size_t spot = 0; spot < own.counts.size(); ++spot)
        if (own.sound[spot] && own.array->spots[spot].probe.type == ProbeType::Gene) {
            ++genes;
            withSignal += own.hasSignal(spot) ? 1 : 0;
        }
    return 2 * withSignal > genes;
}

/// The names of those on which most genes have no signal.
std::vector<std::string> sparseAmong(std::span<const ArraySignals> arrays) {
    std::vector<std::uint8_t> isSparse(arrays.size());
    parallelFor(arrays.size(), [&](std::size_t array) { isSparse[array] = !mostlyHasSignal(arrays[array]); });
    std::vector<std::string> names;
    for (std::size_t array = 0; array < arrays.size(); ++array)
        if (isSparse[array] != 0)
            names.push_back(arrays[array].array->name());
    return names;
}

bool hasManyProbes(const ArraySpots& spots) {
    std::set<std::string_view> ids;
    std::size_t unnamed = 0;
    for (std::size_t spot = 0; spot < spots.size() && ids.size() + unnamed < leastProbesForMedian; ++spot)
        if (const std::string& id = spots[spot].probe.id; id.empty())
            ++unnamed;
        else
            ids.insert(id);
    return ids.size() + unnamed >= leastProbesForMedian;
}

/// The positive controls that can show an array's scale.
std::vector<std::size_t> controlsOf(const ArraySignals& own) {
    std::vector<std::size_t> controls;
    for (std::size_t i = 0; i < own.counts.size(); ++i)
        if (const Spot& spot = own.array->spots[i];
            spot.probe.type == ProbeType::Control && own.hasSignal(i) &&
            !(spot.signal[own.array->channel].saturatedShare > mostSaturatedShare))
            controls.push_back(i);
    return controls;
}

std::vector<double> logMedians(std::span<const ArraySignals> arrays) {
    std::vector<double> levels;
    for (const ArraySignals& own : arrays) {
        std::vector<double> counts;
        for (std::size_t spot = 0; spot < own.counts.size(); ++spot)
            if (own.sound[spot])
                counts.push_back(own.counts[spot]);
        levels.push_back(std::log(median(counts)));
        if (!std::isfinite(levels.back()))
            throw Error(Message(
                "the median spot of {0} has no signal to scale by; normalise on controls, or not at all",
                own.array->name()));
    }
    return levels;
}

/// Each control is measured against the same position's median over the arrays, so that a missing one biases
/// nothing.
std::vector<double> logControlLevels(const Experiment& experiment, std::span<const ArraySignals> arrays) {
    const CommonLayout layout = matchArrays(experiment);
    std::vector<std::vector<std::size_t>> controls;
    std::map<std::uint32_t, std::vector<double>> logsByProbe;
    for (std::size_t array = 0; array < arrays.size(); ++array) {
        controls.push_back(controlsOf(arrays[array]));
        if (controls.back().empty())
            throw Error(Message("{0} has no sound, unsaturated spot of the type control to normalise on; a "
                                "SpotTypes file can name some",
                                experiment[array].name()));
        for (const std::size_t spot : controls.back())
            logsByProbe[layout.probeOf[array][spot]].push_back(std::log(arrays[array].counts[spot]));
    }
    std::map<std::uint32_t, double> usual;
    for (const auto& [probe, logs] : logsByProbe)
        usual[probe] = median(logs);
    std::vector<double> levels;
    for (std::size_t array = 0; array < arrays.size(); ++array) {
        std::vector<double> deviations;
        for (const std::size_t spot : controls[array])
            deviations.push_back(std::log(arrays[array].counts[spot]) - usual[layout.probeOf[array][spot]]);
        levels.push_back(median(deviations));
    }
    return levels;
}

/// Brings every array's level to the geometric mean of all.
void scaleToOneLevel(std::span<ArraySignals> arrays, std::span<const double> logLevels) {
    const double common = mean(logLevels);
    for (std::size_t array = 0; array < arrays.size(); ++array)
        for (const double factor = std::exp(common - logLevels[array]); double& counts : arrays[array].counts)
            counts *= factor;
}

} // namespace

BetweenSlides safeMethodFor(std::span<const ArraySignals> arrays, Notes& notes) {
    if (arrays.size() < 2)
        return BetweenSlides::None;
    const bool isLargePanel = hasManyProbes(arrays.front().array->spots);
    const std::vector<std::string> sparse = sparseAmong(arrays);
    if (isLargePanel && sparse.empty()) {
        notes.emplace_back(
            "The arrays are scaled to one median, since they have many probes and most have signal");
        return BetweenSlides::Median;
    }
    if (std::ranges::all_of(
            arrays, [](const ArraySignals& own) { return controlsOf(own).size() >= leastControlSpots; })) {
        notes.emplace_back("The arrays are scaled by their positive controls, since too few probes have "
                           "signal for a median to be safe");
        return BetweenSlides::Controls;
    }
    if (isLargePanel && 2 * sparse.size() < arrays.size()) {
        notes.emplace_back("The arrays are not normalised, since most probes have no signal on these: {0}. "
                           "If they have failed, leave them out, and the rest will be scaled to one median",
                           joined(sparse));
        return BetweenSlides::None;
    }
    notes.emplace_back("The arrays are not normalised: too few probes have signal for a median to be safe, "
                       "and not every array has {0} "
                       "sound positive controls. A SpotTypes file can name some",
                       leastControlSpots);
    return BetweenSlides::None;
}

void pointOutSparse(BetweenSlides method, std::span<const ArraySignals> arrays, Notes& notes) {
    if (method == BetweenSlides::None || method == BetweenSlides::Controls)
        return;
    if (const std::vector<std::string> sparse = sparseAmong(arrays); !sparse.empty())
        notes.emplace_back("Most probes of {0} have no signal, so normalising by {1} follows its noise",
                           sparse.front(), nameOf(method));
}

void normaliseCounts(const Experiment& experiment, BetweenSlides method, std::span<ArraySignals> arrays) {
    if (method == BetweenSlides::Controls)
        return scaleToOneLevel(arrays, logControlLevels(experiment, arrays));
    if (method == BetweenSlides::Median || method == BetweenSlides::Scale)
        scaleToOneLevel(arrays, logMedians(arrays));
    if (method != BetweenSlides::Quantile)
        return;
    std::vector<QuantileColumn> columns;
    for (ArraySignals& own : arrays)
        columns.push_back({own.array->file, std::move(own.counts), own.sound});
    equaliseQuantiles(columns);
    for (std::size_t array = 0; array < arrays.size(); ++array)
        arrays[array].counts = std::move(columns[array].values);
}

void applyCyclicLoess(const Experiment& experiment, std::span<ArrayValues> values) {
    constexpr int cycles = 3;
    constexpr double span = 0.7;
    const CommonLayout layout = matchArrays(experiment);
    for (int cycle = 0; cycle < cycles; ++cycle) {
        std::vector<Moments> probes(layout.probes.size());
        for (std::size_t array = 0; array < values.size(); ++array)
            for (std::size_t spot = 0; spot < values[array].size(); ++spot)
                if (values[array][spot].counts())
                    probes[layout.probeOf[array][spot]].add(values[array][spot].value);
        parallelFor(values.size(), [&](std::size_t array) {
            ArrayValues& own = values[array];
            const auto meanAt = [&](std::size_t spot) {
                const Moments& probe = probes[layout.probeOf[array][spot]];
                return probe.count > 0 ? probe.mean() : own[spot].value;
            };
            std::vector<double> means, differences;
            for (std::size_t spot = 0; spot < own.size(); ++spot)
                if (own[spot].counts()) {
                    means.push_back(meanAt(spot));
                    differences.push_back(own[spot].value - means.back());
                }
            if (means.empty())
                return;
            const Curve trend = lowess(means, differences, {.span = span});
            for (std::size_t spot = 0; spot < own.size(); ++spot)
                if (!std::isnan(own[spot].value))
                    own[spot].intensity = own[spot].value -= trend.at(meanAt(spot));
        });
    }
}

} // namespace spotcheck
