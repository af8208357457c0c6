#pragma once

#include "core/base/progress.h"
#include "core/model/grid.h"
#include "core/model/orientation.h"
#include "core/model/scan.h"

namespace spotcheck {

/// Places a layout on a scan, or with no layout the blocks that the scan shows. Throws if it shows no
/// array, or one that the layout does not describe.
[[nodiscard]] Grid findGrid(const Scan& scan, const std::optional<Layout>& layout,
                            Orientation orientation = {}, const Progress& progress = {});

/// The block fitted to the spots under it, without shifting it by a whole line.
[[nodiscard]] BlockGrid alignBlock(const Scan& scan, const BlockGrid& block);

/// Another slide's grid fitted to this scan, or if that fails, just as it is and in doubt.
[[nodiscard]] Grid transferGrid(const Scan& scan, const Grid& grid, Orientation orientation);

} // namespace spotcheck
