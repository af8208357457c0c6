#pragma once

#include "core/base/statistics.h"
#include "core/model/scan_response.h"

#include <optional>

namespace spotcheck {

/// What one scan reads, for spots or pixels that all the scans share.
struct Readings {
    std::vector<float> values;
    std::vector<bool> sound;       // Measured, and not clipped.
    double noiseCounts = 1.0;      // Of the background, on any scale that the scans share.
    double backgroundCounts = 0.0; // Taken off the values, though its light is as noisy as theirs.
};

/// A level with its variance, as the precision-weighted mean of what is added.
struct Estimate {
    double weight = 0, sum = 0;

    void add(double level, double variance) {
        weight += 1 / variance;
        sum += level / variance;
    }
    [[nodiscard]] bool known() const { return weight > 0; }
    [[nodiscard]] double level() const { return sum / weight; }
};

/// Levels are on the scale of the scan with the least gain, which stays linear furthest.
struct Calibration {
    std::vector<ScanResponse> scans;
    std::vector<std::size_t> order; // By rising gain.
    int tailDegrees = 7;            // The noise is Student's t, with 1, 3, 7 or 31 degrees of freedom.

    /// From the sound readings of the `count` scans of least gain, or of all.
    [[nodiscard]] Estimate estimate(std::span<const Readings> readings, std::size_t item,
                                    std::optional<std::size_t> count = std::nullopt) const;
};

enum class ResponseShape { Line, Piecewise };

/// Fits each scan's response and noise. An offset or a bend is kept only where it is clearly there, since an
/// error in either would outweigh the noise of the highest gain. Throws if the scans share too few sound
/// readings.
[[nodiscard]] Calibration calibrate(std::span<const Readings> readings, ResponseShape shape);

/// Some values' median and spread in each of up to `mostBins` runs of their keys.
struct Bin {
    double key, median, sd, count;

    [[nodiscard]] double standardError() const { return 1.25 * sd / std::sqrt(count); }
};
[[nodiscard]] std::vector<Bin> binned(std::vector<std::pair<float, float>> keysAndValues,
                                      std::size_t leastCount, std::size_t mostBins);

} // namespace spotcheck
