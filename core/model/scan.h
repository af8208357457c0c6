#pragma once

#include "core/model/dye.h"
#include "core/model/image.h"

namespace spotcheck {

struct Channel {
    Image image;                 // Empty for the dye that a one-colour scan lacks.
    float saturation = 65535.0F; // Counts at or above this are clipped.
};

enum class Provenance { Scanner, Simulator };

/// One slide's images, of equal size.
struct Scan {
    PerDye<Channel> channels;
    Provenance provenance = Provenance::Scanner;

    [[nodiscard]] bool has(Dye dye) const { return !channels[dye].image.empty(); }
    [[nodiscard]] PixelRect bounds() const {
        return channels[has(Dye::Cy3) ? Dye::Cy3 : Dye::Cy5].image.bounds();
    }
    /// The dyes that were scanned.
    [[nodiscard]] std::span<const Dye> scannedDyes() const {
        return {dyes.begin() + (has(Dye::Cy3) ? 0 : 1), dyes.end() - (has(Dye::Cy5) ? 0 : 1)};
    }
};

} // namespace spotcheck
