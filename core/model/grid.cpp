#include "core/model/grid.h"

#include "core/base/statistics.h"

#include <utility>

namespace spotcheck {
namespace {

/// The least and the greatest place of a block's spots, in steps.
std::pair<Point, Point> extentOf(const BlockGrid& block, double margin) {
    const auto [rows, columns] = block.stagger;
    return {{std::min(rows, 0.0) - margin, std::min(columns, 0.0) - margin},
            {block.spots.columns - 1 + std::max(rows, 0.0) + margin,
             block.spots.rows - 1 + std::max(columns, 0.0) + margin}};
}

} // namespace

std::array<Point, 4> BlockGrid::corners(double margin) const {
    const auto [low, high] = extentOf(*this, margin);
    return {lattice.toPixels(low), lattice.toPixels({high.x, low.y}), lattice.toPixels(high),
            lattice.toPixels({low.x, high.y})};
}

bool BlockGrid::contains(Point pixel, double margin) const {
    const auto [low, high] = extentOf(*this, margin);
    const Point place = lattice.toSite(pixel);
    return place.x >= low.x && place.x <= high.x && place.y >= low.y && place.y <= high.y;
}

Grid::Grid(std::vector<BlockGrid> blocks) : m_blocks(std::move(blocks)) {
    updatePitch();
}

std::set<int> Grid::doubtfulBlocks() const {
    std::set<int> numbers;
    for (std::size_t i = 0; i < m_blocks.size(); ++i)
        if (m_blocks[i].doubtful())
            numbers.insert(static_cast<int>(i) + 1);
    return numbers;
}

void Grid::updatePitch() {
    std::vector<double> pitches(m_blocks.size());
    std::ranges::transform(m_blocks, pitches.begin(),
                           [](const BlockGrid& block) { return block.stagger.pitchPx(block.lattice); });
    m_pitchPx = pitches.empty() ? 1.0 : median(pitches);
}

void Grid::setBlock(std::size_t index, const BlockGrid& block) {
    const bool moved = std::exchange(m_blocks[index], block).lattice != block.lattice;
    std::erase_if(m_placedSpots,
                  [&](const auto& spot) { return moved && spot.first.block == static_cast<int>(index) + 1; });
    updatePitch();
}

void Grid::placeSpot(Position position, const std::optional<Disc>& disc) {
    if (disc)
        m_placedSpots[position] = {disc->centre, std::clamp(disc->radiusPx, 1.0, std::max(1.0, m_pitchPx))};
    else
        m_placedSpots.erase(position);
}

Point Grid::centreOf(Position position) const {
    if (const auto placed = m_placedSpots.find(position); placed != m_placedSpots.end())
        return placed->second.centre;
    return blockOf(position).centreOf({position.row - 1, position.column - 1});
}

Point correspondingPlace(Point pixel, const Grid& own, const Grid& other) {
    if (own.empty() || own.blocks().size() != other.blocks().size())
        return pixel;
    const auto nearest = std::ranges::min_element(own.blocks(), {}, [&](const BlockGrid& block) {
        return (block.centreOf({block.spots.rows / 2, block.spots.columns / 2}) - pixel).length();
    });
    return other.blocks()[nearest - own.blocks().begin()].lattice.toPixels(nearest->lattice.toSite(pixel));
}

} // namespace spotcheck
