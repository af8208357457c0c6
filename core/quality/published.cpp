#include "core/quality/published.h"

#include "core/base/parallel.h"

namespace spotcheck {
namespace {

/// The shares of a slide's spots below 0 and below 1 on the paper's scale.
constexpr double shareUnderZero = 0.3;
constexpr double shareUnderOne = 0.7;
constexpr float leastDivisor = 1e-9F;

/// A score that is 0 at `worst`, and 1 at `best` and beyond.
struct Ramp {
    float worst;
    float best;

    /// 1 for a missing value.
    [[nodiscard]] float at(float value) const {
        return std::isnan(value) ? 1.0F : std::clamp((value - worst) / (best - worst), 0.0F, 1.0F);
    }
};

float variationOf(const Signal& signal) {
    return signal.sd / std::max(signal.foreground, leastDivisor);
}

/// What is usual on a slide.
struct Usual {
    std::array<float, publishedFeatureCount> zero{};
    std::array<float, publishedFeatureCount> unit{};
    PerDye<float> backgroundSd;
    PerDye<float> variation;
};

Usual usualOn(const SpotTable& table) {
    constexpr double shareWithUsualVariation = 0.75;
    std::array<std::vector<float>, publishedFeatureCount> features;
    PerDye<std::vector<float>> backgroundSds, variations;
    const auto addIfFinite = [&](std::vector<float>& values, float value) {
        if (values.empty())
            values.reserve(table.size());
        if (std::isfinite(value))
            values.push_back(value);
    };
    for (const Spot& spot : *table.spots) {
        for (std::size_t i = 0; i < features.size(); ++i)
            addIfFinite(features[i], spot.features[allFeatures[i]]);
        for (const Dye dye : dyes) {
            addIfFinite(backgroundSds[dye], spot.signal[dye].backgroundSd);
            addIfFinite(variations[dye], variationOf(spot.signal[dye]));
        }
    }
    Usual usual;
    parallelFor(features.size(), [&](std::size_t i) {
        if (reasonOf(allFeatures[i]) == Reason::Bleeding) { // It is a share already.
            usual.unit[i] = 1;
            return;
        }
        sortValues(features[i]);
        usual.zero[i] = quantileOfSorted(features[i], shareUnderZero);
        usual.unit[i] = std::max(quantileOfSorted(features[i], shareUnderOne) - usual.zero[i], leastDivisor);
    });
    for (const Dye dye : dyes) {
        usual.backgroundSd[dye] = median(std::move(backgroundSds[dye]));
        usual.variation[dye] = quantile(std::move(variations[dye]), shareWithUsualVariation);
    }
    return usual;
}

/// The least of four scores: signal over noise, area, background flatness and pixel consistency.
float ratioQualityOf(const Spot& spot, const Usual& usual) {
    constexpr Ramp bySnr{1, 3};
    // These are against the usual spot.
    constexpr Ramp byArea{0.3F, 0.7F};
    constexpr Ramp byBackgroundSd{3, 1.5F};
    constexpr Ramp byVariation{2, 1.2F};
    float quality = std::min(bySnr.at(spot.features.bestSnr()),
                             byArea.at(square(spot.features[Feature::RelativeDiameter])));
    for (const Dye dye : dyes) {
        const Signal& signal = spot.signal[dye];
        quality = std::min({quality, byBackgroundSd.at(signal.backgroundSd / usual.backgroundSd[dye]),
                            byVariation.at(variationOf(signal) / usual.variation[dye])});
    }
    return quality;
}

} // namespace

void observeAsPublished(const SpotTable& table, std::span<Observation> observations) {
    const Usual usual = usualOn(table);
    for (std::size_t index = 0; index < table.size(); ++index) {
        const Spot& spot = table[index];
        Features& published = observations[index].published;
        for (std::size_t i = 0; i < publishedFeatureCount; ++i)
            published[allFeatures[i]] = (spot.features[allFeatures[i]] - usual.zero[i]) / usual.unit[i];
        for (const Dye dye : dyes)
            if (spot.features[featureOf(dye, ChannelFeature::Alignment)] > spot.diameterPx)
                published[featureOf(dye, ChannelFeature::Bleeding)] = 1;
        observations[index].ratioQuality = ratioQualityOf(spot, usual);
    }
}

} // namespace spotcheck
