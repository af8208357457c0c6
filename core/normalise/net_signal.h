#pragma once

#include "core/normalise/normalise.h"

namespace spotcheck {

/// Net signals, and M and A before normalisation. A signal that the background's noise could have made
/// zero is raised to a floor and marked, never dropped: a gene that is off in one sample must survive.
[[nodiscard]] SlideRatios rawRatios(const SpotTable& table, BackgroundCorrection correction);

} // namespace spotcheck
