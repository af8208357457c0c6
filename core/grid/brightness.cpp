#include "core/grid/brightness.h"

#include "core/base/parallel.h"
#include "core/base/vectorised.h"

#include <opencv2/imgproc.hpp>

namespace spotcheck {

namespace {

void addWeighted(std::span<const float> pixels, float weight, std::span<float> sums) {
    for (std::size_t i = 0; i < sums.size(); ++i)
        sums[i] += weight * pixels[i];
}

} // namespace

PixelRect boundsOf(const std::array<Point, 4>& corners) {
    const auto [left, right] = std::ranges::minmax(corners, {}, &Point::x);
    const auto [top, bottom] = std::ranges::minmax(corners, {}, &Point::y);
    return {roundToInt(left.x), roundToInt(top.y), roundToInt(right.x - left.x) + 1,
            roundToInt(bottom.y - top.y) + 1};
}

Brightness Brightness::ofSpots(const Scan& scan) {
    return scan.hasCounterstain() ? Brightness({&scan.counterstain.image}) : ofChannels(scan);
}

Brightness Brightness::ofChannels(const Scan& scan) {
    std::vector<const Image*> images;
    for (const Channel channel : scan.channels)
        images.push_back(&scan.images[channel].image);
    return Brightness(images);
}

Brightness Brightness::negated() const {
    Brightness result = *this;
    result.m_sign = -m_sign;
    return result;
}

PixelRect Brightness::bounds(int binning) const {
    const PixelRect full = m_images.front()->bounds();
    return {0, 0, (full.width + binning - 1) / binning, (full.height + binning - 1) / binning};
}

std::vector<float> Brightness::read(const PixelRect& binnedRegion, int binning) const {
    const auto [left, top, width, height] = binnedRegion;
    constexpr int pixelsInCache = 16'384;
    const int band = std::max(1, pixelsInCache / (width * binning * binning)); // Rows at a time.
    std::vector<float> result(binnedRegion.area());
    std::vector<float> pixels;
    std::vector<float> unbinned;
    for (int y = 0; y < height; y += band) {
        const int rows = std::min(band, height - y);
        const PixelRect strip{left * binning, (top + y) * binning, width * binning, rows * binning};
        pixels.resize(strip.area());
        float* const out = &result[static_cast<std::size_t>(y) * width];
        unbinned.assign(binning > 1 ? strip.area() : 0, 0.0F);
        const std::span sums(binning > 1 ? unbinned.data() : out, strip.area());
        for (const Image* image : m_images) {
            image->read(strip, pixels);
            // Binning divides the noise, and adding images multiplies it.
            const float weight =
                m_sign * static_cast<float>(binning / std::sqrt(m_images.size())) / image->pixelNoise();
            vectorised<addWeighted>(pixels, weight, sums);
        }
        if (binning > 1) {
            cv::Mat1f binned(rows, width, out);
            cv::resize(cv::Mat1f(strip.height, strip.width, sums.data()), binned, binned.size(), 0, 0,
                       cv::INTER_AREA);
        }
    }
    return result;
}

std::vector<PixelRect> Brightness::busiestTiles(int binning, int size, std::size_t count) const {
    constexpr std::size_t enoughTiles = 200;
    constexpr int bandsInTile = 8;
    constexpr std::size_t apartPx = 4; // About a spot's radius.
    constexpr float mostContrast = 8;  // In SDs of the noise.
    const PixelRect whole = bounds(binning);
    const int across = (whole.width + size - 1) / size, down = (whole.height + size - 1) / size;
    std::vector<std::pair<float, PixelRect>> tiles;
    for (int row = 0; row < down; ++row)
        for (int column = 0; column < across; ++column) {
            const int left = column * whole.width / across, top = row * whole.height / down;
            tiles.push_back({0,
                             {left, top, (column + 1) * whole.width / across - left,
                              (row + 1) * whole.height / down - top}});
        }
    // Small thin tiles, as on a narrow slide, are made up for by taking more.
    count =
        std::max(count, std::min<std::size_t>(4 * count, count * size * size / tiles.front().second.area()));
    if (tiles.size() > 2 * enoughTiles) {
        std::size_t stride = tiles.size() / enoughTiles;
        if (across % stride == 0) // It would keep to a few columns.
            ++stride;
        for (std::size_t i = 0; i * stride < tiles.size(); ++i)
            tiles[i] = tiles[i * stride];
        tiles.resize((tiles.size() + stride - 1) / stride);
    }

    // Differences a few pixels apart, capped so that they count spots and not the brightness of dirt.
    parallelFor(tiles.size() > count ? tiles.size() : 0, [&](std::size_t index) {
        auto& [contrast, tile] = tiles[index];
        for (int line = 1; line < bandsInTile; ++line) {
            const std::vector<float> row = read(
                {tile.left, tile.top + line * tile.height / bandsInTile + line % 3, tile.width, 1}, binning);
            for (std::size_t x = apartPx; x < row.size(); ++x)
                contrast += std::min(std::abs(row[x] - row[x - apartPx]), mostContrast);
        }
    });
    std::ranges::stable_sort(tiles, std::greater(), [](const auto& tile) { return tile.first; });
    // Spread over the busier half, for the very busiest may all lie on one patch of dirt.
    const std::size_t stride = std::clamp<std::size_t>(tiles.size() / (2 * count), 1, 3);
    std::vector<PixelRect> chosen;
    for (std::size_t i = 0; i < tiles.size() && chosen.size() < count; i += stride)
        chosen.push_back(tiles[i].second);
    return chosen;
}

} // namespace spotcheck
