#pragma once

#include "core/grid/block_fit.h"

namespace spotcheck {

/// The blocks, and the spots in each, that the map shows, to within a line or two.
[[nodiscard]] std::optional<LayoutShape> guessShape(const Survey& survey);

/// Whether there are spots enough to tell a gap between blocks from a few blanks.
[[nodiscard]] bool showsGapsClearly(const Survey& survey);

/// The blocks' size with a line added where spots lie beside them, or taken off where there are none.
[[nodiscard]] Shape correctedSize(std::span<const FittedBlock> blocks);

} // namespace spotcheck
