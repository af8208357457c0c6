#pragma once

#include "core/model/scan.h"

namespace spotcheck {

/// The counts from which pixels are clipped. That is often not the file's full scale: 12-bit cameras stop
/// at 4095, and some scanners' pixels pile up a few percent short of 65535.
[[nodiscard]] float findSaturation(const ChannelImage& plane);

} // namespace spotcheck
