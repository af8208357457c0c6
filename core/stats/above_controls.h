#pragma once

#include "core/stats/matrix.h"

namespace spotcheck {

/// Each probe on each array, scored by z = (signal - median of the negative controls) / their SD. The signal
/// is the lower median of its spots' net signals, so that over half of them must stand that high. The SD is
/// the array's own, or the median of all arrays' if that is larger, since a few controls may agree by chance.
/// Blanks stand in where there are no negative controls. Throws for ratios, and if there are neither.
[[nodiscard]] GeneTable callAboveControls(const Experiment& experiment, std::span<const ArrayValues> values,
                                          const Matrix& matrix, Notes& notes);

} // namespace spotcheck
