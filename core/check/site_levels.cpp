#include "core/check/site_levels.h"

#include "core/base/mid_rank.h"
#include "core/base/parallel.h"
#include "core/grid/blobs.h"

#include <algorithm>

namespace spotcheck {
namespace {

/// Replaces each value by the share of `usual` that is lower, counting ties as half.
void rankAgainst(std::vector<float> usual, SiteLevels& levels) {
    constexpr std::size_t mostSteps = 512;
    std::erase_if(usual, [](float value) { return std::isnan(value); });
    const std::size_t stride = 1 + usual.size() / (4 * mostSteps);
    for (std::size_t i = 0; i * stride < usual.size(); ++i)
        usual[i] = usual[i * stride];
    usual.resize((usual.size() + stride - 1) / stride);
    sortValues(usual);
    for (BlockLevels& block : levels)
        for (float& value : block.values)
            if (!std::isnan(value))
                value = static_cast<float>(midRank<float>(usual, value) / (usual.size() + 0.5));
}

/// The mean of a cell's middle, less the lower median of eight points on its edge.
float contrastAt(const std::vector<float>& pixels, const PixelRect& region, Point centre, double pitch) {
    constexpr double middlePitches = 0.18; // Within any spot.
    const auto valueAt = [&](Point place) {
        return pixels[region.indexOf(roundToInt(place.x), roundToInt(place.y))];
    };
    std::array<float, 8> edge{};
    float middle = valueAt(centre);
    std::size_t next = 0;
    for (const double y : {-1, 0, 1})
        for (const double x : {-1, 0, 1})
            if (x != 0 || y != 0) {
                middle += valueAt(centre + middlePitches * pitch * Point{x, y});
                edge[next++] = valueAt(centre + 0.5 * pitch * Point{x, y});
            }
    std::ranges::nth_element(edge, edge.begin() + 3);
    return middle / 9 - edge[3];
}

/// Some rows of a block, from one piece of the image.
void readRows(const Brightness& brightness, const BlockGrid& block, int firstRow, int endRow,
              BlockLevels& levels) {
    const int margin = levels.margin, lastColumn = block.spots.columns - 1 + margin;
    const double pitchPx = block.stagger.pitchPx(block.lattice);
    const int binning = blobBinning(pitchPx);
    const double pitch = pitchPx / binning;
    const auto binnedCentreOf = [&](Site site) {
        return (1.0 / binning) * (block.centreOf(site) + Point{0.5, 0.5}) - Point{0.5, 0.5};
    };
    const PixelRect region =
        boundsOf({binnedCentreOf({firstRow, -margin}), binnedCentreOf({firstRow, lastColumn}),
                  binnedCentreOf({endRow - 1, -margin}), binnedCentreOf({endRow - 1, lastColumn})})
            .grown(roundToInt(pitch / 2 + (block.stagger == Stagger() ? 0.0 : 1.5 * pitch)) + 2);
    const std::vector<float> pixels = brightness.read(region, binning);
    std::size_t next = static_cast<std::size_t>(firstRow + margin) * (block.spots.columns + 2 * margin);
    for (int row = firstRow; row < endRow; ++row)
        for (int column = -margin; column <= lastColumn; ++column) {
            const Point centre = binnedCentreOf({row, column});
            const bool isShown =
                brightness.bounds(binning).contains(roundToInt(centre.x), roundToInt(centre.y));
            levels.values[next++] = isShown ? contrastAt(pixels, region, centre, pitch) : missing;
        }
}

} // namespace

SiteLevels levelsOf(const Brightness& brightness, std::span<const BlockGrid> blocks, int margin) {
    constexpr int rowsAtATime = 32;
    SiteLevels levels;
    std::vector<std::pair<std::size_t, int>> pieces; // A block and a row.
    for (const BlockGrid& block : blocks) {
        for (int row = -margin; row < block.spots.rows + margin; row += rowsAtATime)
            pieces.emplace_back(levels.size(), row);
        const std::size_t count =
            static_cast<std::size_t>(block.spots.rows + 2 * margin) * (block.spots.columns + 2 * margin);
        levels.push_back({block.spots, block.stagger, margin, std::vector<float>(count)});
    }
    parallelFor(pieces.size(), [&](std::size_t i) {
        const auto [block, row] = pieces[i];
        readRows(brightness, blocks[block], row,
                 std::min(row + rowsAtATime, blocks[block].spots.rows + margin), levels[block]);
    });

    std::vector<float> inside;
    for (const BlockLevels& block : levels)
        for (int i = 0; i < block.spots.count(); ++i)
            inside.push_back(block.at({i / block.spots.columns, i % block.spots.columns}));
    rankAgainst(std::move(inside), levels);
    return levels;
}

SiteLevels levelsOf(const SpotTable& table) {
    constexpr double leastFill = 0.25;
    if (table.addressing != Addressing::ByPosition || table.size() == 0)
        return {};
    SiteLevels levels(table.spots->back().probe.position.block);
    for (const Spot& spot : *table.spots) {
        const auto [block, row, column] = spot.probe.position;
        Shape& spots = levels[block - 1].spots;
        spots = {std::max(spots.rows, row), std::max(spots.columns, column)};
    }
    double positions = 0;
    for (const BlockLevels& block : levels)
        positions += 1.0 * block.spots.rows * block.spots.columns;
    if (static_cast<double>(table.size()) < leastFill * positions)
        return {};
    for (BlockLevels& block : levels)
        block.values.assign(block.spots.count(), missing);

    std::vector<float> sums(table.size());
    for (std::size_t i = 0; i < table.size(); ++i) {
        for (const Channel channel : table.channels)
            sums[i] += table[i].signal[channel].net();
        const auto [block, row, column] = table[i].probe.position;
        BlockLevels& own = levels[block - 1];
        own.values[(row - 1) * own.spots.columns + column - 1] = sums[i];
    }
    rankAgainst(std::move(sums), levels);
    return levels;
}

} // namespace spotcheck
