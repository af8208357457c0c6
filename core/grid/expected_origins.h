#pragma once

#include "core/grid/block_fit.h"

namespace spotcheck {

/// Where the other blocks say that each should lie, and how far blocks stray from that.
struct ExpectedOrigins {
    std::vector<Point> origins;
    double sdSteps = 0.5;

    /// The print head was so true that the other blocks place one that shows nothing.
    [[nodiscard]] bool isRigid() const { return sdSteps <= 0.15; }
};

[[nodiscard]] ExpectedOrigins expectOrigins(const std::vector<BlockPlan>& plans,
                                            const std::vector<FittedBlock>& blocks);

} // namespace spotcheck
