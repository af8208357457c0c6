#include "core/model/spot_errors.h"

namespace spotcheck {

float standardErrorOf(const Spot& spot, Channel channel) {
    const Signal& signal = spot.signal[channel];
    if (signal.high > signal.low)
        return (signal.high - signal.low) / (2 * intervalReachInSds);
    if (!std::isnan(signal.se))
        return signal.se;
    const float backgroundSd = std::isnan(signal.backgroundSd) ? 0.0F : signal.backgroundSd;
    return spot.pixelCount > 0 ? std::sqrt((square(signal.sd) + square(backgroundSd)) / spot.pixelCount)
                               : missing;
}

std::vector<float> excessErrorsOf(const ArraySpots& spots) {
    constexpr std::size_t spotsCompared = 201;
    const Channels& channels = spots.slide().channels;
    std::vector<float> excess(spots.size()), nets(spots.size()), logErrors(spots.size());
    for (const Channel channel : channels) {
        for (std::size_t i = 0; i < spots.size(); ++i) {
            logErrors[i] = std::log(standardErrorOf(spots[i], channel));
            nets[i] = std::isfinite(logErrors[i]) ? spots[i].signal[channel].net() : missing;
        }
        const std::vector<double> usual = windowMeans(nets, logErrors, spotsCompared);
        for (std::size_t i = 0; i < spots.size(); ++i)
            if (!std::isnan(usual[i]))
                excess[i] += static_cast<float>(logErrors[i] - usual[i]);
    }
    for (float& own : excess)
        own = std::exp(own / static_cast<float>(channels.size()));
    return excess;
}

} // namespace spotcheck
