#pragma once

#include "core/grid/brightness.h"

#include <vector>

namespace spotcheck {

/// A displacement at which one image is more like a tile of another than at those around it.
struct Match {
    Point lagPx;
    double correlation = 0.0;
};

/// Where `other` resembles a tile of `reference`, within `reachPx` of `aboutPx`, the best first. It works on
/// logarithms, so that a faint spot counts nearly as much as dust. With binning it is quicker and rougher.
[[nodiscard]] std::vector<Match> matchTile(const Brightness& reference, const Brightness& other,
                                           const PixelRect& tile, Point aboutPx, int reachPx, int binning);

} // namespace spotcheck
