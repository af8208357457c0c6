#include "ui/charts/depth_canvas.h"

#include "core/base/vectorised.h"

#include <algorithm>
#include <cmath>

namespace spotcheck {
namespace {

constexpr int runPixels = 8;
constexpr int wholeShare = 256;

/// Each byte times share/256.
QRgb scaled(QRgb pixel, unsigned share) {
    constexpr unsigned redAndBlueMask = 0x00FF00FFU;
    constexpr unsigned alphaAndGreenMask = 0xFF00FF00U;
    const unsigned redAndBlue = (pixel & redAndBlueMask) * share >> 8U;
    const unsigned alphaAndGreen = (pixel >> 8U & redAndBlueMask) * share;
    return (redAndBlue & redAndBlueMask) | (alphaAndGreen & alphaAndGreenMask);
}

/// Both premultiplied.
QRgb over(QRgb top, QRgb bottom) {
    return top + scaled(bottom, wholeShare - qAlpha(top));
}

/// The first pixel whose centre is at or past a position, within 0 to `limit`.
int firstPixel(float position, int limit) {
    return static_cast<int>(std::ceil(std::clamp(position - 0.5F, 0.0F, static_cast<float>(limit))));
}

/// Fades over its last pixel. It goes a fixed run of pixels at a time, without branches, so that a run is one
/// vector.
void disc(DepthCanvas::Vertex centre, float reach, QRgb paint, QRgb* __restrict pixels,
          float* __restrict depths, QSize size) {
    const int left = firstPixel(centre.x - reach, size.width()),
              right = firstPixel(centre.x + reach, size.width());
    for (int y = firstPixel(centre.y - reach, size.height()),
             end = firstPixel(centre.y + reach, size.height());
         y < end; ++y)
        for (int from = left; from < right; from += runPixels) {
            const int first = std::min(from, size.width() - runPixels), start = y * size.width() + first;
            const float dy = static_cast<float>(y) + 0.5F - centre.y;
#pragma omp simd
            for (int i = 0; i < runPixels; ++i) {
                const float dx = static_cast<float>(first + i) + 0.5F - centre.x;
                const float depth = depths[start + i];
                const float insidePx = reach - std::sqrt(dx * dx + dy * dy);
                const int covered = std::clamp(static_cast<int>(wholeShare * insidePx), 0, int{wholeShare});
                const int share =
                    covered * static_cast<int>(first + i >= from) * static_cast<int>(centre.depth <= depth);
                pixels[start + i] = over(scaled(paint, share), pixels[start + i]);
                depths[start + i] = share > wholeShare / 2 ? centre.depth : depth;
            }
        }
}

DepthCanvas::Vertex between(DepthCanvas::Vertex a, DepthCanvas::Vertex b, float share) {
    return {a.x + (b.x - a.x) * share, a.y + (b.y - a.y) * share, a.depth + (b.depth - a.depth) * share};
}

} // namespace

DepthCanvas::DepthCanvas(QSize size)
    : m_image(size.expandedTo({runPixels, 1}), QImage::Format_ARGB32_Premultiplied),
      m_pixels(reinterpret_cast<QRgb*>(m_image.bits())), m_width(m_image.width()), m_height(m_image.height()),
      m_depths(static_cast<std::size_t>(m_width) * m_height, std::numeric_limits<float>::max()) {
    m_image.fill(Qt::transparent);
}

void DepthCanvas::point(Vertex centre, float radius, QRgb colour) {
    if (!(centre.x >= 0 && centre.y >= 0 && centre.x < static_cast<float>(m_width) &&
          centre.y < static_cast<float>(m_height)))
        return;
    const QRgb paint = qPremultiply(colour);
    if (radius < 0.75F) { // One pixel, for plots of very many.
        const int at = static_cast<int>(centre.y) * m_width + static_cast<int>(centre.x);
        if (centre.depth <= m_depths[at]) {
            m_pixels[at] = over(paint, m_pixels[at]);
            m_depths[at] = centre.depth;
        }
        return;
    }
    vectorised<disc>(centre, radius + 0.5F, paint, m_pixels, m_depths.data(), QSize(m_width, m_height));
}

void DepthCanvas::square(Vertex centre, float side, QRgb colour) {
    constexpr float overlapPx = 0.05F; // Neighbours leave no seam.
    const float reach = std::max(side, 1.0F) / 2 + overlapPx;
    const int left = firstPixel(centre.x - reach, m_width), right = firstPixel(centre.x + reach, m_width);
    for (int y = firstPixel(centre.y - reach, m_height), end = firstPixel(centre.y + reach, m_height);
         y < end; ++y)
        std::fill(m_pixels + y * m_width + left, m_pixels + y * m_width + right, colour);
}

void DepthCanvas::line(Vertex from, Vertex to, QRgb colour) {
    const QRgb paint = qPremultiply(colour);
    const int steps = static_cast<int>(std::max(std::abs(to.x - from.x), std::abs(to.y - from.y))) + 1;
    for (int step = 0; step < steps; ++step) {
        const Vertex v = between(from, to, static_cast<float>(step) / static_cast<float>(steps));
        if (v.x < 0 || v.y < 0 || v.x >= static_cast<float>(m_width) || v.y >= static_cast<float>(m_height))
            continue;
        if (const int at = static_cast<int>(v.y) * m_width + static_cast<int>(v.x); v.depth <= m_depths[at])
            m_pixels[at] = over(paint, m_pixels[at]);
    }
}

void DepthCanvas::triangle(std::array<Vertex, 3> corners, QRgb colour) {
    constexpr float leastWidthPx = 1e-6F; // Keeps the slope finite.
    std::ranges::sort(corners, {}, &Vertex::y);
    const auto [top, middle, bottom] = corners;
    const QRgb paint = qPremultiply(colour);
    for (int y = firstPixel(top.y, m_height), end = firstPixel(bottom.y, m_height); y < end; ++y) {
        const float level = static_cast<float>(y) + 0.5F;
        const auto crossing = [&](Vertex a, Vertex b) { return between(a, b, (level - a.y) / (b.y - a.y)); };
        Vertex left = crossing(top, bottom),
               right = level < middle.y ? crossing(top, middle) : crossing(middle, bottom);
        if (left.x > right.x)
            std::swap(left, right);
        const float slope = (right.depth - left.depth) / std::max(right.x - left.x, leastWidthPx);
        QRgb* pixels = m_pixels + y * m_width;
        const float* depths = &m_depths[static_cast<std::size_t>(y) * m_width];
        for (int x = firstPixel(left.x, m_width), last = firstPixel(right.x, m_width); x < last; ++x) {
            const bool seen = left.depth + slope * (static_cast<float>(x) + 0.5F - left.x) <= depths[x];
            pixels[x] = seen ? over(paint, pixels[x]) : pixels[x];
        }
    }
}

} // namespace spotcheck
