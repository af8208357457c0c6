#pragma once

#include "core/model/grid.h"
#include "core/model/scan.h"
#include "core/model/spot_table.h"

namespace spotcheck {

/// No printer sets its spots quite on the lattice, and the channels of one slide show the same small errors.
/// Throws if two channels do not, or are still out of register.
void requireChannelsOfOneSlide(const Scan& scan, const Grid& grid, const SpotTable& table);

} // namespace spotcheck
