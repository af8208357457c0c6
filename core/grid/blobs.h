#pragma once

#include "core/grid/brightness.h"

namespace spotcheck {

/// Something that may be a spot.
struct Blob {
    Point centre;
    double weight = 0.0; // 0 to 1. A faint spot that is clearly there counts as much as a bright one.
};

/// The round peaks of about a spot's size, from the top of the image down.
[[nodiscard]] std::vector<Blob> findBlobs(const Brightness& brightness, double pitchPx);

} // namespace spotcheck
