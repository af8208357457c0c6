#pragma once

#include "core/model/scan.h"

namespace spotcheck {

/// Both dyes as one image for finding spots in, each dye divided by its own pixel noise.
class Brightness {
public:
    explicit Brightness(const Scan& scan);

    [[nodiscard]] PixelRect bounds(int binning) const;

    /// A region of the image binned by `binning`, row by row, in units of its own noise.
    [[nodiscard]] std::vector<float> read(const PixelRect& binnedRegion, int binning) const;

private:
    const Scan& m_scan;
    PerDye<float> m_weight;
};

} // namespace spotcheck
