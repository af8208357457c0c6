#pragma once

#include "core/base/random.h"
#include "core/model/channel.h"
#include "core/model/scan.h"

namespace spotcheck {

/// The light from a slide, in counts, before the scanner adds its noise.
class Canvas {
public:
    Canvas(int width, int height, Channels channels, Point cy5OffsetPx)
        : m_bounds{0, 0, width, height}, m_channels(std::move(channels)), m_cy5OffsetPx(cy5OffsetPx) {
        for (const Channel channel : m_channels)
            m_light[channel].resize(m_bounds.area());
    }

    [[nodiscard]] const PixelRect& bounds() const { return m_bounds; }
    [[nodiscard]] const Channels& channels() const { return m_channels; }
    float& at(Channel channel, int x, int y) {
        return m_light[channel][static_cast<std::size_t>(y) * m_bounds.width + x];
    }

    /// Adds counts * shape(pixel) * grain() over a disc.
    template <class Shape, class Grain>
    void add(const Disc& within, const PerChannel<double>& counts, const Shape& shape, const Grain& grain) {
        paint(within, shape, [&](int x, int y, const PerChannel<double>& share) {
            const double factor = grain();
            for (const Channel channel : m_channels)
                at(channel, x, y) += static_cast<float>(counts[channel] * share[channel] * factor);
        });
    }

    template <class Shape>
    void add(const Disc& within, const PerChannel<double>& counts, const Shape& shape) {
        add(within, counts, shape, [] { return 1.0; });
    }

    /// Wipes away the share shape(pixel) of the light over a disc.
    template <class Shape>
    void wipe(const Disc& within, const Shape& shape) {
        paint(within, shape, [&](int x, int y, const PerChannel<double>& share) {
            for (const Channel channel : m_channels)
                at(channel, x, y) *= static_cast<float>(1 - share[channel]);
        });
    }

private:
    template <class Shape, class Apply>
    void paint(const Disc& within, const Shape& shape, const Apply& apply) {
        within.grown(m_cy5OffsetPx.length()).forEachPixel(m_bounds, [&](int x, int y) {
            const Point pixel{1.0 * x, 1.0 * y};
            PerChannel<double> share;
            share.values.fill(shape(pixel));
            if (m_cy5OffsetPx != Point{})
                share[Dye::Cy5] = shape(pixel - m_cy5OffsetPx);
            apply(x, y, share);
        });
    }

    PixelRect m_bounds;
    Channels m_channels;
    Point m_cy5OffsetPx;
    PerChannel<std::vector<float>> m_light;
};

/// 1 well inside an edge, 0 well outside, and half on it. `inside` and `softness` are in pixels.
[[nodiscard]] inline double softEdge(double inside, double softness) {
    const double t = std::clamp(0.5 + inside / (4 * softness), 0.0, 1.0);
    return t * t * (3 - 2 * t);
}

} // namespace spotcheck
