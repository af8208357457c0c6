#pragma once

#include "core/model/gene_table.h"

namespace spotcheck {

enum class GroupBy : std::uint8_t { Id, Spot };
constexpr auto namesOf(GroupBy) {
    return std::array{"id", "spot"};
}

/// The slides' spots matched with one another.
struct CommonLayout {
    std::vector<Probe> probes;                       // Every probe that any slide has.
    std::vector<std::vector<std::uint32_t>> probeOf; // By slide and spot; `none` outside the array.

    static constexpr std::uint32_t none = std::numeric_limits<std::uint32_t>::max();
};

/// Matches by position, or by ID where a table has no positions. Throws if two slides have different IDs
/// at one position.
[[nodiscard]] CommonLayout matchSlides(const Experiment& experiment);

/// Spots are replicates when they share an ID, unless it is a placeholder or has several names. Unprinted
/// positions are no gene's.
[[nodiscard]] std::vector<Gene> groupGenes(const CommonLayout& layout, GroupBy groupBy);

} // namespace spotcheck
