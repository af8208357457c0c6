#pragma once

#include "core/normalise/normalise.h"

namespace spotcheck {

/// As limma's normalizeBetweenArrays, but only the spots that count have weight.
void normaliseBetweenRatios(const Experiment& experiment, BetweenSlides method,
                            std::span<ArrayValues> ratios);

} // namespace spotcheck
