#pragma once

#include "core/model/regions.h"
#include "core/model/spot_table.h"

namespace spotcheck {

/// A spot's features on scales that mean the same on every slide; `missing` where one says nothing.
struct Observation {
    /// Robust z-scores among spots of like brightness, but bleeding and signal over noise as they are. A
    /// dye without signal gives no evidence on shape, so a gene that is off in one sample is judged by the
    /// other.
    Features standard;
    /// The 14 features as Hautaniemi et al. cut them: 0 is the slide's 30th percentile and 1 its 70th.
    /// Bleeding is as it is, and 1 for a fit that failed.
    Features published;
    float ratioQuality = missing;     // 0 to 1, after Chen et al. 2002.
    std::optional<RegionKind> region; // The damage that it lies in.
    bool hasOneChannel = false;       // It is seen in the place of Cy3.
    bool isMended = false;            // A speck was left out, and the pixels that are left look sound.

    /// Whether its looks say why it is good or bad.
    [[nodiscard]] bool canTeach() const { return !region || !losesSignal(*region); }
};

inline constexpr float bleedingThreshold = 0.65F;

/// Whether a feature's standard observation is a z-score.
[[nodiscard]] bool isStandardised(Feature feature);

/// What a spot is bad for when this feature is the main evidence.
[[nodiscard]] Reason reasonOf(Feature feature);

[[nodiscard]] std::vector<Observation> observe(const SpotTable& table);

/// A labelled spot.
struct Example {
    Observation observation;
    bool good = true;
    float weight = 1.0F;
};

} // namespace spotcheck
