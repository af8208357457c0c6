#pragma once

#include "core/base/error.h"
#include "core/model/grid.h"
#include "core/model/measure_options.h"
#include "core/model/scan.h"
#include "core/model/spot_table.h"

namespace spotcheck {

/// One scan, on the scale of the first, from several of a slide that are ready for measuring. They are
/// brought into register, and each pixel is the precision-weighted mean of its readings that are not clipped.
[[nodiscard]] Scan combineScans(std::vector<Scan> scans, std::span<const Path> files);

/// The variance of such a scan's pixels at a level.
[[nodiscard]] double combinedVariance(const Scan& scan, Channel channel, double level);

/// Gives the spots that were measured on such a scan their intervals and each scan's own readings. Pixels
/// that are clipped in every scan are filled in from the shape of the spots that have none.
[[nodiscard]] SpotTable withIntervals(SpotTable table, const Scan& scan, const Grid& grid,
                                      const MeasureOptions& options);

} // namespace spotcheck
