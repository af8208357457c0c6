#pragma once

#include "core/base/statistics.h"
#include "core/measure/patch.h"

namespace spotcheck {

/// Which pixels are bare glass: all but every spot, grown by two pixels.
class Glass {
public:
    Glass(const PixelRect& bounds, std::span<const Disc> spots);

    [[nodiscard]] const PixelRect& bounds() const { return m_bounds; }
    /// Not 0 for a bare pixel.
    [[nodiscard]] const std::uint8_t* row(int y) const {
        return &m_bare[static_cast<std::size_t>(y) * m_bounds.width];
    }
    [[nodiscard]] bool at(int x, int y) const { return row(y)[x] != 0; }

private:
    PixelRect m_bounds;
    std::vector<std::uint8_t> m_bare;
};

struct Background {
    float level = missing; // Counts.
    float sd = missing;
    float pixelCount = 0;
};

/// Local background as GenePix has it. Holds its working space, so use one for many spots.
class BackgroundMeter {
public:
    BackgroundMeter(const Scan& scan, const Glass& glass) : m_scan(scan), m_glass(glass) {}

    /// The median of the glass in a disc three spot diameters wide, which is widened where a dense slide
    /// leaves too few pixels. The SD is from the quartiles.
    [[nodiscard]] PerChannel<Background> measure(const Disc& spot);

private:
    [[nodiscard]] PerChannel<Background> measureAround(const Disc& spot);

    const Scan& m_scan;
    const Glass& m_glass;
    Patch m_patch;
    std::vector<int> m_chosen; // Places in the patch.
    std::vector<float> m_values;
};

} // namespace spotcheck
