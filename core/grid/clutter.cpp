#include "core/grid/clutter.h"

#include <algorithm>

namespace spotcheck {
namespace {

constexpr double tileSteps = 7.0;
constexpr std::size_t straysInATile = 4;

} // namespace

Clutter::Clutter(std::span<const Blob> strays, Point extentSteps)
    : m_tiles{0, 0, std::max(1, roundToInt(extentSteps.x / tileSteps)),
              std::max(1, roundToInt(extentSteps.y / tileSteps))} {
    std::vector<std::vector<double>> byTile(m_tiles.area());
    for (const Blob& blob : strays)
        byTile[tileOf(blob.centre)].push_back(blob.height);
    for (std::vector<double>& heights : byTile) {
        std::ranges::sort(heights, std::greater());
        heights.resize(straysInATile);
    }
    // The median of the tiles around, so that a few spots that are out of line do not count as clutter.
    for (int row = 0; row < m_tiles.height; ++row)
        for (int column = 0; column < m_tiles.width; ++column) {
            const PixelRect around = PixelRect{column, row, 1, 1}.grown(1).clippedTo(m_tiles);
            std::vector<double> heights;
            for (int y = around.top; y < around.bottom(); ++y)
                for (int x = around.left; x < around.right(); ++x)
                    heights.push_back(byTile[m_tiles.indexOf(x, y)].back());
            m_heights.push_back(median(heights));
        }
}

std::size_t Clutter::tileOf(Point placeSteps) const {
    return m_tiles.indexOf(std::clamp(static_cast<int>(placeSteps.x / tileSteps), 0, m_tiles.width - 1),
                           std::clamp(static_cast<int>(placeSteps.y / tileSteps), 0, m_tiles.height - 1));
}

} // namespace spotcheck
