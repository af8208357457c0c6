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

    /// From now on, what is read at (x, y) is the pixel that was at (x + dx, y + dy).
    void shift(int dx, int dy);

    /// Makes each pixel `white` less itself.
    void invert(float white);

private:
    [[nodiscard]] float measureNoise() const;

    int m_width = 0;
    int m_height = 0;
    Pixels m_pixels;
    int m_shiftX = 0;
    int m_shiftY = 0;
    float m_pixelNoise = 1.0F;
};

} // namespace spotcheck
