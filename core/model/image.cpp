#include "core/model/image.h"

#include "core/base/parallel.h"
#include "core/base/statistics.h"
#include "core/base/vectorised.h"

#include <numeric>

namespace spotcheck {

namespace {

/// Most rows are a spot's, and short: whole eights, the last overlapping, spare them a loop over the
/// remainder.
template <class Pixel>
void copyRow(const Pixel* from, int count, float* to) {
    constexpr int run = 8;
    if (count < run) {
        std::copy_n(from, count, to);
        return;
    }
    for (int x = 0; x < count; x += run) {
        const int first = std::min(x, count - run);
#pragma omp simd
        for (int i = 0; i < run; ++i)
            to[first + i] = from[first + i];
    }
}

template <class Pixel>
void copyRows(const Pixel* from, std::size_t fromStride, const PixelRect& size, float* to,
              std::size_t toStride) {
    for (int y = 0; y < size.height; ++y)
        copyRow(from + y * fromStride, size.width, to + y * toStride);
}

void addRow(std::span<const float> row, std::span<float> sums) {
    for (std::size_t x = 0; x < sums.size(); ++x)
        sums[x] += row[x];
}

/// The means of squares, from the sums of their columns.
template <class Pixel>
void averageAcross(std::span<const float> sums, std::size_t factor, std::span<Pixel> means) {
    constexpr float rounding = std::is_integral_v<Pixel> ? 0.5F : 0.0F;
    const float perPixel = 1.0F / static_cast<float>(factor * factor);
    const auto average = [&](auto columns) {
        for (std::size_t x = 0; x < means.size(); ++x) {
            float sum = 0;
            for (std::size_t column = 0; column < columns; ++column)
                sum += sums[x * columns + column];
            means[x] = static_cast<Pixel>(sum * perPixel + rounding);
        }
    };
    if (factor == 2) // As for a pyramid. Known when compiling, it lets the loop run on vectors.
        average(std::integral_constant<std::size_t, 2>());
    else
        average(factor);
}

} // namespace

Image::Image(int width, int height, Pixels pixels)
    : m_width(width), m_height(height), m_pixels(std::move(pixels)), m_pixelNoise(measureNoise()) {}

Point Image::offsetPx(const PixelRect& region) const {
    return m_toOwn.toPixels(region.middle()) - region.middle();
}

Point Image::remainderPx(const PixelRect& region) const {
    if (m_toOwn == Lattice())
        return {};
    const Point offset = offsetPx(region);
    return offset - Point{1.0 * roundToInt(offset.x), 1.0 * roundToInt(offset.y)};
}

bool Image::covers(Point place) const {
    const Point own = m_toOwn.toPixels(place);
    return bounds().contains(roundToInt(own.x), roundToInt(own.y));
}

void Image::invert(float white) {
    std::visit(
        [&]<class T>(std::vector<T>& pixels) {
            for (T& pixel : pixels)
                pixel = static_cast<T>(white - pixel);
        },
        m_pixels);
}

std::size_t Image::byteCount() const {
    return std::visit([](const auto& pixels) { return std::span(pixels).size_bytes(); }, m_pixels);
}

void Image::read(const PixelRect& wanted, std::span<float> out) const {
    constexpr int largestWholePx = 200;
    constexpr int piecePx = 32;
    const bool isTranslation = m_toOwn == Lattice{m_toOwn.origin};
    if (isTranslation || std::max(wanted.width, wanted.height) <= largestWholePx)
        return readMoved(wanted, out.data(), wanted.width);
    for (int y = wanted.top; y < wanted.bottom(); y += piecePx)
        for (int x = wanted.left; x < wanted.right(); x += piecePx)
            readMoved(PixelRect{x, y, piecePx, piecePx}.clippedTo(wanted), &out[wanted.indexOf(x, y)],
                      wanted.width);
}

void Image::readMoved(const PixelRect& wanted, float* to, int stride) const {
    const Point offset = offsetPx(wanted);
    const PixelRect region{wanted.left + roundToInt(offset.x), wanted.top + roundToInt(offset.y),
                           wanted.width, wanted.height};
    const bool isInside =
        region.left >= 0 && region.top >= 0 && region.right() <= m_width && region.bottom() <= m_height;
    if (isInside) {
        const std::size_t start = static_cast<std::size_t>(region.top) * m_width + region.left;
        const auto copy = [&]<class Pixel>(const std::vector<Pixel>& pixels) {
            vectorised<copyRows<Pixel>>(pixels.data() + start, m_width, region, to, stride);
        };
        return std::visit(copy, m_pixels);
    }
    const int before = std::clamp(-region.left, 0, region.width);
    const int inside = std::max(0, std::min(region.right(), m_width) - std::max(region.left, 0));
    const int first = std::clamp(region.left, 0, m_width - 1);
    std::visit(
        [&](const auto& pixels) {
            for (int y = region.top; y < region.bottom(); ++y, to += stride) {
                const auto* row = &pixels[static_cast<std::size_t>(std::clamp(y, 0, m_height - 1)) * m_width];
                copyRow(row + first, inside, to + before);
                if (inside == region.width)
                    continue;
                std::fill_n(to, before, row[0]);
                std::fill(to + before + inside, to + region.width, row[m_width - 1]);
            }
        },
        m_pixels);
}

std::vector<float> Image::read(const PixelRect& region) const {
    std::vector<float> out(region.area());
    read(region, out);
    return out;
}

Image Image::binned(int factor) const {
    constexpr std::size_t rowsPerRun = 32;
    const int width = (m_width + factor - 1) / factor, height = (m_height + factor - 1) / factor;
    const auto bin = [&]<class T>(const std::vector<T>&) -> Pixels {
        std::vector<T> result(static_cast<std::size_t>(width) * height);
        parallelRuns(height, rowsPerRun, [&](std::size_t begin, std::size_t end) {
            std::vector<float> row(static_cast<std::size_t>(width) * factor), sums(row.size());
            for (std::size_t y = begin; y < end; ++y) {
                std::ranges::fill(sums, 0.0F);
                for (int line = 0; line < factor; ++line) {
                    read({0, static_cast<int>(y) * factor + line, width * factor, 1}, row);
                    vectorised<addRow>(row, sums);
                }
                vectorised<averageAcross<T>>(sums, factor, std::span(result).subspan(y * width, width));
            }
        });
        return result;
    };
    return {width, height, std::visit(bin, m_pixels)};
}

std::vector<float> Image::sample(std::size_t count) const {
    std::size_t stride = bounds().area() / count + 1;
    while (std::gcd(stride, static_cast<std::size_t>(m_width)) > 1) // Or it would keep to a few columns.
        ++stride;
    std::vector<float> values;
    std::visit(
        [&](const auto& pixels) {
            for (std::size_t i = 0; i < pixels.size(); i += stride)
                values.push_back(pixels[i]);
        },
        m_pixels);
    return values;
}

float Image::measureNoise() const {
    constexpr int pixelsForNoise = 30'000;
    constexpr int pixelsForRange = 20'000;
    constexpr double bottomQuantile = 0.001, topQuantile = 0.999;
    // Two apart, since a scanner smooths neighbours together.
    std::vector<float> differences{0.0F};
    const int rowStep = 1 + static_cast<int>(bounds().area() / pixelsForNoise);
    for (int y = std::min(rowStep, m_height) / 2; y < m_height; y += rowStep) {
        const std::vector<float> row = read({0, y, m_width, 1});
        for (std::size_t x = 2; x < row.size(); ++x)
            differences.push_back(std::abs(row[x] - row[x - 2]));
    }
    constexpr float lowerQuartileOfUnitNoise = 0.4506F; // 0.3186 sqrt(2)
    std::vector<float> values = sample(pixelsForRange);
    const float range = quantileInPlace(values, topQuantile) - quantileInPlace(values, bottomQuantile);
    float noise = quantileInPlace(differences, 0.25) / lowerQuartileOfUnitNoise;
    if (noise == 0) { // The background is clipped flat, and what noise there is shows beside the spots.
        std::erase(differences, 0.0F);
        noise = std::fmin(quantileInPlace(differences, 0.25) / lowerQuartileOfUnitNoise, range / 100);
    }
    return noise > 0 ? noise : 1.0F;
}

} // namespace spotcheck
