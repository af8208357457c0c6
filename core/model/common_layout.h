#pragma once

#include "core/model/experiment.h"

namespace spotcheck {

/// The arrays' spots matched with one another.
struct CommonLayout {
    std::vector<Probe> probes;                       // Every probe that any array has.
    std::vector<std::vector<std::uint32_t>> probeOf; // By array and spot.
};

/// Matches by position, block for block, or by ID where a table has no positions. Throws if two arrays have
/// different IDs at one position.
[[nodiscard]] CommonLayout matchArrays(const Experiment& experiment);

} // namespace spotcheck
