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
    const double stretch = random.normal(0.025), skew = random.normal(0.025);
    const double hole = std::min(0.9, style.holeDepth * random.uniform(0.3, 1.7));
    const double softness = std::max(0.45, style.edgeSoftness * spot.radiusPx);
    const auto shape = [&](Point pixel) {
        const Point d = pixel - spot.centre;
        const double r = Point{d.x * (1 + stretch) + skew * d.y, d.y * (1 - stretch) + skew * d.x}.length();
        const double dip = hole * softEdge(0.5 * spot.radiusPx - r, 0.2 * spot.radiusPx);
        return softEdge(spot.radiusPx - r, softness) * (1 - dip);
    };
    canvas.add({spot.centre, 1.1 * spot.radiusPx + 2 * softness}, spot.counts, shape,
               [&] { return std::max(0.0, 1 + random.normal(style.texture)); });
}

/// Adds the background, with a few broad patches of haze. Scan 0 is the first and the others its rescans,
/// each with the noise of a 16-bit scanner; without a number there is none.
Image scanChannel(Canvas& canvas, Channel channel, const SlideStyle& style, std::uint64_t seed,
                  std::optional<std::size_t> scan) {
    const int width = canvas.bounds().width, height = canvas.bounds().height;
    Random random(seed);
    struct Haze {
        std::vector<float> alongX, alongY;
    };
    const auto bump = [&](int length, double peak) {
        const double centre = random.uniform(0, length), spread = random.uniform(0.08, 0.35) * length;
        std::vector<float> values(length);
        for (int i = 0; i < length; ++i)
            values[i] = static_cast<float>(peak * std::exp(-square((i - centre) / spread)));
        return values;
    };
    std::array<Haze, 4> patches;
    for (Haze& patch : patches)
        patch = {bump(width, style.haze * random.uniform(0.3, 1)), bump(height, 1)};

    const double gain = scan > 0U ? style.rescanGains[*scan - 1] : 1.0;
    std::vector<std::uint16_t> pixels(scan ? canvas.bounds().area() : 0);
    std::vector<float> exact(scan ? 0 : canvas.bounds().area());
    parallelRuns(height, 64, [&](std::size_t begin, std::size_t end) {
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
                        std::clamp(gain * light + noise.normal(sd) + 0.5, 0.0, 65535.0));
            }
    });
    return {width, height, scan ? Image::Pixels(std::move(pixels)) : std::move(exact)};
}

} // namespace

SimulatedSlide simulateSlide(const LayoutShape& shape, std::span<const PerChannel<double>> counts,
                             const SlideStyle& style, std::uint64_t seed) {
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
                const double radius =
                    std::min(pinRadius * std::exp(random.normal(style.sizeVariation)), 0.45 * style.pitchPx);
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
        const std::size_t own = random.below(1U << 30U);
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
    Random random(seed, 7);
    const int printed = shape.spots.count() - roundToInt((1 - lastRowShare) * shape.spots.columns);
    std::vector<PerChannel<double>> counts(static_cast<std::size_t>(shape.blocks.count()) *
                                           shape.spots.count());
    for (int i = 0; i < std::ssize(counts); ++i)
        if (const double level = std::exp2(std::min(10.5 + random.normal(1.5), 14.0));
            !random.chance(blankShare) && i % shape.spots.count() < printed)
            for (const Channel channel : style.channels)
                counts[i][channel] =
                    channel == Channel::First ? level : level * std::exp2(random.normal(0.5));
    return simulateSlide(shape, counts, style, seed);
}

SlideStyle randomStyle(std::uint64_t seed) {
    Random random(seed, 1);
    const double background = std::exp(random.uniform(std::log(50), std::log(800)));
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
