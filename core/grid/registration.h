#pragma once

#include "core/grid/brightness.h"

namespace spotcheck {

/// The map from a place in `reference` to where `other` shows the same, to about a twentieth of a pixel. It
/// follows shifts of 100 pixels, turns of a degree and 2% of scale, all at once. If the two have too little
/// in common to tell, it moves nothing.
[[nodiscard]] Lattice findRegistration(const Brightness& reference, const Brightness& other);

} // namespace spotcheck
