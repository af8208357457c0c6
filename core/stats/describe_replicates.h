#pragma once

#include "core/stats/matrix.h"
#include "core/stats/rank_space.h"

namespace spotcheck {

/// Fills in what all filters report alike: each gene's spots, intensity, SD and dye bias.
void describeReplicates(const CallInput& input, std::span<const RankSpace> spaces, GeneTable& table);

} // namespace spotcheck
