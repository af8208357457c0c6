#include "core/grid/faint_spots.h"

#include "core/base/parallel.h"

#include <algorithm>

namespace spotcheck {
namespace {

/// d = (the median of the middle - that of the ring around it) / (the ring's range from its 10th to its 90th
/// percentile). Haze, stripes and edges widen that range as much as they raise the middle.
double standingOf(const Brightness& brightness, Point centre, double pitchPx) {
    constexpr double leastRange = 1.0; // In SDs of the noise, for a ring that is clipped flat.
    constexpr double leastBinnedPitchPx = 15;
    constexpr double middlePitches = 0.1;     // Where the spot's top may be.
    constexpr double leastMiddlePx = 0.75;    // That always holds a pixel.
    constexpr double innerRingPitches = 0.36; // The ring lies between this spot and the next.
    constexpr double midRingPitches = 0.42;
    constexpr double outerRingPitches = 0.52;
    constexpr double tailShare = 0.1;
    const int binning = std::max(1, static_cast<int>(pitchPx / leastBinnedPitchPx));
    const double pitch = pitchPx / binning;
    const Point middle = (1.0 / binning) * (centre + Point{0.5, 0.5}) - Point{0.5, 0.5};
    const PixelRect region = PixelRect::around(middle, roundToInt(outerRingPitches * pitch) + 3);
    const std::vector<float> pixels = brightness.read(region, binning);

    std::vector<float> ring;
    Disc{middle, outerRingPitches * pitch}.forEachPixel(region, [&](int x, int y) {
        if ((Point{1.0 * x, 1.0 * y} - middle).length() > innerRingPitches * pitch)
            ring.push_back(pixels[region.indexOf(x, y)]);
    });
    sortValues(ring);
    const auto medianAt = [&](int x, int y) {
        std::array<float, 9> pixelsThere{};
        for (int i = 0; i < 9; ++i)
            pixelsThere[i] = pixels[region.indexOf(x + i % 3 - 1, y + i / 3 - 1)];
        return quantileInPlace(pixelsThere, 0.5);
    };
    const int out = roundToInt(midRingPitches * pitch);
    const float around = quantileOfSorted(ring, 0.5);
    float height = 0;
    Disc{middle, std::max(leastMiddlePx, middlePitches * pitch)}.forEachPixel(region, [&](int x, int y) {
        const float alongRow =
            std::min(medianAt(x - out, y), medianAt(x + out, y)); // High on a line through it.
        const float alongColumn = std::min(medianAt(x, y - out), medianAt(x, y + out));
        height = std::max(height, medianAt(x, y) - std::max({around, alongRow, alongColumn}));
    });
    const double range = quantileOfSorted(ring, 1 - tailShare) - quantileOfSorted(ring, tailShare);
    return height / std::max(leastRange, range);
}

} // namespace

std::vector<Blob> findFaintSpots(const Brightness& brightness, const std::vector<BlockGrid>& blocks,
                                 int marginLines) {
    constexpr double halfWeightStanding = 1.0, leastStanding = 0.7;
    std::vector<Blob> blobs;
    for (const BlockGrid& block : blocks)
        for (int row = -marginLines; row < block.spots.rows + marginLines; ++row)
            for (int column = -marginLines; column < block.spots.columns + marginLines; ++column) {
                const Point centre = block.centreOf({row, column});
                const bool isDeepInside = std::min({row, column, block.spots.rows - 1 - row,
                                                    block.spots.columns - 1 - column}) >= marginLines;
                if (!isDeepInside && brightness.bounds().contains(roundToInt(centre.x), roundToInt(centre.y)))
                    blobs.push_back({centre});
            }
    const double pitchPx = blocks.front().stagger.pitchPx(blocks.front().lattice);
    parallelRuns(blobs.size(), 64, [&](std::size_t begin, std::size_t end) {
        for (Blob& blob : std::span(blobs).subspan(begin, end - begin)) {
            const double standing = standingOf(brightness, blob.centre, pitchPx);
            blob.weight = blob.ownWeight =
                standing < leastStanding ? 0.0 : 1 / (1 + std::pow(halfWeightStanding / standing, 6));
        }
    });
    std::erase_if(blobs, [](const Blob& blob) { return blob.weight == 0; });
    return blobs;
}

} // namespace spotcheck
