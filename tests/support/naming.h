#pragma once

#include "core/model/layout.h"
#include "core/model/orientation.h"
#include "core/simulate/slide.h"

namespace spotcheck::test {

/// The scan flipped and turned, pixel for pixel, so that it needs `orientation` to lie as it did.
struct SpoiltScan {
    Scan scan;
    Lattice fromOriginal;
};
[[nodiscard]] SpoiltScan spoilt(const Scan& scan, Orientation orientation);

/// A slide that is printed as its layout says: blanks and buffers dark, landing lights bright, replicates
/// alike.
[[nodiscard]] SimulatedSlide printed(const LayoutShape& shape, const Layout& layout, const SlideStyle& style,
                                     std::uint64_t seed, double darkGeneShare = 0.1);

/// A layout whose every spot has an ID of its own.
[[nodiscard]] Layout namedLayout(const LayoutShape& shape);

struct NamingScore {
    int sound = 0;
    int soundInDoubt = 0; // Or refused.
    int mistaken = 0;     // Flipped, turned, or with a dark first line that the layout does not tell of.
    int mistakenPutRight = 0;
    std::vector<std::uint64_t> silentlyWrong; // Their seeds.
};

/// Grids and names random slides with random layouts, one for each seed.
[[nodiscard]] NamingScore scoreNaming(std::uint64_t firstSeed, int count);

} // namespace spotcheck::test
