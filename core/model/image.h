#pragma once

#include "core/base/geometry.h"

#include <cstdint>
#include <span>
#include <variant>
#include <vector>

namespace spotcheck {

/// A grey image in counts. Kept at 16 bits where the file's values fit, and always read out as floats.
class Image {
public:
    using Pixels = std::variant<std::vector<std::uint16_t>, std::vector<float>>; // Row by row.

    Image() = default;
    Image(int width, int height, Pixels pixels);

    [[nodiscard]] int width() const { return m_width; }
    [[nodiscard]] int height() const { return m_height; }
    [[nodiscard]] bool empty() const { return m_width == 0 || m_height == 0; }
    [[nodiscard]] PixelRect bounds() const { return {0, 0, m_width, m_height}; }
    [[nodiscard]] const Pixels& pixels() const { return m_pixels; }
    [[nodiscard]] std::size_t byteCount() const;

    /// Copies a region row by row. Beyond the image, the nearest edge pixel stands in.
    void read(const PixelRect& wanted, std::span<float> out) const;
    [[nodiscard]] std::vector<float> read(const PixelRect& region) const;

    /// The means of squares of `factor` pixels. Pixel p of the result is centred on
    /// factor p + (factor - 1)/2 here.
    [[nodiscard]] Image binned(int factor) const;

    /// About `count` pixels from all over the image.
    [[nodiscard]] std::vector<float> sample(std::size_t count) const;

    /// The SD of single pixels about their surroundings, in counts; never zero.
    [[nodiscard]] float pixelNoise() const { return m_pixelNoise; }

    /// From now on, what is read at p is the pixel nearest to toOwn(p). Nothing is interpolated: a region of
    /// a spot's size is moved as a whole, by whole pixels, and a larger one in pieces.
    void setRegistration(const Lattice& toOwn) { m_toOwn = toOwn; }
    [[nodiscard]] const Lattice& registration() const { return m_toOwn; }
    /// What whole pixels leave undone in such a region: what belongs at p is read at p + this.
    [[nodiscard]] Point remainderPx(const PixelRect& region) const;
    /// Whether the image has a pixel for that place, once registered.
    [[nodiscard]] bool covers(Point place) const;

    /// Makes each pixel `white` less itself.
    void invert(float white);

private:
    [[nodiscard]] float measureNoise() const;
    [[nodiscard]] Point offsetPx(const PixelRect& region) const;
    /// Into rows that start `stride` apart.
    void readMoved(const PixelRect& wanted, float* to, int stride) const;

    int m_width = 0;
    int m_height = 0;
    Pixels m_pixels;
    Lattice m_toOwn;
    float m_pixelNoise = 1.0F;
};

} // namespace spotcheck
