#pragma once

#include "core/base/statistics.h"

#include <span>
#include <vector>

namespace spotcheck {

/// A spot in the rank space of Fathallah-Shaykh 2005.
struct RankPoint {
    float x = missing; // Its rank by net Cy3 on its slide; a multiple of one half.
    float y = missing; // By net Cy5.
    float z = missing; // Its normalised log2 ratio, by sample.
};

/// The noise around one place in rank space.
struct NoiseColumn {
    float positiveMean = missing; // Of the noise spots' z above zero; 0 if there is none.
    float negativeMean = missing;
    float sd = missing;        // Of all their z; above zero.
    float halfWidth = missing; // In ranks.

    [[nodiscard]] float upper(double n) const { return static_cast<float>(positiveMean + n * sd); }
    [[nodiscard]] float lower(double n) const { return static_cast<float>(negativeMean - n * sd); }

    /// The n at which the upper surface (`up`), or else the lower, passes through z.
    [[nodiscard]] float margin(float z, bool up) const {
        return (up ? z - positiveMean : negativeMean - z) / sd;
    }
};

inline constexpr std::size_t columnSpots = 100;
inline constexpr float leastNoiseSd = 1e-3F;

/// For each place, the column of the smallest square around it that holds `columnSpots` noise spots, those
/// on its edge included. A place whose x is `missing` gets none. Needs that many noise spots.
[[nodiscard]] std::vector<NoiseColumn> noiseColumns(std::span<const RankPoint> noise,
                                                    std::span<const RankPoint> places);

} // namespace spotcheck
