#pragma once

#include "core/base/text.h"
#include "core/model/channel.h"
#include "core/model/image.h"
#include "core/model/scan_response.h"

#include <memory>
#include <optional>

namespace spotcheck {

struct ChannelImage {
    Image image;
    float fullScale = 65535.0F;  // The most that the file's pixels can hold.
    float saturation = 65535.0F; // Counts at or above this are clipped.
    ScanResponse response;       // For a part of a combined scan.
    std::vector<bool>
        gaps; // Row by row, the pixels that were not numbers and were filled in; empty if none was.

    /// At a place on the registered image.
    [[nodiscard]] bool isGap(Point pixel) const {
        const Point own = image.registration().toPixels(pixel);
        const int x = roundToInt(own.x), y = roundToInt(own.y);
        return !gaps.empty() && image.bounds().contains(x, y) && gaps[image.bounds().indexOf(x, y)];
    }
};

enum class Provenance { Scanner, Simulator };

/// Fluorescent spots are bright; stained ones on a flatbed scanner are dark.
enum class Polarity { Bright, Dark };
constexpr auto namesOf(Polarity) {
    return std::array{"bright", "dark"};
}

/// One slide's images, of equal size.
struct Scan {
    Channels channels;
    PerChannel<ChannelImage> images;
    ChannelImage counterstain; // Shows the printed DNA itself.
    Provenance provenance = Provenance::Scanner;
    std::optional<double> pixelSizeUm;

    /// The scans that it was combined from, in register with it.
    std::vector<std::shared_ptr<const Scan>> parts;

    /// Gives it a dye's channel, to be filled in.
    ChannelImage& add(Dye dye) {
        channels.add(channelOf(dye), std::string(nameOf(dye)));
        return images[dye];
    }
    [[nodiscard]] bool hasCounterstain() const { return !counterstain.image.empty(); }
    [[nodiscard]] PixelRect bounds() const { return images[channels.front()].image.bounds(); }
};

} // namespace spotcheck
