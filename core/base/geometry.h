#pragma once

#include <algorithm>
#include <cmath>

namespace spotcheck {

/// A place or a displacement. In an image, y runs down and the centre of the top-left pixel is (0, 0).
struct Point {
    double x = 0.0;
    double y = 0.0;

    [[nodiscard]] double length() const { return std::sqrt(x * x + y * y); }
    friend Point operator+(Point a, Point b) { return {a.x + b.x, a.y + b.y}; }
    friend Point operator-(Point a, Point b) { return {a.x - b.x, a.y - b.y}; }
    friend Point operator*(double factor, Point a) { return {factor * a.x, factor * a.y}; }
    bool operator==(const Point&) const = default;
};

[[nodiscard]] inline int roundToInt(double value) {
    return static_cast<int>(std::floor(value + 0.5));
}

/// A rectangle of whole pixels.
struct PixelRect {
    int left = 0;
    int top = 0;
    int width = 0;
    int height = 0;

    [[nodiscard]] int right() const { return left + width; } // One past the last column.
    [[nodiscard]] int bottom() const { return top + height; }
    [[nodiscard]] std::size_t area() const { return static_cast<std::size_t>(width) * height; }
    [[nodiscard]] Point middle() const { return {left + (width - 1) / 2.0, top + (height - 1) / 2.0}; }
    [[nodiscard]] PixelRect grown(int margin) const {
        return {left - margin, top - margin, width + 2 * margin, height + 2 * margin};
    }
    [[nodiscard]] PixelRect clippedTo(const PixelRect& other) const {
        const int x = std::max(left, other.left), y = std::max(top, other.top);
        return {x, y, std::max(0, std::min(right(), other.right()) - x),
                std::max(0, std::min(bottom(), other.bottom()) - y)};
    }
    /// The square of pixels at most `reach` from the pixel that holds `centre`.
    [[nodiscard]] static PixelRect around(Point centre, int reach) {
        return PixelRect{roundToInt(centre.x), roundToInt(centre.y), 1, 1}.grown(reach);
    }
};

/// The affine map from (column, row), counted from 0, to pixels.
struct Lattice {
    Point origin;
    Point columnStep{1.0, 0.0};
    Point rowStep{0.0, 1.0};

    [[nodiscard]] Point toPixels(Point site) const { return origin + site.x * columnStep + site.y * rowStep; }
    [[nodiscard]] Point toSite(Point pixel) const {
        const Point d = pixel - origin;
        const double area = columnStep.x * rowStep.y - columnStep.y * rowStep.x;
        return {(d.x * rowStep.y - d.y * rowStep.x) / area, (d.y * columnStep.x - d.x * columnStep.y) / area};
    }
    /// The map that applies `first` and then this one.
    [[nodiscard]] Lattice after(const Lattice& first) const {
        return {toPixels(first.origin), toPixels(first.columnStep) - origin,
                toPixels(first.rowStep) - origin};
    }
    /// The shorter of the two steps.
    [[nodiscard]] double pitchPx() const { return std::min(columnStep.length(), rowStep.length()); }
    bool operator==(const Lattice&) const = default;
};

} // namespace spotcheck
