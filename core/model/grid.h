#pragma once

#include "core/base/geometry.h"
#include "core/model/layout.h"

#include <vector>

namespace spotcheck {

struct BlockGrid {
    Shape spots;
    Lattice lattice;
    double confidence = 1.0; // 0 to 1: that the block is not a row or a column off.

    [[nodiscard]] bool doubtful() const { return confidence < 0.95; }
    bool operator==(const BlockGrid&) const = default;
};

/// Where a layout's positions lie on one scan.
struct Grid {
    std::vector<BlockGrid> blocks;

    [[nodiscard]] Point centreOf(Position position) const {
        return blocks[position.block - 1].lattice.toPixels({position.column - 1.0, position.row - 1.0});
    }

    [[nodiscard]] double pitchPx() const { return blocks.front().lattice.pitchPx(); }

    /// The pixels that belong to a position: an odd number each way, about a pitch, alike for all.
    [[nodiscard]] PixelRect cellOf(Position position) const {
        const int reach = std::max(2, static_cast<int>(pitchPx() / 2 + 0.05));
        return PixelRect::around(centreOf(position), reach);
    }

    bool operator==(const Grid&) const = default;
};

} // namespace spotcheck
