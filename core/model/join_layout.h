#pragma once

#include "core/model/layout.h"
#include "core/model/spot_table.h"

#include <span>

namespace spotcheck {

/// Whether two files disagree on what is printed at a position. A placeholder disagrees with nothing.
[[nodiscard]] bool idsConflict(const Probe& a, const Probe& b);

/// Whether two lists of probes, each in order of position, are of different print runs: they differ at some
/// positions, and most of those IDs are elsewhere in the other.
[[nodiscard]] bool areRearranged(std::span<const Probe> first, std::span<const Probe> second);

/// The table with one row for each of the probes, which are in order of position, and with their IDs and
/// names. A position that the table lacks is absent. Throws where the two disagree.
[[nodiscard]] SpotTable joinLayout(const SpotTable& table, std::span<const Probe> probes);

} // namespace spotcheck
