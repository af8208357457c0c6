#pragma once

#include "core/model/scan.h"

namespace spotcheck {

/// A copy of a small region of all channels, addressed by the scan's own coordinates.
class Patch {
public:
    void load(const Scan& scan, const PixelRect& region);
    /// The same, and makes it ready for inRegister().
    void loadInRegister(const Scan& scan, const PixelRect& region);

    [[nodiscard]] const PixelRect& region() const { return m_region; }
    [[nodiscard]] const float& at(Channel channel, int x, int y) const {
        return m_pixels[channel][m_region.indexOf(x, y)];
    }

    /// For sums over a mask, and for comparing the channels pixel by pixel. The channels meet in the middle,
    /// so that all are smoothed alike. A sum of these is a sum of the pixels as scanned, under a mask
    /// whose edge is moved by that fraction of a pixel. Needs one pixel to spare on each side.
    [[nodiscard]] const float& inRegister(Channel channel, int x, int y) const {
        return m_registered[channel][m_region.indexOf(x, y)];
    }

    /// The share of independent noise's variance that is left in inRegister().
    [[nodiscard]] double varianceKept(Channel channel) const { return m_varianceKept[channel]; }

private:
    PixelRect m_region;
    PerChannel<std::vector<float>> m_pixels;
    PerChannel<std::vector<float>> m_registered;
    PerChannel<double> m_varianceKept;
};

} // namespace spotcheck
