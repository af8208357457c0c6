#pragma once

#include "core/grid/brightness.h"

#include <optional>

namespace spotcheck {

/// The steps from a spot to its right and lower neighbours, to about a quarter of a pixel, from the
/// image's autocorrelation. Nothing if the image does not repeat.
[[nodiscard]] std::optional<Lattice> estimateSteps(const Brightness& brightness);

} // namespace spotcheck
