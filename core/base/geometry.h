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

[[nodiscard]] inline double dot(Point a, Point b) {
    return a.x * b.x + a.y * b.y;
}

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
    [[nodiscard]] bool contains(int x, int y) const {
        return x >= left && y >= top && x < right() && y < bottom();
    }
    /// Of a pixel, in an array that holds this rectangle row by row.
    [[nodiscard]] int indexOf(int x, int y) const { return (y - top) * width + x - left; }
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

struct Disc {
    Point centre;
    double radiusPx = 0.0;

    bool operator==(const Disc&) const = default;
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
    [[nodiscard]] Lattice inverse() const {
        const Point start = toSite({});
        return {start, toSite({1, 0}) - start, toSite({0, 1}) - start};
    }
    /// The map that applies `first` and then this one.
    [[nodiscard]] Lattice after(const Lattice& first) const {
        return {toPixels(first.origin), toPixels(first.columnStep) - origin,
                toPixels(first.rowStep) - origin};
    }
    bool operator==(const Lattice&) const = default;
};

} // namespace spotcheck
