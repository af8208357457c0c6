#pragma once

#include "core/grid/brightness.h"
#include "core/grid/placement.h"
#include "core/model/layout.h"
#include "core/model/orientation.h"

namespace spotcheck {

/// The search grows with the square of the positions.
inline constexpr std::size_t mostRigidPositions = 500;

/// Lays a small layout as one rigid pattern on a few spots, as on a membrane, where they are too few to show
/// a lattice. Gives the best placement and its rivals; none if nothing fits.
[[nodiscard]] std::vector<Placement> placeRigidly(const Brightness& brightness, const Layout& layout,
                                                  Orientation orientation);

} // namespace spotcheck
