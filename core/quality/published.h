#pragma once

#include "core/quality/observations.h"

#include <span>

namespace spotcheck {

/// Fills in the parts of the observations that follow the papers and not our own default.
void observeAsPublished(const SpotTable& table, std::span<Observation> observations);

} // namespace spotcheck
