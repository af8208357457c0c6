#pragma once

#include "core/normalise/normalise.h"

namespace spotcheck {

/// One channel of an array, after background correction.
struct NetSignals {
    std::vector<float> counts; // By spot. They may be under zero, except after normexp.
    float noiseCounts = 0.0F;  // The two that normexp fits.
    float meanSignalCounts = 0.0F;
};

/// The spots that are `sound` are those that normexp is fitted on. Throws if the array lacks the spots that
/// the correction needs.
[[nodiscard]] NetSignals correctBackground(const ArrayData& array, Channel channel,
                                           BackgroundCorrection correction, const std::vector<bool>& sound);

/// With the bend at so many SDs of their noise, blanks scatter by a quarter of a doubling, about as bright
/// spots do.
inline constexpr double bendInNoiseSds = 3.0;

/// `noiseCounts` is the SD of a blank spot's net signal.
[[nodiscard]] constexpr bool isWithinNoise(double netCounts, double noiseCounts) {
    constexpr double clearInSds = 3;
    return netCounts < clearInSds * noiseCounts;
}

} // namespace spotcheck
