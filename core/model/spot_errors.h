#pragma once

#include "core/model/array_spots.h"

namespace spotcheck {

/// Half the width of a 95% interval, in standard errors.
inline constexpr float intervalReachInSds = 1.96F;

/// Of a channel's net signal, in counts: from its interval where scans were combined, else as measured, else
/// sqrt((pixel SD^2 + background SD^2) / pixels). It is `missing` if the spot has none of these.
[[nodiscard]] float standardErrorOf(const Spot& spot, Channel channel);

/// By spot: its standard error over that of the spots nearest in brightness, as the geometric mean over the
/// channels. It is 1 where that is not known.
[[nodiscard]] std::vector<float> excessErrorsOf(const ArraySpots& spots);

} // namespace spotcheck
