#pragma once

#include "core/model/scan.h"

namespace spotcheck {

/// Real pixels, of which those that are not numbers become gaps. A gap is filled in from its neighbours, so
/// that gridding and fitting can pass over it.
[[nodiscard]] ChannelImage withGapsFilled(int width, int height, std::vector<float> pixels, float fullScale);

/// The picture as viewers show it. `orientation` is TIFF's tag 274, from 1 to 8, which EXIF has too.
[[nodiscard]] ChannelImage upright(ChannelImage stored, int orientation);

} // namespace spotcheck
