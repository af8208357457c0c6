#pragma once

#include "core/model/grid.h"

#include <optional>

namespace spotcheck {

/// What tells one grid from another that has the same blocks.
struct GridChange {
    std::map<std::size_t, BlockGrid> blocks;
    std::map<Position, std::optional<Disc>> placedSpots; // Nothing for one that is no longer placed by hand.

    [[nodiscard]] static GridChange between(const Grid& from, const Grid& to);
    [[nodiscard]] Grid appliedTo(Grid grid) const;
};

/// Whether they have as many blocks, of the same sizes.
[[nodiscard]] bool haveSameBlocks(const Grid& a, const Grid& b);

} // namespace spotcheck
