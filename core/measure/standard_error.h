#pragma once

#include "core/measure/background.h"
#include "core/measure/segmenter.h"

namespace spotcheck {

/// Sets the standard error of each channel's net signal, whose other statistics are known:
/// se^2 = v / pixels + (pi / 2) b^2 / background pixels, where v is the variance of the noise in one of the
/// spot's pixels and b the background's SD. A median's variance is pi / 2 times a mean's. What clipped pixels
/// have lost is unknown, and adds (saturated share * net / 2)^2.
void setStandardErrors(Spot& spot, const Channels& channels, const Mask& mask, const Patch& patch,
                       const PerChannel<Background>& background, Summary summary);

} // namespace spotcheck
