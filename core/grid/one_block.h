#pragma once

#include "core/grid/shift_scores.h"
#include "core/model/probe.h"
#include "core/model/scan.h"

#include <span>

namespace spotcheck {

/// The block fitted to the spots under it, without shifting it by a whole line.
[[nodiscard]] BlockGrid alignBlock(const Scan& scan, const BlockGrid& block);

/// What the spots around one block of a grid say of shifting it. `probes` are the block's own, in order.
[[nodiscard]] ShiftScores scoreShiftsOf(const Scan& scan, const Grid& grid, std::size_t index,
                                        std::span<const Probe> probes);

} // namespace spotcheck
