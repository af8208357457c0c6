#include "core/simulate/slide.h"

#include "core/base/parallel.h"
#include "core/base/statistics.h"
#include "core/simulate/damage.h"

#include <numbers>

namespace spotcheck {
namespace {

constexpr double radiansPerDegree = std::numbers::pi / 180;

/// The blocks' lattices, and the size of an image that holds them.
std::pair<Grid, PixelRect> placeBlocks(const LayoutShape& shape, const SlideStyle& style, Random& random) {
    const double turn = style.rotationDeg * radiansPerDegree;
    const double turnOfColumns = turn + style.shearDeg * radiansPerDegree;
    Lattice slide{{},
                  style.pitchPx * Point{std::cos(turn), std::sin(turn)},
                  style.pitchPx * style.rowPitchRatio *
                      Point{-std::sin(turnOfColumns), std::cos(turnOfColumns)}};
    const Point stride{shape.spots.columns + style.gapPitches + std::abs(style.stagger.oddRows),
                       shape.spots.rows + style.gapPitches + std::abs(style.stagger.oddColumns)};
    const Point last{shape.blocks.columns * stride.x - style.gapPitches - 1,
                     shape.blocks.rows * stride.y - style.gapPitches - 1};
    Point low, high;
    for (const Point corner : {Point{last.x, 0}, Point{0, last.y}, last}) {
        const Point pixel = slide.toPixels(corner);
        low = {std::min(low.x, pixel.x), std::min(low.y, pixel.y)};
        high = {std::max(high.x, pixel.x), std::max(high.y, pixel.y)};
    }
    const double margin = style.marginPitches * style.pitchPx;
    slide.origin = Point{margin, margin} - low;

    std::vector<BlockGrid> blocks;
    const double reach = std::min(style.gapPitches / 2, style.marginPitches - 1); // Blocks never overlap.
    const auto jitter = [&] { return std::clamp(random.normal(style.blockJitterPitches), -reach, reach); };
    for (int row = 0; row < shape.blocks.rows; ++row)
        for (int column = 0; column < shape.blocks.columns; ++column)
            blocks.push_back({shape.spots,
                              slide.after({{column * stride.x + jitter(), row * stride.y + jitter()}}), 1.0,
                              style.stagger});
    return {Grid(blocks),
            {0, 0, roundToInt(high.x - low.x + 2 * margin), roundToInt(high.y - low.y + 2 * margin)}};
}

/// A slightly oval disc with a soft edge, a dip in the middle and a grainy surface.
void print(Canvas& canvas, const PlantedSpot& spot, const SlideStyle& style, Random& random) {
    constexpr double ovalnessSd = 0.025;
    constexpr double leastHoleFactor = 0.3, mostHoleFactor = 1.7; // Times the style's depth.
    constexpr double deepestHoleShare = 0.9;
    constexpr double holeRadii = 0.5, holeSoftnessRadii = 0.2;
    constexpr double leastSoftnessPx = 0.45;
    constexpr double reachRadii = 1.1;
    const double stretch = random.normal(ovalnessSd);
    const double skew = random.normal(ovalnessSd);
    const double hole =
        std::min(deepestHoleShare, style.holeDepth * random.uniform(leastHoleFactor, mostHoleFactor));
    const double softness = std::max(leastSoftnessPx, style.edgeSoftness * spot.radiusPx);
    const auto shape = [&](Point pixel) {
        const Point offset = pixel - spot.centre;
        const Point distorted{offset.x * (1 + stretch) + skew * offset.y,
                              offset.y * (1 - stretch) + skew * offset.x};
        const double distancePx = distorted.length();
        const double dip =
            hole * softEdge(holeRadii * spot.radiusPx - distancePx, holeSoftnessRadii * spot.radiusPx);
        return softEdge(spot.radiusPx - distancePx, softness) * (1 - dip);
    };
    canvas.add({spot.centre, reachRadii * spot.radiusPx + 2 * softness}, spot.counts, shape,
               [&] { return std::max(0.0, 1 + random.normal(style.texture)); });
}

/// Adds the background, with a few broad patches of haze. Scan 0 is the first and the others its rescans,
/// each with the noise of a 16-bit scanner; without a number there is none.
Image scanChannel(Canvas& canvas, Channel channel, const SlideStyle& style, std::uint64_t seed,
                  std::optional<std::size_t> scan) {
    constexpr double leastSpreadShare = 0.08, mostSpreadShare = 0.35; // Of the image's side, for a patch.
    constexpr double leastHazeShare = 0.3;                            // Of the style's haze.
    constexpr std::size_t rowsPerRun = 64;                            // Each run has its own stream of noise.
    constexpr double fullScaleCounts = 65535.0;
    const int width = canvas.bounds().width, height = canvas.bounds().height;
    Random random(seed);
    struct Haze {
        std::vector<float> alongX, alongY;
    };
    const auto bump = [&](int length, double peak) {
        const double centre = random.uniform(0, length);
        const double spread = random.uniform(leastSpreadShare, mostSpreadShare) * length;
        std::vector<float> values(length);
        for (int i = 0; i < length; ++i)
            values[i] = static_cast<float>(peak * std::exp(-square((i - centre) / spread)));
        return values;
    };
    std::array<Haze, 4> patches;
    for (Haze& patch : patches)
        patch = {bump(width, style.haze * random.uniform(leastHazeShare, 1)), bump(height, 1)};

    const double gain = scan > 0U ? style.rescanGains[*scan - 1] : 1.0;
    std::vector<std::uint16_t> pixels(scan ? canvas.bounds().area() : 0);
    std::vector<float> exact(scan ? 0 : canvas.bounds().area());
    parallelRuns(height, rowsPerRun, [&](std::size_t begin, std::size_t end) {
        Random noise(seed, 1 + begin + scan.value_or(0) * height);
        for (std::size_t y = begin; y < end; ++y)
            for (int x = 0; x < width; ++x) {
                float haze = 0;
                for (const Haze& patch : patches)
                    haze += patch.alongX[x] * patch.alongY[y];
                const double light =
                    canvas.at(channel, x, static_cast<int>(y)) + style.backgroundCounts[channel] * (1 + haze);
                const double sd =
                    std::sqrt(square(style.readNoiseCounts) + square(gain) * style.countsPerPhoton * light);
                if (!scan)
                    exact[y * width + x] = static_cast<float>(light);
                else
                    pixels[y * width + x] = static_cast<std::uint16_t>(
                        std::clamp(gain * light + noise.normal(sd) + 0.5, 0.0, fullScaleCounts));
            }
    });
    return {width, height, scan ? Image::Pixels(std::move(pixels)) : std::move(exact)};
}

} // namespace

SimulatedSlide simulateSlide(const LayoutShape& shape, std::span<const PerChannel<double>> counts,
                             const SlideStyle& style, std::uint64_t seed) {
    constexpr double mostRadiusPitches = 0.45;
    constexpr std::size_t seedCount = 1U << 30U;
    Random random(seed);
    const auto [grid, bounds] = placeBlocks(shape, style, random);
    SimulatedSlide slide{.grid = grid};
    Canvas canvas(bounds.width, bounds.height, style.channels, style.cy5OffsetPx);
    for (const BlockGrid& block : grid.blocks()) {
        const double pinRadius =
            style.pitchPx * style.diameterPitches / 2 * (1 + random.normal(style.sizeVariation / 2));
        for (int row = 0; row < shape.spots.rows; ++row)
            for (int column = 0; column < shape.spots.columns; ++column) {
                const Point site =
                    block.stagger.placeOf({row, column}) +
                    Point{random.normal(style.spotJitterPitches), random.normal(style.spotJitterPitches)};
                const double radius = std::min(pinRadius * std::exp(random.normal(style.sizeVariation)),
                                               mostRadiusPitches * style.pitchPx);
                slide.spots.push_back({block.lattice.toPixels(site), radius, counts[slide.spots.size()]});
                print(canvas, slide.spots.back(), style, random);
            }
    }
    damageSlide(canvas, slide.spots, shape.spots, style, random);
    soilSlide(canvas, style, random);
    slide.rescans.resize(style.rescanGains.size(),
                         {.channels = style.channels, .provenance = Provenance::Simulator});
    slide.scan.channels = style.channels;
    slide.noiseless.channels = style.channels;
    for (const Channel channel : style.channels) {
        const std::size_t own = random.below(seedCount);
        slide.scan.images[channel].image = scanChannel(canvas, channel, style, own, 0);
        for (std::size_t scan = 0; Scan& rescan : slide.rescans)
            rescan.images[channel].image = scanChannel(canvas, channel, style, own, ++scan);
        if (!slide.rescans.empty())
            slide.noiseless.images[channel].image = scanChannel(canvas, channel, style, own, std::nullopt);
    }
    slide.scan.provenance = Provenance::Simulator;
    return slide;
}

SimulatedSlide randomSlide(const LayoutShape& shape, const SlideStyle& style, std::uint64_t seed,
                           double blankShare, double lastRowShare) {
    constexpr std::uint64_t streamOfCounts = 7;
    constexpr double meanLog2 = 10.5, sdLog2 = 1.5, mostLog2 = 14.0; // Of the first channel's counts.
    constexpr double ratioSdLog2 = 0.5;
    Random random(seed, streamOfCounts);
    const int printed = shape.spots.count() - roundToInt((1 - lastRowShare) * shape.spots.columns);
    std::vector<PerChannel<double>> counts(static_cast<std::size_t>(shape.blocks.count()) *
                                           shape.spots.count());
    for (int i = 0; i < std::ssize(counts); ++i)
        if (const double level = std::exp2(std::min(meanLog2 + random.normal(sdLog2), mostLog2));
            !random.chance(blankShare) && i % shape.spots.count() < printed)
            for (const Channel channel : style.channels)
                counts[i][channel] =
                    channel == Channel::First ? level : level * std::exp2(random.normal(ratioSdLog2));
    return simulateSlide(shape, counts, style, seed);
}

SlideStyle randomStyle(std::uint64_t seed) {
    constexpr double leastBackgroundCounts = 50, mostBackgroundCounts = 800;
    Random random(seed, 1);
    const double background =
        std::exp(random.uniform(std::log(leastBackgroundCounts), std::log(mostBackgroundCounts)));
    return {.pitchPx = random.uniform(10, 24),
            .gapPitches = random.uniform(1.5, 4),
            .rotationDeg = random.uniform(-1.5, 1.5),
            .spotJitterPitches = random.uniform(0.01, 0.06),
            .diameterPitches = random.uniform(0.42, 0.7),
            .sizeVariation = random.uniform(0.03, 0.16),
            .edgeSoftness = random.uniform(0.06, 0.4),
            .holeDepth = square(random.uniform(0, 0.7)),
            .texture = random.uniform(0.02, 0.2),
            .backgroundCounts = {background, background * random.uniform(0.6, 1.6), background, background},
            .haze = random.uniform(0.1, 1.2),
            .readNoiseCounts = random.uniform(5, 40),
            .countsPerPhoton = random.uniform(1, 10)};
}

} // namespace spotcheck
