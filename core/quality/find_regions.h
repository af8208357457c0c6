#pragma once

#include "core/quality/observations.h"

#include <span>

namespace spotcheck {

/// Finds the damage that covers many neighbouring spots of a scan, and marks it in their observations.
std::vector<DamagedRegion> findRegions(const SpotTable& table, std::span<Observation> observations);

} // namespace spotcheck
