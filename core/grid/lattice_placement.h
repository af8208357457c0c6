#pragma once

#include "core/base/error.h"
#include "core/grid/placement.h"
#include "core/grid/spot_map.h"
#include "core/model/layout.h"

#include <optional>

namespace spotcheck {

/// Lays a layout, or with none the blocks that the map shows, on spots that are many enough to show their
/// lattice. There are several placements where a whole row or column of blocks is bare. Throws if none fits.
[[nodiscard]] std::vector<Placement> placeOnLattice(const SpotMap& map, const std::optional<Layout>& layout,
                                                    const PixelRect& imageBounds);

[[nodiscard]] Error noArray();

} // namespace spotcheck
