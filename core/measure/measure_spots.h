#pragma once

#include "core/base/progress.h"
#include "core/measure/find_disc.h"
#include "core/model/grid.h"
#include "core/model/spot_table.h"

namespace spotcheck {

/// The cells of some positions in one dye, as they are fitted.
[[nodiscard]] Cells cutCells(const Image& image, const Grid& grid, std::span<const Probe> probes);

/// The Gaussian fits of some positions in every scanned dye.
[[nodiscard]] std::vector<CellFits> fitCells(const Scan& scan, const Grid& grid,
                                             std::span<const Probe> probes);

/// Fits, segments and measures every position. The verdicts say only which positions are unprinted or
/// off the image: the quality model gives the rest.
[[nodiscard]] SpotTable measureSpots(const Scan& scan, const Grid& grid, std::span<const Probe> probes,
                                     const Progress& progress = {});

} // namespace spotcheck
