#pragma once

#include "core/model/scan.h"

namespace spotcheck {

/// The counts shown as black and as full brightness.
struct CountRange {
    float low = 0.0F;
    float high = 1.0F;
};

/// A scan made ready for viewing at any zoom.
class Pyramid {
public:
    explicit Pyramid(Scan scan);

    /// Level k is the scan binned by 2^k.
    [[nodiscard]] const Scan& level(int index) const { return m_levels[index]; }
    [[nodiscard]] int levelCount() const { return static_cast<int>(m_levels.size()); }
    [[nodiscard]] std::size_t byteCount() const;

    /// From the background to the brighter spots, so that an unchanged gene looks yellow.
    [[nodiscard]] const PerDye<CountRange>& usualRange() const { return m_usualRange; }

    /// The usual range narrowed or widened, alike in both dyes, to suit one spot.
    [[nodiscard]] PerDye<CountRange> rangeFor(const PixelRect& cell) const;

private:
    std::vector<Scan> m_levels;
    PerDye<CountRange> m_usualRange;
};

} // namespace spotcheck
