#pragma once

#include "core/model/scan.h"

namespace spotcheck {

struct Disc {
    Point centre;
    double radiusPx = 0.0;

    [[nodiscard]] Disc grown(double marginPx) const { return {centre, radiusPx + marginPx}; }
    [[nodiscard]] PixelRect bounds() const {
        return PixelRect::around(centre, static_cast<int>(radiusPx + 1));
    }

    /// Calls visit(y, left, right) for each row of the pixels whose centres are inside both this and
    /// `within`; `right` is one past the last.
    template <class Visitor>
    void forEachRow(const PixelRect& within, const Visitor& visit) const {
        const auto firstAfter = [](double edge) { return static_cast<int>(std::floor(edge)) + 1; };
        for (int y = std::max(within.top, firstAfter(centre.y - radiusPx));
             y < within.bottom() && y < centre.y + radiusPx; ++y) {
            const double reach =
                std::sqrt(std::max(0.0, radiusPx * radiusPx - (y - centre.y) * (y - centre.y)));
            const int left = std::max(within.left, firstAfter(centre.x - reach));
            const int right = std::min(within.right(), static_cast<int>(std::ceil(centre.x + reach)));
            if (left < right)
                visit(y, left, right);
        }
    }

    /// Calls visit(x, y) for each of those pixels.
    template <class Visitor>
    void forEachPixel(const PixelRect& within, const Visitor& visit) const {
        forEachRow(within, [&](int y, int left, int right) {
            for (int x = left; x < right; ++x)
                visit(x, y);
        });
    }
};

/// A copy of a small region of both dyes, addressed by the scan's own coordinates. A dye that was not
/// scanned reads as zero.
class Patch {
public:
    void load(const Scan& scan, const PixelRect& region) {
        m_region = region;
        for (const Dye dye : dyes)
            m_pixels[dye].resize(region.area());
        for (const Dye dye : scan.scannedDyes())
            scan.channels[dye].image.read(region, m_pixels[dye]);
    }

    [[nodiscard]] const PixelRect& region() const { return m_region; }
    [[nodiscard]] std::span<const float> pixels(Dye dye) const { return m_pixels[dye]; }
    [[nodiscard]] float at(Dye dye, int x, int y) const {
        return m_pixels[dye][(y - m_region.top) * m_region.width + x - m_region.left];
    }

private:
    PixelRect m_region;
    PerDye<std::vector<float>> m_pixels;
};

} // namespace spotcheck
