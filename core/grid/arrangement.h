#pragma once

#include "core/model/layout.h"

#include <vector>

namespace spotcheck {

/// How the blocks line up along one axis.
struct Ranks {
    int count = 0;
    std::vector<int> ofBlock;
    std::vector<double> nominal; // Of each rank; empty without a GAL's header.
};

struct Arrangement {
    Ranks across, down;
};

/// How a layout's blocks may lie: as its origins or its shape say, or else in any rectangle in reading order.
[[nodiscard]] std::vector<Arrangement> possibleArrangements(const Layout& layout);

} // namespace spotcheck
