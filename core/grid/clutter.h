#pragma once

#include "core/grid/blobs.h"

#include <span>

namespace spotcheck {

/// How high the blobs that are no spots reach in each part of a spot map: stains, grain, a label, a well's
/// rim.
class Clutter {
public:
    /// `strays` lie off the lattice, and are given in steps.
    Clutter(std::span<const Blob> strays, Point extentSteps);

    /// The height that they reach in a few cells of every hundred there; 0 if they are rarer than that.
    [[nodiscard]] double heightAt(Point placeSteps) const { return m_heights[tileOf(placeSteps)]; }

private:
    [[nodiscard]] std::size_t tileOf(Point placeSteps) const;

    PixelRect m_tiles;
    std::vector<double> m_heights;
};

} // namespace spotcheck
