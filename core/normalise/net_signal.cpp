#include "core/normalise/net_signal.h"

#include "core/model/spot_errors.h"
#include "core/normalise/background_correction.h"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace spotcheck {
namespace {

struct Floor {
    float counts = 1.0F;
    float noiseCounts = 0.0F;   // The SD of a blank spot's net signal, where it shows.
    std::size_t blankCount = 0; // Those that show it.
};

/// Blank spots scatter about zero, so those below it show the noise, and the floor is its SD. With no such
/// spot nothing is floored. A few wild negatives must not lift it, so it rises past no more positive
/// signals than there are others.
/// A signal from several scans is never negative, so one whose interval starts at zero stands for that.
Floor floorOf(const ArraySpots& spots, const ArrayValues& ratios, Dye dye) {
    std::vector<float> positive, depths;
    for (std::size_t i = 0; i < ratios.size(); ++i)
        if (const float net = ratios[i].net[dye]; ratios[i].counts())
            (net > 0 && spots[i].signal[dye].low != 0 ? positive : depths).push_back(std::abs(net));
    if (positive.empty())
        return {};
    const float smallest = std::ranges::min(positive);
    const float noise = depths.empty() ? 0.0F : float{sdPerMad} * quantileInPlace(depths, 0.5);
    if (noise == 0)
        return {std::min(smallest, std::max(smallest / 2, 0.5F))};
    const double mostFlooredShare = std::min(1.0, (depths.size() - 1.0) / positive.size());
    const float floor = std::min(noise, quantileInPlace(positive, mostFlooredShare));
    return {floor, floor, depths.size()};
}

/// Where the generalised logarithm of a dye turns from linear to logarithmic. Printed spots scatter far more
/// than their pixels' noise would make them, and by about as much as single pixels do. Another program's
/// background SD is swollen by dust and neighbours, so there the negative spots show the noise.
double bendCountsOf(const ArraySpots& spots, Dye dye, const Floor& floor) {
    constexpr double bendInPixelSds = 2.1;
    constexpr std::size_t leastBlanks = 10;
    std::vector<float> pixelSds;
    for (std::size_t i = 0; i < spots.size(); ++i)
        if (const float sd = spots[i].signal[dye].backgroundSd; spots[i].features.known() && !std::isnan(sd))
            pixelSds.push_back(sd);
    const double ofPixels = pixelSds.empty() ? 0.0 : bendInPixelSds * median(std::move(pixelSds));
    if (ofPixels > 0)
        return ofPixels;
    return floor.blankCount >= leastBlanks ? bendInNoiseSds * floor.noiseCounts : 0;
}

/// A spot that is noisier than its like is bent further in both dyes, by its excess error to the power 1.5:
/// the pixels show only some of what is wrong with a spot.
double bendFactorOf(double excessError) {
    constexpr double leastExcess = 0.5;
    const double excess = std::max(excessError, leastExcess);
    return excess * std::sqrt(excess);
}

} // namespace

ArrayValues rawRatios(const ArrayData& array, const NormaliseOptions& options) {
    constexpr double normexpFloorShare = 1e-5; // Of the mean signal.
    const ArraySpots& spots = array.spots;
    ArrayValues ratios(spots.size());
    std::vector<bool> sound(spots.size());
    for (std::size_t i = 0; i < spots.size(); ++i) {
        const Signals& signal = spots[i].signal;
        sound[i] = isUsable(spots.status(i)) &&
                   !std::isnan(signal[Dye::Cy3].foreground + signal[Dye::Cy5].foreground);
        ratios[i].use = sound[i] ? Use::Counts : Use::Unusable;
    }
    PerDye<Floor> floor;
    for (const Dye dye : dyes) {
        const NetSignals net = correctBackground(array, channelOf(dye), options.background, sound);
        for (std::size_t i = 0; i < spots.size(); ++i)
            ratios[i].net[dye] = net.counts[i];
        // Where normexp's best fit has no noise at all, the lowest reading would have no signal without a
        // floor.
        floor[dye] =
            options.background == BackgroundCorrection::Normexp
                ? Floor{static_cast<float>(normexpFloorShare * net.meanSignalCounts), net.noiseCounts}
                : floorOf(spots, ratios, dye);
    }
    PerDye<double> bendCounts;
    if (options.background == BackgroundCorrection::Glog)
        for (const Dye dye : dyes)
            bendCounts[dye] = bendCountsOf(spots, dye, floor[dye]);

    const bool bends = bendCounts.cy3 > 0 || bendCounts.cy5 > 0;
    const std::vector<float> excess = bends ? excessErrorsOf(spots) : std::vector(spots.size(), 1.0F);
    for (std::size_t i = 0; i < spots.size(); ++i) {
        SpotValue& ratio = ratios[i];
        const double bendFactor = bendFactorOf(excess[i]);
        PerDye<double> logs;
        ratio.withinNoise = std::ranges::all_of(
            dyes, [&](Dye dye) { return isWithinNoise(ratio.net[dye], floor[dye].noiseCounts); });
        for (const Dye dye : dyes) {
            const Signal& signal = spots[i].signal[dye];
            const double bend = bendCounts[dye] * bendFactor;
            const double net =
                std::max(ratio.net[dye], bend > 0 ? 0 : floor[dye].counts) + options.offsetCounts;
            const double sd =
                signal.high > signal.low ? standardErrorOf(spots[i], channelOf(dye)) : floor[dye].noiseCounts;
            const double logSd = sd / std::sqrt(square(net) + square(2 * bend));
            logs[dye] = generalisedLog2(net, bend);
            ratio.floored[dye] = ratio.net[dye] < floor[dye].counts;
            ratio.variance += static_cast<float>(square(std::min(1.0, logSd) / std::numbers::ln2));
        }
        const bool blank = ratio.floored.cy3 && ratio.floored.cy5;
        if (blank && ratio.counts())
            ratio.use = Use::Blank;
        ratio.value = ratio.rawValue = blank ? missing : static_cast<float>(logs.cy5 - logs.cy3);
        ratio.intensity = ratio.rawIntensity = static_cast<float>((logs.cy5 + logs.cy3) / 2);
    }
    return ratios;
}

} // namespace spotcheck
