#pragma once

#include "core/normalise/normalise.h"

namespace spotcheck {

/// Each spot's log2 signal in its array's channel. In order: the background is corrected, the arrays are
/// scaled or given one distribution, the logarithm is taken, and cyclic loess is applied, as in limma.
///
/// A signal that is not above zero has no logarithm and is blank, except under `glog`:
/// log2((x + sqrt(x^2 + 4 c^2)) / 2), with c three times the noise of a blank spot.
[[nodiscard]] Normalised normaliseIntensities(const Experiment& experiment, NormaliseOptions options,
                                              Notes& notes);

} // namespace spotcheck
