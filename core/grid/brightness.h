#pragma once

#include "core/model/scan.h"

namespace spotcheck {

/// The pixels that hold four corners.
[[nodiscard]] PixelRect boundsOf(const std::array<Point, 4>& corners);

/// Some channels as one image for finding spots in, each divided by its own pixel noise.
class Brightness {
public:
    explicit Brightness(std::vector<const Image*> images) : m_images(std::move(images)) {}

    /// The counterstain if there is one, for it shows every printed spot; else the channels.
    [[nodiscard]] static Brightness ofSpots(const Scan& scan);
    [[nodiscard]] static Brightness ofChannels(const Scan& scan);

    /// The same with dark for bright.
    [[nodiscard]] Brightness negated() const;

    [[nodiscard]] PixelRect bounds(int binning = 1) const;

    /// A region of the image binned by `binning`, row by row, in units of its own noise.
    [[nodiscard]] std::vector<float> read(const PixelRect& binnedRegion, int binning = 1) const;

    /// Up to `count` tiles of about `size` binned pixels that are likely to show spots.
    [[nodiscard]] std::vector<PixelRect> busiestTiles(int binning, int size, std::size_t count) const;

private:
    std::vector<const Image*> m_images;
    float m_sign = 1.0F;
};

} // namespace spotcheck
