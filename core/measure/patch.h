#pragma once

#include "core/model/scan.h"

namespace spotcheck {

/// A copy of a small region of both dyes, addressed by the scan's own coordinates. A dye that was not
/// scanned reads as zero.
class Patch {
public:
    void load(const Scan& scan, const PixelRect& region) {
        m_region = region;
        m_halfOffset = 0.5 * scan.cy5RemainderPx;
        for (const Dye dye : dyes)
            m_pixels[dye].resize(region.area());
        for (const Dye dye : scan.scannedDyes())
            scan.channels[dye].image.read(region, m_pixels[dye]);
    }

    [[nodiscard]] const PixelRect& region() const { return m_region; }
    [[nodiscard]] float at(Dye dye, int x, int y) const { return m_pixels[dye][m_region.indexOf(x, y)]; }

    /// For sums over a mask, and for comparing the dyes pixel by pixel. Each dye meets the other half way,
    /// so that both are smoothed alike. A sum of these is a sum of the pixels as scanned, under a mask
    /// whose edge is moved by that fraction of a pixel. Needs one pixel to spare on each side.
    [[nodiscard]] float inRegister(Dye dye, int x, int y) const {
        if (m_halfOffset == Point{})
            return at(dye, x, y);
        const Point shift = (dye == Dye::Cy5 ? 1 : -1) * m_halfOffset;
        const int nextX = x + (shift.x > 0 ? 1 : -1), nextY = y + (shift.y > 0 ? 1 : -1);
        const auto along = [&](int row) {
            return at(dye, x, row) + std::abs(shift.x) * (at(dye, nextX, row) - at(dye, x, row));
        };
        return static_cast<float>(along(y) + std::abs(shift.y) * (along(nextY) - along(y)));
    }

private:
    PixelRect m_region;
    Point m_halfOffset;
    PerDye<std::vector<float>> m_pixels;
};

} // namespace spotcheck
