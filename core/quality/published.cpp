#include "core/quality/published.h"

#include "core/base/parallel.h"

namespace spotcheck {
namespace {

template <class ValueOf>
std::vector<float> sortedValues(const SpotTable& table, const ValueOf& valueOf) {
    std::vector<float> values;
    for (const Spot& spot : *table.spots)
        if (const float value = valueOf(spot); std::isfinite(value))
            values.push_back(value);
    sortValues(values);
    return values;
}

/// 0 at `worst`, 1 at `best` and beyond; 1 for a missing value.
float score(float value, float worst, float best) {
    return std::isnan(value) ? 1.0F : std::clamp((value - worst) / (best - worst), 0.0F, 1.0F);
}

float variation(const Signal& signal) {
    return signal.sd / std::max(signal.foreground, 1e-9F);
}

} // namespace

void observeAsPublished(const SpotTable& table, std::span<Observation> observations) {
    std::array<std::pair<float, float>, publishedFeatureCount> scales{}; // Where 0 is, and how far 1.
    parallelFor(scales.size(), [&](std::size_t index) {
        const Feature feature = allFeatures[index];
        const auto values = sortedValues(table, [&](const Spot& spot) { return spot.features[feature]; });
        const float low = quantileOfSorted(values, 0.3),
                    width = std::max(quantileOfSorted(values, 0.7) - low, 1e-9F);
        scales[index] = reasonOf(feature) == Reason::Bleeding ? std::pair(0.0F, 1.0F) : std::pair(low, width);
    });
    for (std::size_t i = 0; i < table.size(); ++i)
        for (std::size_t index = 0; const auto& [low, width] : scales) {
            const Feature feature = allFeatures[index++];
            observations[i].published[feature] = (table[i].features[feature] - low) / width;
        }

    PerDye<float> usualBackgroundSd, usualVariation;
    for (const Dye dye : dyes) {
        usualBackgroundSd[dye] = quantileOfSorted(
            sortedValues(table, [&](const Spot& s) { return s.signal[dye].backgroundSd; }), 0.5);
        usualVariation[dye] = quantileOfSorted(
            sortedValues(table, [&](const Spot& s) { return variation(s.signal[dye]); }), 0.75);
    }
    for (std::size_t i = 0; i < table.size(); ++i) {
        const SpotFeatures& features = table[i].features;
        // The least of four scores: signal over noise, area, background flatness and pixel consistency.
        float quality = std::min(score(features.bestSnr(), 1, 3),
                                 score(square(features[Feature::RelativeDiameter]), 0.3F, 0.7F));
        for (const Dye dye : dyes) {
            const Signal& signal = table[i].signal[dye];
            quality = std::min({quality, score(signal.backgroundSd / usualBackgroundSd[dye], 3, 1.5F),
                                score(variation(signal) / usualVariation[dye], 2, 1.2F)});
            if (features[featureOf(dye, ChannelFeature::Alignment)] > table[i].diameterPx)
                observations[i].published[featureOf(dye, ChannelFeature::Bleeding)] = 1;
        }
        observations[i].ratioQuality = quality;
    }
}

} // namespace spotcheck
