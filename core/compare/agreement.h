#pragma once

#include "core/compare/sample_check.h"

namespace spotcheck {

/// Fills in each array's agreement and noise, and the usual ones. They need three arrays, and the weights.
void measureAgreement(const CallInput& input, const SampleClasses& classes, std::span<SlideVerdict> verdicts);

} // namespace spotcheck
