#pragma once

#include "core/model/grid.h"
#include "core/model/scan.h"

namespace spotcheck {

enum class Damage : std::uint8_t { None, Dust, Scratch, Bleeding, Smear, MissingPart };
constexpr auto namesOf(Damage) {
    return std::array{"none", "dust", "scratch", "bleeding", "smear", "missing-part"};
}

/// How a slide was printed, washed and scanned.
struct SlideStyle {
    double pitchPx = 16.0;
    double gapPitches = 2.6; // Between blocks, beyond the pitch itself.
    double marginPitches = 3.0;
    double rotationDeg = 0.4;
    double shearDeg = 0.0;
    double rowPitchRatio = 1.0; // The step down over the step across.
    Stagger stagger;
    double blockJitterPitches = 0.15; // SDs, as are all the variations below.
    double spotJitterPitches = 0.025;

    double diameterPitches = 0.58;
    double sizeVariation = 0.07;
    double edgeSoftness = 0.12; // Of the radius: 0.1 is a disc, 0.4 nearly a Gaussian.
    double holeDepth = 0.2;     // Of the usual doughnut, from 0 to 1.
    double texture = 0.07;      // Of the DNA from pixel to pixel, alike in all channels.

    Channels channels = Channels::bothDyes();
    PerChannel<double> backgroundCounts{170.0, 130.0, 150.0, 110.0};
    double haze = 0.35; // The brightest patches of background, as a share of it.
    double readNoiseCounts = 14.0;
    double countsPerPhoton = 3.0;

    Point cy5OffsetPx; // From where Cy3 shows the same spot.

    double damagedShare = 0.05;
    int longScratches = 0; // Right across the slide. Like bright edges, they mark no spot as damaged.
    bool brightEdges = false;
    std::vector<double> rescanGains; // Of further scans. The read noise does not grow with them.
};

/// The truth about one position.
struct PlantedSpot {
    Point centre;
    double radiusPx = 0.0;
    PerChannel<double> counts; // On the spot's plateau, above the background.
    Damage damage = Damage::None;
};

struct SimulatedSlide {
    Scan scan;
    Grid grid;
    std::vector<PlantedSpot> spots;
    std::vector<Scan> rescans;
    Scan noiseless; // Only with rescans: what the first would be without noise or clipping.
};

/// Prints, damages and scans a slide. `counts` has an entry for each position, in order.
[[nodiscard]] SimulatedSlide simulateSlide(const LayoutShape& shape,
                                           std::span<const PerChannel<double>> counts,
                                           const SlideStyle& style, std::uint64_t seed);

/// A slide of spots with random brightness, of which a share are blank. Only the first `lastRowShare` of each
/// block's last row is printed.
[[nodiscard]] SimulatedSlide randomSlide(const LayoutShape& shape, const SlideStyle& style,
                                         std::uint64_t seed, double blankShare = 0.1,
                                         double lastRowShare = 1.0);

/// A style drawn from the range of real slides.
[[nodiscard]] SlideStyle randomStyle(std::uint64_t seed);

} // namespace spotcheck
