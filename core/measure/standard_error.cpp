#include "core/measure/standard_error.h"

#include <numbers>

namespace spotcheck {
namespace {

constexpr double medianInefficiency = std::numbers::pi / 2;

/// From the second difference across of the second difference down (Immerkaer 1996), which a spot's smooth
/// shape hardly has. It is `missing` for a spot that is all edge.
double roughnessVariance(const Mask& mask, const Patch& patch, Channel channel) {
    constexpr double leastPixels = 6;
    constexpr double sumOfSquaredWeights = 36;
    // For normal noise, the mean of |x| is SD sqrt(2/pi).
    constexpr double variancePerSquaredMeanSize = std::numbers::pi / 2;
    const auto across = [&](int x, int y) {
        const float* middle = &patch.at(channel, x, y);
        return middle[-1] - 2 * middle[0] + middle[1];
    };
    const auto isInSpot = [&](int x, int y) { return mask.at(x, y) == Mask::Pixel::Spot; };
    Moments size;
    mask.forEachPixel([&](int x, int y) {
        if (isInSpot(x - 1, y - 1) && isInSpot(x + 1, y - 1) && isInSpot(x - 1, y + 1) &&
            isInSpot(x + 1, y + 1))
            size.add(std::abs(across(x, y - 1) - 2 * across(x, y) + across(x, y + 1)));
    });
    return size.count >= leastPixels ? variancePerSquaredMeanSize * square(size.mean()) / sumOfSquaredWeights
                                     : missing;
}

/// The grain of the DNA is alike in all channels, so it does not move a pixel off the spot's colour. What
/// does is noise. It is shared out as v = b^2 + k net, with one k for both channels.
double offColourVariance(const Spot& spot, const Mask& mask, const Patch& patch, Channel own, Channel other) {
    const Signal& first = spot.signal[own];
    const Signal& second = spot.signal[other];
    const double firstNet = first.mean - first.background;
    const double secondNet = second.mean - second.background;
    Moments offColour;
    mask.forEachPixel([&](int x, int y) {
        offColour.add(secondNet * (patch.inRegister(own, x, y) - first.background) -
                      firstNet * (patch.inRegister(other, x, y) - second.background));
    });
    const double variance = square(offColour.sd()) / patch.varianceKept(own);
    const double ofBackground =
        square(secondNet * first.backgroundSd) + square(firstNet * second.backgroundSd);
    const double perCount = (variance - ofBackground) / (firstNet * secondNet * (firstNet + secondNet));
    return square(first.backgroundSd) + perCount * firstNet;
}

/// The brightest other channel that has signal, if this one has.
std::optional<Channel> partnerOf(Channel channel, const Channels& channels, const SpotFeatures& features) {
    const auto snrOf = [&](Channel which) { return features.of(which, ChannelFeature::Snr); };
    std::optional<Channel> partner;
    for (const Channel other : channels)
        if (other != channel && features.hasSignal(channel) && features.hasSignal(other) &&
            (!partner || snrOf(other) > snrOf(*partner)))
            partner = other;
    return partner;
}

} // namespace

void setStandardErrors(Spot& spot, const Channels& channels, const Mask& mask, const Patch& patch,
                       const PerChannel<Background>& background, Summary summary) {
    for (const Channel channel : channels) {
        Signal& signal = spot.signal[channel];
        const double ofBackground = square(signal.backgroundSd);
        double ofPixel = square(signal.sd);
        if (const auto partner = partnerOf(channel, channels, spot.features))
            ofPixel = std::fmin(ofPixel, offColourVariance(spot, mask, patch, channel, *partner));
        else if (spot.features.hasSignal(channel))
            ofPixel = std::fmin(ofPixel, roughnessVariance(mask, patch, channel));
        if (spot.features.hasSignal(channel))
            ofPixel = std::fmax(ofPixel, ofBackground);
        const double inefficiency = summary == Summary::Mean ? 1 : medianInefficiency;
        const double ofClipping = square(signal.saturatedShare * signal.net() / 2);
        signal.se =
            static_cast<float>(std::sqrt(ofClipping + inefficiency * ofPixel / spot.pixelCount +
                                         medianInefficiency * ofBackground / background[channel].pixelCount));
    }
}

} // namespace spotcheck
