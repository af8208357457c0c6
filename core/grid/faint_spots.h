#pragma once

#include "core/grid/blobs.h"
#include "core/model/grid.h"

namespace spotcheck {

/// A closer look at the sites of some blocks, and of the lines around them, for spots too small or faint to
/// be found unaided. It goes by medians, so specks do not count.
[[nodiscard]] std::vector<Blob> findFaintSpots(const Brightness& brightness,
                                               const std::vector<BlockGrid>& blocks, int marginLines);

} // namespace spotcheck
