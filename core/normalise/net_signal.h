#pragma once

#include "core/normalise/normalise.h"

namespace spotcheck {

/// Net signals, and M and A before normalisation. A signal that the background's noise could have made
/// zero is raised to a floor and marked, never dropped: a gene that is off in one sample must survive. With
/// neither dye above the floor there is no ratio. Throws if the slide lacks the spots that the correction
/// needs.
[[nodiscard]] ArrayValues rawRatios(const ArrayData& array, const NormaliseOptions& options);

} // namespace spotcheck
