#pragma once

#include "core/model/spot_table.h"
#include "core/rescan/calibrate.h"

namespace spotcheck {

/// What one channel's spot means say, over all of a slide's scans, of each spot's signal (Gupta 2009,
/// section 6.3).
class SpotModel {
public:
    /// From each spot's `scans`. Throws if they cannot be calibrated.
    SpotModel(std::span<const Spot> spots, Channel channel);

    /// The posterior median and 95% interval, on the scale of the first scan. Of the rest of `first`, which
    /// is that scan's, only the background is kept.
    [[nodiscard]] Signal combined(std::size_t spot, const Signal& first) const;

    [[nodiscard]] const Calibration& calibration() const { return m_calibration; }
    /// A scan's net signal (y) against the level (x), both in log2, up to where it clips.
    [[nodiscard]] std::vector<Point> calibrationCurve(std::size_t scan) const;
    /// Net signals.
    [[nodiscard]] const std::vector<Readings>& readings() const { return m_readings; }

private:
    /// What a reading says of the level.
    struct Evidence {
        double level, variance;
    };
    /// How far, in logs, a reading with clipped pixels falls short, against a measure of its clipping.
    struct Shortfall {
        Curve median, sd;
    };

    [[nodiscard]] float clipping(std::size_t scan, std::size_t spot) const;
    void markSound(double knee);
    [[nodiscard]] double findKnee() const;
    [[nodiscard]] std::vector<Bin> shortfalls(bool byShare, std::size_t mostBins) const;
    [[nodiscard]] std::optional<Evidence> restored(std::size_t scan, std::size_t spot) const;

    std::vector<Readings> m_readings;
    std::vector<std::vector<float>> m_clippedShares; // NaN where the table does not say.
    std::vector<std::vector<float>> m_fullness;      // Foreground over the highest of any scan.
    Calibration m_calibration;
    std::array<Shortfall, 2> m_shortfalls; // By fullness, and by clipped share.
    double m_darkLevel = 0.0;
};

} // namespace spotcheck
