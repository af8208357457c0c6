#pragma once

#include "core/model/spot_table.h"

#include <span>

namespace spotcheck {

// Spots as bytes, for the project file and for undo. docs/project-files.md has the layout.

/// The spots at some indices, with their verdicts.
[[nodiscard]] std::string encodeSpots(const SpotTable& table, std::span<const std::uint32_t> indices);

/// Adds them to the ends of the two lists. Throws for bytes that encodeSpots() did not make.
void decodeSpots(std::string_view bytes, const Channels& channels, std::vector<Spot>& spots,
                 std::vector<Verdict>& verdicts);

/// The indices at which two tables would be encoded differently; nothing unless they have the same channels
/// and as many spots.
[[nodiscard]] std::optional<std::vector<std::uint32_t>> differingSpots(const SpotTable& before,
                                                                       const SpotTable& after);

} // namespace spotcheck
