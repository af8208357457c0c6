#pragma once

#include "core/base/statistics.h"
#include "core/grid/brightness.h"

namespace spotcheck {

/// Something that may be a spot.
struct Blob {
    Point centre;
    double weight = 0.0;       // 0 to 1. A faint spot that is clearly there counts as much as a bright one.
    double ownWeight = weight; // Before its neighbours had a say.
    double height = 0.0;       // Above its surroundings, in SDs of a binned pixel's noise.

    /// Its weight among clutter, such as stains and grain, that rises to a height.
    [[nodiscard]] double weightAmong(double clutterHeight) const {
        return weight / (1 + square(square(clutterHeight / height)));
    }
};

/// Blobs are found on an image binned to a pitch of 6 to 12 pixels.
[[nodiscard]] inline int blobBinning(double pitchPx) {
    return std::max(1, static_cast<int>(pitchPx / 6.0));
}

/// The round peaks of about a spot's size in a region of the image, from the top down.
[[nodiscard]] std::vector<Blob> findBlobs(const Brightness& brightness, double pitchPx,
                                          const PixelRect& within);

} // namespace spotcheck
