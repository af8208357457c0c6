#pragma once

#include "core/model/scan.h"

#include <functional>

namespace spotcheck::test {

/// Whether a pixel is damaged.
using Cover = std::function<bool(Point pixel)>;

[[nodiscard]] Cover band(Point from, Point to, double halfWidthPx);
[[nodiscard]] Cover disc(Point centre, double radiusPx);

/// The scan with only `keptShare` of the light above the glass left under the cover, in some channels. The
/// glass keeps its noise.
[[nodiscard]] Scan withSignalLost(Scan scan, const Cover& cover, const std::vector<Dye>& lost,
                                  double keptShare);

} // namespace spotcheck::test
