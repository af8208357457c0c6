#pragma once

#include "core/rescan/calibrate.h"

namespace spotcheck {

/// Fits the calibration's noise to the differences between scans. All scans share one law, whose additive
/// part shrinks with the gain, and each may have more noise of its own.
void fitNoise(std::span<const Readings> readings, Calibration& calibration);

} // namespace spotcheck
