#pragma once

#include "core/model/experiment.h"

namespace spotcheck {

/// The arrays' spots matched with one another.
struct CommonLayout {
    std::vector<Probe> probes;                       // Every probe that any array has.
    std::vector<std::vector<std::uint32_t>> probeOf; // By array and spot.
    std::vector<int> printRunOf;                     // By array, from 0.
};

/// Matches by position, block for block. Goes by ID where a table has no positions, or where print runs have
/// the same probes in other places. Throws if two arrays have different probes at one position.
[[nodiscard]] CommonLayout matchArrays(const Experiment& experiment);

} // namespace spotcheck
