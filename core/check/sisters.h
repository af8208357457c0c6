#pragma once

#include "core/check/name_table.h"

namespace spotcheck {

/// One of several slides that were printed with the same layout.
struct Sister {
    SiteLevels levels;
    Names names = Names::Unchecked;
    std::vector<double> confidences; // Of each block's grid.
    bool mayTurn = true;             // The user has not said how it lies.
};

/// What the others say of one.
struct SistersRuling {
    std::optional<Move> move;
    std::vector<double> confidences; // After any move.
    Names names = Names::Unchecked;
    Notes findings;
};

/// Slides of one print run are bright in the same places. They are sorted by how they lie against each other,
/// the surest party is taken to be right, and the rest are moved to agree with it.
[[nodiscard]] std::vector<SistersRuling> compareSisters(const std::vector<Sister>& sisters, int blocksAcross);

} // namespace spotcheck
