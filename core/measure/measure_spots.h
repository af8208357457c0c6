#pragma once

#include "core/base/progress.h"
#include "core/model/grid.h"
#include "core/model/measure_options.h"
#include "core/model/scan.h"
#include "core/model/spot_table.h"

namespace spotcheck {

/// Is told of some spots as soon as they are found, from worker threads.
using SpotsFound = std::function<void(std::vector<Disc>)>;

/// Fits, segments and measures every position. The verdicts say only which positions are unprinted, off
/// the image, or dirty on a counterstain: the quality model gives the rest.
[[nodiscard]] SpotTable measureSpots(const Scan& scan, const Grid& grid, std::span<const Probe> probes,
                                     const MeasureOptions& options = {}, const Progress& progress = {},
                                     const SpotsFound& onFound = {});

/// The table with the spots at the indices in `touched` measured afresh, and all else as it was.
[[nodiscard]] SpotTable measureAgain(SpotTable table, std::span<const std::size_t> touched, const Scan& scan,
                                     const Grid& grid, const MeasureOptions& options,
                                     const Progress& progress = {}, const SpotsFound& onFound = {});

} // namespace spotcheck
