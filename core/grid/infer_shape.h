#pragma once

#include "core/grid/block_fit.h"

namespace spotcheck {

/// The blocks, and the spots in each, that the map shows, to within a line or two.
[[nodiscard]] std::optional<LayoutShape> guessShape(const Survey& survey);

/// Whether there are spots enough to tell a gap between blocks from a few blanks.
[[nodiscard]] bool showsGapsClearly(const Survey& survey);

/// Whether blocks that were fitted with no layout leave no doubt of where each begins and ends.
[[nodiscard]] bool isClearlyBounded(const SpotMap& map, std::span<const FittedBlock> blocks,
                                    Shape arrangement);

/// The blocks' size with a line added where spots lie beside them, or taken off where there are none.
[[nodiscard]] Shape correctedSize(std::span<const FittedBlock> blocks);

} // namespace spotcheck
