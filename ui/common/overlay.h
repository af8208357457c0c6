#pragma once

#include "core/model/grid.h"
#include "core/model/pyramid.h"
#include "ui/common/preferences.h"

#include <QImage>

namespace spotcheck {

/// Around a scan, in both themes.
inline constexpr QColor slideBackdrop(24, 26, 30);

struct Shading {
    enum class Kind {
        Overlay,
        Grey,
        Rainbow,
        Ratio // Blue for Cy3 through white to orange for Cy5, as bright as the brighter dye.
    };
    Kind kind = Kind::Overlay;
    Channel channel = Channel::First; // The one that is shown in grey or as a rainbow.

    bool operator==(const Shading&) const = default;
};

/// How counts become colours. It never changes the data.
struct Display {
    PerChannel<CountRange> range;
    PerChannel<QRgb> tints; // For the overlay.
    double gamma = 0.6;
    Shading shading;
    bool markSaturated = false;

    bool operator==(const Display&) const = default;
};

[[nodiscard]] QImage renderOverlay(const Scan& scan, const PixelRect& region, const Display& display);

/// A spot's cell and the near edges of its neighbours'.
[[nodiscard]] PixelRect surroundings(const Grid& grid, Position position);

/// Those surroundings, with the brightness set for the spot.
[[nodiscard]] QImage spotThumbnail(const Pyramid& pyramid, const Grid& grid, Position position);

} // namespace spotcheck
