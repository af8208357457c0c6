#pragma once

#include "core/base/statistics.h"
#include "core/base/text.h"
#include "core/model/channel.h"

#include <array>
#include <cstdint>
#include <optional>
#include <span>

namespace spotcheck {

/// What the quality model sees of a spot, in the order of the spot table's columns. The first 14 are
/// those of Hautaniemi et al. 2003; docs/methods-measuring.md defines them all. It sees two channels, which
/// it names after the dyes whatever they hold.
enum class Feature : std::uint8_t {
    // clang-format off
    Cy3Intensity, Cy3Size, Cy3Roundness, Cy3Alignment, Cy3Background, Cy3Noise, Cy3Bleeding,
    Cy5Intensity, Cy5Size, Cy5Roundness, Cy5Alignment, Cy5Background, Cy5Noise, Cy5Bleeding,
    Cy3Snr, Cy5Snr, ColourScatter, Asymmetry, Spill, RelativeDiameter, Crowding,
    Level, Variation // Of a lone channel, from its Signal. They have no columns.
    // clang-format on
};
constexpr auto namesOf(Feature) {
    return std::array{"cy3_intensity",  "cy3_size",      "cy3_roundness", "cy3_alignment",
                      "cy3_background", "cy3_noise",     "cy3_bleeding",  "cy5_intensity",
                      "cy5_size",       "cy5_roundness", "cy5_alignment", "cy5_background",
                      "cy5_noise",      "cy5_bleeding",  "cy3_snr",       "cy5_snr",
                      "colour_scatter", "asymmetry",     "spill",         "relative_diameter",
                      "crowding",       "level",         "variation"};
}

inline constexpr std::size_t featureCount = namesOf(Feature{}).size();

inline constexpr auto allFeatures = valuesOf<Feature>();

/// What is measured in each channel. The first seven come from the Gaussian fit.
enum class ChannelFeature : std::uint8_t {
    Intensity,
    Size,
    Roundness,
    Alignment,
    Background,
    Noise,
    Bleeding,
    Snr
};
constexpr auto namesOf(ChannelFeature) {
    return std::array{"intensity",  "size",  "roundness", "alignment",
                      "background", "noise", "bleeding",  "snr"};
}
inline constexpr auto channelFeatures = valuesOf<ChannelFeature>();
inline constexpr auto fitFeatures = std::span(channelFeatures).first<7>();

/// What is measured over all channels together.
inline constexpr std::array jointFeatures{Feature::ColourScatter, Feature::Asymmetry, Feature::Spill,
                                          Feature::RelativeDiameter, Feature::Crowding};

[[nodiscard]] constexpr Feature featureOf(Dye dye, ChannelFeature kind) {
    if (kind == ChannelFeature::Snr)
        return dye == Dye::Cy3 ? Feature::Cy3Snr : Feature::Cy5Snr;
    const Feature first = dye == Dye::Cy3 ? Feature::Cy3Intensity : Feature::Cy5Intensity;
    return static_cast<Feature>(static_cast<int>(first) + static_cast<int>(kind));
}

inline constexpr std::size_t publishedFeatureCount = 14;

/// For one of the Cy5 fit's features, the same in Cy3.
[[nodiscard]] constexpr std::optional<Feature> cy3TwinOf(Feature feature) {
    const int index = static_cast<int>(feature) - static_cast<int>(Feature::Cy5Intensity);
    return index >= 0 && feature <= Feature::Cy5Bleeding ? std::optional(static_cast<Feature>(index))
                                                         : std::nullopt;
}

template <class T>
struct PerFeature {
    std::array<T, featureCount> values{};

    T& operator[](Feature feature) { return values[static_cast<std::size_t>(feature)]; }
    const T& operator[](Feature feature) const { return values[static_cast<std::size_t>(feature)]; }
    bool operator==(const PerFeature&) const = default;
};

/// Net foreground over the SD of the background pixels, from which a channel counts as having signal.
inline constexpr float signalSnr = 2.0F;

struct Features : PerFeature<float> {
    Features() { values.fill(missing); }
};

/// All that was measured of a spot: the model's features for the first two channels, and the same for others.
class SpotFeatures : public Features {
public:
    float& of(Channel channel, ChannelFeature kind) {
        return isFurther(channel) ? m_further[channel].values[static_cast<std::size_t>(kind)]
                                  : (*this)[featureOf(dyes[indexOf(channel)], kind)];
    }
    [[nodiscard]] float of(Channel channel, ChannelFeature kind) const {
        return isFurther(channel) ? m_further[channel].values[static_cast<std::size_t>(kind)]
                                  : (*this)[featureOf(dyes[indexOf(channel)], kind)];
    }

    /// Whether they were measured on a scan, and can be judged and learnt from.
    [[nodiscard]] bool known() const {
        return std::ranges::any_of(
            allChannels, [this](Channel channel) { return of(channel, ChannelFeature::Noise) >= 0; });
    }
    /// The highest signal over noise of any channel.
    [[nodiscard]] float bestSnr() const {
        float best = missing;
        for (const Channel channel : allChannels)
            if (const float snr = of(channel, ChannelFeature::Snr); std::isnan(best) || snr > best)
                best = snr;
        return best;
    }
    [[nodiscard]] bool hasSignal(Channel channel) const {
        return of(channel, ChannelFeature::Snr) >= signalSnr;
    }
    [[nodiscard]] bool hasSignal() const { return bestSnr() >= signalSnr; }

private:
    struct OfChannel {
        OfChannel() { values.fill(missing); }
        std::array<float, channelFeatures.size()> values{};
    };
    FurtherChannels<OfChannel> m_further;
};

} // namespace spotcheck
