#pragma once

#include "core/model/grid.h"
#include "core/model/spot_table.h"

namespace spotcheck {

// A block that the user has edited is no longer in doubt.

[[nodiscard]] BlockGrid movedBlock(BlockGrid block, Point byPx);

/// Moved by the whole row or column that goes most nearly in a direction on the image.
[[nodiscard]] BlockGrid shiftedBlock(const BlockGrid& block, Point direction);

/// Stretched along its own rows and columns, so that what was at `from` is at `to` and `fixed` stays.
[[nodiscard]] BlockGrid stretchedBlock(BlockGrid block, Point fixed, Point from, Point to);

/// Turned about its middle, so that what lay towards `from` lies towards `to`.
[[nodiscard]] BlockGrid rotatedBlock(BlockGrid block, Point from, Point to);

/// The centres of four spots that fix a whole grid.
struct GridMarks {
    Point first;    // Of the first block,
    Point endOfRow; // the last in its first row,
    Point last;     // and its last.
    Point lastBlockFirst;
};

/// Evenly spaced blocks. Throws if the marks leave spots under three pixels apart.
[[nodiscard]] Grid drawnGrid(const LayoutShape& shape, const GridMarks& marks);

/// The lattices through a table's own coordinates, if it has them.
[[nodiscard]] std::optional<Grid> gridThrough(const SpotTable& table);

} // namespace spotcheck
