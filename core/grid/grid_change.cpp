#include "core/grid/grid_change.h"

namespace spotcheck {

GridChange GridChange::between(const Grid& from, const Grid& to) {
    GridChange change;
    for (std::size_t i = 0; i < to.blocks().size(); ++i)
        if (from.blocks()[i] != to.blocks()[i])
            change.blocks[i] = to.blocks()[i];
    const Grid moved = change.appliedTo(from); // A block that moves forgets its placed spots.
    for (const auto& [position, disc] : moved.placedSpots())
        if (!to.placedSpots().contains(position))
            change.placedSpots[position] = std::nullopt;
    for (const auto& [position, disc] : to.placedSpots())
        if (const auto was = moved.placedSpots().find(position);
            was == moved.placedSpots().end() || was->second != disc)
            change.placedSpots[position] = disc;
    return change;
}

Grid GridChange::appliedTo(Grid grid) const {
    for (const auto& [index, block] : blocks)
        grid.setBlock(index, block);
    for (const auto& [position, disc] : placedSpots)
        grid.placeSpot(position, disc);
    return grid;
}

bool haveSameBlocks(const Grid& a, const Grid& b) {
    return std::ranges::equal(a.blocks(), b.blocks(), {}, &BlockGrid::spots, &BlockGrid::spots);
}

} // namespace spotcheck
