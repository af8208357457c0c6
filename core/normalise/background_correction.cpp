#include "core/normalise/background_correction.h"

#include "core/normalise/normexp.h"

namespace spotcheck {
namespace {

/// The median foreground of the spots that should hold no signal.
float levelOf(const ArrayData& array, Channel channel, ProbeType type) {
    std::vector<float> levels;
    for (std::size_t i = 0; i < array.spots.size(); ++i)
        if (const float level = array.spots[i].signal[channel].foreground;
            array.spots[i].probe.type == type && array.spots.status(i) != Status::Bad && !std::isnan(level))
            levels.push_back(level);
    if (levels.size() < 3)
        throw Error(array.file, Message("has {0} measured spots of the type {1}, and 3 are needed to take "
                                        "the background from; a SpotTypes file can name more",
                                        levels.size(), nameOf(type)));
    return median(levels);
}

/// What is taken off each spot; `missing` for nothing.
std::vector<float> backgrounds(const ArrayData& array, Channel channel, BackgroundCorrection correction) {
    const ArraySpots& spots = array.spots;
    if (correction == BackgroundCorrection::Blanks || correction == BackgroundCorrection::Controls)
        return std::vector(
            spots.size(),
            levelOf(array, channel,
                    correction == BackgroundCorrection::Blanks ? ProbeType::Blank : ProbeType::Negative));
    std::vector<float> levels(spots.size(), missing);
    for (std::size_t i = 0; correction != BackgroundCorrection::None && i < spots.size(); ++i)
        levels[i] = spots[i].signal[channel].background;
    if (correction == BackgroundCorrection::Block)
        for (const auto [begin, end] : spots.blocks()) {
            const std::span own = std::span(levels).subspan(begin, end - begin);
            std::vector<float> known;
            std::ranges::copy_if(own, std::back_inserter(known), [](float v) { return !std::isnan(v); });
            std::ranges::fill(own, median(known));
        }
    return levels;
}

void applyNormExp(const ArrayData& array, Channel channel, const std::vector<bool>& sound, NetSignals& net) {
    std::vector<float> readings;
    for (std::size_t i = 0; i < sound.size(); ++i)
        if (sound[i])
            readings.push_back(net.counts[i]);
    if (readings.size() < 4 || std::ranges::min(readings) == std::ranges::max(readings))
        throw Error(array.file, Message("has too few different {0} values for normexp",
                                        array.spots.slide().channels.title(channel)));
    const NormExp model = NormExp::fit(readings);
    for (float& counts : net.counts)
        if (!std::isnan(counts))
            counts = static_cast<float>(model.signal(counts));
    net.noiseCounts = static_cast<float>(model.noiseSd);
    net.meanSignalCounts = static_cast<float>(model.signalMean);
}

} // namespace

NetSignals correctBackground(const ArrayData& array, Channel channel, BackgroundCorrection correction,
                             const std::vector<bool>& sound) {
    NetSignals net{backgrounds(array, channel, correction)};
    for (std::size_t i = 0; i < net.counts.size(); ++i)
        net.counts[i] =
            array.spots[i].signal[channel].foreground - (std::isnan(net.counts[i]) ? 0 : net.counts[i]);
    if (correction == BackgroundCorrection::Normexp)
        applyNormExp(array, channel, sound, net);
    return net;
}

} // namespace spotcheck
