#include "core/normalise/intensities.h"

#include "core/base/parallel.h"
#include "core/normalise/background_correction.h"
#include "core/normalise/between_intensities.h"

namespace spotcheck {
namespace {

/// The SD of a blank spot's net signal, by the best evidence that the array has: the scatter of its negative
/// controls and blanks, that of the spots that fall below zero, or the noise of the background's pixels.
double noiseCountsOf(const ArrayData& array, std::span<const float> net) {
    constexpr std::size_t leastSpots = 5;
    constexpr double usualPixelsPerSpot = 50;
    std::vector<float> blanks, depths, pixelErrors;
    for (std::size_t i = 0; i < net.size(); ++i) {
        const Spot& spot = array.spots[i];
        if (array.spots.status(i) == Status::Bad || std::isnan(net[i]))
            continue;
        if (spot.probe.type == ProbeType::Negative || spot.probe.type == ProbeType::Blank)
            blanks.push_back(net[i]);
        if (net[i] < 0)
            depths.push_back(-net[i]);
        const double pixels = spot.pixelCount > 0 ? spot.pixelCount : usualPixelsPerSpot;
        if (const float sd = spot.signal[array.channel].backgroundSd; sd > 0)
            pixelErrors.push_back(static_cast<float>(sd / std::sqrt(pixels)));
    }
    double noise = pixelErrors.empty() ? 0.0 : median(pixelErrors);
    if (blanks.size() >= leastSpots)
        noise = std::max(noise, robustSpread(blanks).sd);
    if (depths.size() >= leastSpots)
        noise = std::max(noise, sdPerMad * median(depths));
    return noise;
}

/// The options for ratios that have a plain meaning for intensities choose the method between arrays.
BetweenSlides impliedByOtherOptions(const NormaliseOptions& options, Notes& notes) {
    BetweenSlides implied = BetweenSlides::Automatic;
    if (options.on == NormaliseOn::Controls)
        implied = BetweenSlides::Controls;
    else if (options.within == WithinSlides::None)
        implied = BetweenSlides::None;
    else if (options.within == WithinSlides::Median)
        implied = BetweenSlides::Median;
    const bool withinIsAsked =
        options.within != NormaliseOptions().within && options.within != WithinSlides::None;
    const bool isTakenUp = options.between == BetweenSlides::Automatic && implied != BetweenSlides::Automatic;
    if (options.tipScale || (!isTakenUp && (withinIsAsked || options.on != NormaliseOn::All)))
        notes.emplace_back("Normalisation within slides is for ratios, and has no effect on intensities");
    return options.between == BetweenSlides::Automatic ? implied : options.between;
}

/// One for all arrays, or their blanks would differ.
double bendCountsOf(std::span<const ArraySignals> arrays) {
    constexpr double leastCounts = 0.5; // Half a step of the scanner.
    std::vector<double> noise;
    bool anyNotPositive = false;
    for (const ArraySignals& own : arrays) {
        noise.push_back(own.noiseCounts);
        anyNotPositive =
            anyNotPositive || std::ranges::any_of(own.counts, [](double counts) { return counts <= 0; });
    }
    const double bend = bendInNoiseSds * median(noise);
    return bend == 0 && anyNotPositive ? leastCounts : bend;
}

void addOffset(double offsetCounts, std::span<ArraySignals> arrays) {
    for (ArraySignals& own : arrays)
        for (double& counts : own.counts)
            counts += offsetCounts;
}

} // namespace

Normalised normaliseIntensities(const Experiment& experiment, NormaliseOptions options, Notes& notes) {
    if (options.background == BackgroundCorrection::Automatic)
        options.background = BackgroundCorrection::Glog;
    std::vector<ArraySignals> signals(experiment.size());
    std::vector<ArrayValues> values(experiment.size());
    parallelFor(experiment.size(), [&](std::size_t index) {
        const ArrayData& array = experiment[index];
        ArraySignals& own = signals[index] = {&array};
        for (std::size_t i = 0; i < array.spots.size(); ++i)
            own.sound.push_back(isUsable(array.spots.status(i)) &&
                                !std::isnan(array.spots[i].signal[array.channel].foreground));
        const NetSignals net = correctBackground(array, array.channel, options.background, own.sound);
        own.counts.assign(net.counts.begin(), net.counts.end());
        own.noiseCounts = std::max<double>(net.noiseCounts, noiseCountsOf(array, net.counts));
        values[index].reserve(net.counts.size());
        for (const float counts : net.counts)
            values[index].push_back({.net = {counts, counts}});
    });

    options.between = impliedByOtherOptions(options, notes);
    if (options.between == BetweenSlides::Automatic)
        options.between = safeMethodFor(signals, notes);
    else
        pointOutSparse(options.between, signals, notes);
    const double bendCounts = options.background == BackgroundCorrection::Glog ? bendCountsOf(signals) : 0.0;
    // An offset that is scaled makes every blank probe follow its array's factor. limma's methods do so.
    const bool offsetGoesLast =
        options.between == BetweenSlides::Controls || options.between == BetweenSlides::Median;
    addOffset(offsetGoesLast ? 0 : options.offsetCounts, signals);
    normaliseCounts(experiment, options.between, signals);
    addOffset(offsetGoesLast ? options.offsetCounts : 0, signals);
    parallelFor(experiment.size(), [&](std::size_t array) {
        for (std::size_t spot = 0; spot < values[array].size(); ++spot) {
            SpotValue& own = values[array][spot];
            own.rawIntensity = own.rawValue =
                static_cast<float>(generalisedLog2(own.net.cy3 + options.offsetCounts, bendCounts));
            own.intensity = own.value = generalisedLog2(signals[array].counts[spot], bendCounts);
            own.withinNoise = isWithinNoise(own.net.cy3, signals[array].noiseCounts);
            if (signals[array].sound[spot])
                own.use = std::isnan(own.value) ? Use::Blank : Use::Counts;
        }
    });
    if (options.between == BetweenSlides::CyclicLoess)
        applyCyclicLoess(experiment, values);

    std::size_t blanks = 0;
    for (const ArrayValues& own : values)
        blanks += std::ranges::count(own, Use::Blank, &SpotValue::use);
    if (blanks > 0)
        notes.emplace_back("Spots at or under their background, which have no logarithm and are missing: "
                           "{0}. The background method glog keeps them",
                           blanks);
    return {std::move(values), options};
}

} // namespace spotcheck
