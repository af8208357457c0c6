#pragma once

#include "core/base/progress.h"
#include "core/model/grid.h"
#include "core/model/scan.h"
#include "core/model/spot_table.h"

namespace spotcheck {

/// Fits, segments and measures every position. The verdicts say only which positions are unprinted or
/// off the image: the quality model gives the rest.
[[nodiscard]] SpotTable measureSpots(const Scan& scan, const Grid& grid, std::span<const Probe> probes,
                                     const Progress& progress = {});

} // namespace spotcheck
