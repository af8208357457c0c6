#pragma once

#include "core/model/scan.h"
#include "core/pipeline/project.h"

namespace spotcheck {

/// One place where a block may lie.
struct BlockRival {
    Site shift; // From where it is.
    double probability = 0;
};

/// Where a block of a scanned slide is, and then the likeliest other places, up to `count` in all.
[[nodiscard]] std::vector<BlockRival> rivalsOf(const Slide& slide, const Scan& scan, std::size_t block,
                                               std::size_t count);

inline constexpr double failedCheckConfidence = 0.0;

/// The grid with each block that has been moved checked again. It is doubtful if it lies between the spots,
/// or if they speak clearly for another place; where they cannot decide, the user has.
[[nodiscard]] Grid withMovedBlocksChecked(const Slide& slide, const Scan& scan, Grid grid,
                                          const std::set<std::size_t>& movedBlocks);

} // namespace spotcheck
