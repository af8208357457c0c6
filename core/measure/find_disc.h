#pragma once

#include "core/grid/brightness.h"

#include <optional>

namespace spotcheck {

/// The adaptive circle: the disc that stands out most from the ring around it.
/// Holds its working space, so use one for many spots.
class DiscFinder {
public:
    DiscFinder(Brightness guide, double pitchPx);

    /// Searches from the lattice point and from the Gaussian fit's centre. Nothing if no spot stands
    /// clear of the noise near the lattice point.
    [[nodiscard]] std::optional<Disc> find(Point expected, Point fitted);

private:
    [[nodiscard]] std::optional<Disc> searchCell(Point expected, Point fitted);

    struct Candidate {
        Disc disc;
        float inside = 0; // Mean brightness.
        float outside = 0;
        double significance = 0; // Of their difference, in standard errors.
    };
    struct Ring {
        float sum = 0;
        float count = 0;
    };

    void capBrightness(Point expected);
    [[nodiscard]] Candidate bestRadius(Point centre);
    [[nodiscard]] Point centroid(const Candidate& candidate) const;

    Brightness m_guide;
    double m_pitchPx;
    double m_ringWidthPx;
    PixelRect m_region;
    std::vector<float> m_middle;
    std::vector<float> m_brightness; // In units of its noise.
    std::vector<int> m_ringOfPixel;
    std::vector<Ring> m_rings;
};

} // namespace spotcheck
