#pragma once

#include "core/grid/block_fit.h"
#include "core/grid/placement.h"

#include <span>

namespace spotcheck {

/// Rows or columns, of spots and of blocks.
struct Lines {
    int Shape::* count;
    int Site::* number;
    Axis across; // The coordinate that changes from one to the next.
    double (Evidence::*spotsIn)(int) const;
};
inline constexpr Lines rowLines{&Shape::rows, &Site::row, &Point::y, &Evidence::row};
inline constexpr Lines columnLines{&Shape::columns, &Site::column, &Point::x, &Evidence::column};

/// How much the spots on one line of these blocks are worth as evidence. Dirt on a bare line looks like a few
/// spots: more the longer the line, and the more of it there is further out.
[[nodiscard]] double worthOfLine(std::span<const FittedBlock> blocks, const Lines& lines);

/// Blocks in one row vouch for each other only if the whole row is not a line off. Where the spacing of the
/// rows does not rule that out, each block's doubts take it in. The same goes for columns.
void doubtUnevenRanks(std::span<const BlockPlan> plans, std::span<const FittedBlock> blocks,
                      const Lines& lines, std::span<Placement::Doubt> doubts);

} // namespace spotcheck
