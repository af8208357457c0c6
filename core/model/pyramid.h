#pragma once

#include "core/model/scan.h"

namespace spotcheck {

/// The counts shown as black and as full brightness.
struct CountRange {
    float low = 0.0F;
    float high = 1.0F;

    bool operator==(const CountRange&) const = default;
};

/// Of one channel's pixels, on an axis from 0 to 1 that is linear within the noise and logarithmic above it.
struct Histogram {
    double noise = 1.0; // In counts, as is `top`.
    double top = 65535.0;
    std::array<float, 96> heights{}; // log(1 + pixels), scaled to at most 1.

    [[nodiscard]] double placeOf(double counts) const {
        return std::asinh(counts / noise) / std::asinh(top / noise);
    }
    [[nodiscard]] float countsAt(double place) const {
        return static_cast<float>(noise * std::sinh(place * std::asinh(top / noise)));
    }
};

/// How the user has changed the contrast. It is relative to what suits each scan, and so serves them all.
struct Stretch {
    struct Ends {
        double low = 0.0; // Shifts along the histogram's axis.
        double high = 0.0;

        bool operator==(const Ends&) const = default;
    };
    PerChannel<Ends> ends;
    double gain = 1.0;
    double cy5OverCy3 = 1.0; // In gain.

    bool operator==(const Stretch&) const = default;
};

/// Its channels, each binned as by Image::binned().
[[nodiscard]] Scan binnedScan(const Scan& scan, int factor);

/// A scan made ready for viewing at any zoom.
class Pyramid {
public:
    explicit Pyramid(const std::shared_ptr<const Scan>& scan);

    /// Level k is the scan binned by 2^k.
    [[nodiscard]] const Scan& level(int index) const { return *m_levels[index]; }
    [[nodiscard]] int levelCount() const { return static_cast<int>(m_levels.size()); }
    /// Of the scans that this one was combined from.
    [[nodiscard]] const std::vector<std::shared_ptr<const Pyramid>>& parts() const { return m_parts; }
    [[nodiscard]] std::size_t byteCount() const;

    [[nodiscard]] const Histogram& histogram(Channel channel) const { return m_histograms[channel]; }
    /// Unstretched, from the background to the brighter spots, so that an unchanged gene has both colours
    /// alike.
    [[nodiscard]] PerChannel<CountRange> range(const Stretch& stretch = {}) const;
    /// That range narrowed or widened, alike in all channels, to suit one spot.
    [[nodiscard]] PerChannel<CountRange> rangeFor(const PixelRect& cell) const;

private:
    std::vector<std::shared_ptr<const Scan>> m_levels;
    std::vector<std::shared_ptr<const Pyramid>> m_parts;
    PerChannel<CountRange> m_usualRange;
    PerChannel<Histogram> m_histograms;
};

} // namespace spotcheck
