#include "core/normalise/net_signal.h"

#include "core/normalise/background_correction.h"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace spotcheck {
namespace {

struct Floor {
    float counts = 1.0F;
    float noiseCounts = 0.0F; // The SD of a blank spot's net signal, where it shows.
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
    const float noise = depths.empty() ? 0.0F : 1.4826F * quantileInPlace(depths, 0.5);
    if (noise == 0)
        return {std::min(smallest, std::max(smallest / 2, 0.5F))};
    const float floor =
        std::min(noise, quantileInPlace(positive, std::min(1.0, (depths.size() - 1.0) / positive.size())));
    return {floor, floor};
}

} // namespace

ArrayValues rawRatios(const ArrayData& array, const NormaliseOptions& options) {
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
        floor[dye] = options.background == BackgroundCorrection::Normexp
                         ? Floor{static_cast<float>(1e-5 * net.meanSignalCounts), net.noiseCounts}
                         : floorOf(spots, ratios, dye);
    }
    for (std::size_t i = 0; i < spots.size(); ++i) {
        SpotValue& ratio = ratios[i];
        PerDye<double> logs;
        ratio.withinNoise = std::ranges::all_of(
            dyes, [&](Dye dye) { return isWithinNoise(ratio.net[dye], floor[dye].noiseCounts); });
        for (const Dye dye : dyes) {
            const Signal& signal = spots[i].signal[dye];
            const double net = std::max(ratio.net[dye], floor[dye].counts) + options.offsetCounts;
            const double sd =
                signal.high > signal.low ? (signal.high - signal.low) / (2 * 1.96) : floor[dye].noiseCounts;
            logs[dye] = std::log2(net);
            ratio.floored[dye] = ratio.net[dye] < floor[dye].counts;
            ratio.variance += static_cast<float>(square(std::min(1.0, sd / net) / std::numbers::ln2));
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
