#pragma once

#include "core/grid/profile.h"
#include "core/grid/survey.h"
#include "core/model/layout.h"

namespace spotcheck {

/// Where a block is expected, and what is expected in it.
struct BlockPlan {
    Shape spots;
    Stagger stagger;
    Point origin; // On the spot map, to within a step or two.
    std::vector<double>
        printed; // For each position, row by row: 0 where the layout says blank or buffer, else 1.
    Site rank;   // Its row and column among the blocks.
    std::optional<Point> givenOrigin; // In pitches, if the layout says where its blocks lie.
};

/// Places all of a layout's blocks jointly, since they share their rows and columns. Empty if they do
/// not fit on the map.
[[nodiscard]] std::vector<BlockPlan> planBlocks(const SpotMap& map, const Survey& survey,
                                                const Layout& layout, Spacing spacing);

} // namespace spotcheck
