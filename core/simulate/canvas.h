#pragma once

#include "core/base/random.h"
#include "core/measure/patch.h"

namespace spotcheck {

/// The light from a slide, in counts, before the scanner adds its noise.
class Canvas {
public:
    Canvas(int width, int height) : m_bounds{0, 0, width, height} {
        for (const Dye dye : dyes)
            m_light[dye].resize(m_bounds.area());
    }

    [[nodiscard]] const PixelRect& bounds() const { return m_bounds; }
    float& at(Dye dye, int x, int y) {
        return m_light[dye][static_cast<std::size_t>(y) * m_bounds.width + x];
    }

    /// Adds counts * shape(pixel) over a disc.
    template <class Shape>
    void add(const Disc& within, const PerDye<double>& counts, const Shape& shape) {
        within.forEachPixel(m_bounds, [&](int x, int y) {
            const double share = shape(Point{1.0 * x, 1.0 * y});
            for (const Dye dye : dyes)
                at(dye, x, y) += static_cast<float>(counts[dye] * share);
        });
    }

    /// Wipes away the share shape(pixel) of the light over a disc.
    template <class Shape>
    void wipe(const Disc& within, const Shape& shape) {
        within.forEachPixel(m_bounds, [&](int x, int y) {
            const auto left = static_cast<float>(1 - shape(Point{1.0 * x, 1.0 * y}));
            for (const Dye dye : dyes)
                at(dye, x, y) *= left;
        });
    }

private:
    PixelRect m_bounds;
    PerDye<std::vector<float>> m_light;
};

/// 1 well inside an edge, 0 well outside, and half on it. `inside` and `softness` are in pixels.
[[nodiscard]] inline double softEdge(double inside, double softness) {
    const double t = std::clamp(0.5 + inside / (4 * softness), 0.0, 1.0);
    return t * t * (3 - 2 * t);
}

} // namespace spotcheck
