#include "core/measure/spot_features.h"

#include "core/base/vectorised.h"

namespace spotcheck {

float bleeding(const Patch& patch, Channel channel, const PixelRect& cell, const Gaussian& fit) {
    const float threshold = fit.background + fit.amplitude / 3;
    const int half = cell.width / 2, reach = half / 2;
    float worst = 0;
    for (const auto& [dx, dy] : {std::pair{1, 0}, {-1, 0}, {0, 1}, {0, -1}}) {
        const auto share = [&, outX = dx, outY = dy](int distance) {
            float count = 0;
            for (int along = -reach; along <= reach; ++along)
                count += patch.at(channel, cell.left + half + outX * distance + outY * along,
                                  cell.top + half + outY * distance + outX * along) > threshold;
            return count / static_cast<float>(2 * reach + 1);
        };
        worst = std::max(worst, std::min(share(half), share(half + 1)));
    }
    return worst;
}

void setFitFeatures(SpotFeatures& features, Channel channel, const Patch& patch, const PixelRect& cell,
                    const CellFits& fits, Point expected) {
    const auto& [gaussian, rmsResidual] = fits.byChannel[channel];
    const Gaussian::Axes axes = gaussian.axes();
    const double longest = 4.0 * cell.width; // A ridge or a flat cell has no end.
    const double minor = std::min(axes.minorPx, longest), major = std::min(axes.majorPx, longest);
    features.of(channel, ChannelFeature::Intensity) = gaussian.amplitude;
    features.of(channel, ChannelFeature::Size) = minor * major;
    features.of(channel, ChannelFeature::Roundness) = minor / major;
    features.of(channel, ChannelFeature::Alignment) = (fits.centre(channel) - expected).length();
    features.of(channel, ChannelFeature::Background) = gaussian.background;
    features.of(channel, ChannelFeature::Noise) = rmsResidual;
    features.of(channel, ChannelFeature::Bleeding) = bleeding(patch, channel, cell, gaussian);
}

float crowding(const Scan& scan, const Grid& grid, Position position, const PerChannel<Baseline>& baseline) {
    constexpr double inNeighbourPitches = 0.75;
    constexpr float leastRise = 1.8F; // The signal in the neighbour, over that at the cell's edge.
    const Point middle = grid.cellOf(position).middle();
    float worst = 0;
    for (const Channel channel : scan.channels)
        for (const Point side : {Point{1, 0}, Point{-1, 0}, Point{0, 1}, Point{0, -1}}) {
            const auto netAt = [&](double distancePx) {
                const Point at = middle + distancePx * side;
                std::array<float, 3> pixels{};
                scan.images[channel].image.read(side.x != 0
                                                    ? PixelRect{roundToInt(at.x), roundToInt(at.y) - 1, 1, 3}
                                                    : PixelRect{roundToInt(at.x) - 1, roundToInt(at.y), 3, 1},
                                                pixels);
                return (pixels[0] + pixels[1] + pixels[2]) / 3 - baseline[channel].background;
            };
            const int reach = grid.cellReachPx();
            const float edge = netAt(reach) - 2 * baseline[channel].noise;
            if (edge > 0 && netAt(inNeighbourPitches * grid.pitchPx()) > leastRise * edge)
                worst =
                    std::max(worst, edge / (std::max(baseline[channel].net, 0.0F) + baseline[channel].noise));
        }
    return worst;
}

namespace {

void measureDamage(SpotFeatures& features, const Channels& channels, const Patch& patch, const Disc& spot,
                   const Glass& glass, const PerChannel<Baseline>& baseline) {
    constexpr double leastSignalInSds = 1e-3; // So that a blank has a colour too.
    constexpr double bodyMarginPx = 1.5;
    constexpr double leastRings = 10;
    constexpr double leastGlassPixels = 4;
    // Each pixel is a point with a coordinate for each channel, in units of noise. Those of a sound spot lie
    // along its own colour.
    PerChannel<double> signal;
    double signalSquared = 0;
    for (const Channel channel : channels) {
        signal[channel] =
            std::max(1.0 * baseline[channel].net * (1 / baseline[channel].noise), leastSignalInSds);
        signalSquared += square(signal[channel]);
    }
    const double brightness = 1 + std::sqrt(signalSquared);
    const PixelRect& region = patch.region();
    std::vector<double> alongColour(region.area()), lengthSquared(region.area());
    for (const Channel channel : channels) {
        const float* pixels = &patch.inRegister(channel, region.left, region.top);
        const float background = baseline[channel].background;
        const double perCount = 1 / baseline[channel].noise;
        const double colour = signal[channel] / std::sqrt(signalSquared);
#pragma omp simd
        for (std::size_t i = 0; i < alongColour.size(); ++i) {
            const double coordinate = (pixels[i] - background) * perCount;
            alongColour[i] += coordinate * colour;
            lengthSquared[i] += square(coordinate);
        }
    }

    struct Ring {
        double count = 0, sum = 0, squares = 0;
    };
    const PixelRect visible = region.grown(-1).clippedTo(glass.bounds());
    const Disc body = spot.grown(bodyMarginPx);
    const double ringsPerPx = std::max(1.0, leastRings / body.radiusPx);
    std::vector<Ring> rings(static_cast<std::size_t>(body.radiusPx * ringsPerPx) + 2);
    double across = 0, count = 0;
    body.forEachPixel(visible, [&](int x, int y) {
        const double along = alongColour[region.indexOf(x, y)];
        across += std::max(0.0, lengthSquared[region.indexOf(x, y)] - square(along));
        count += 1;
        Ring& ring =
            rings[static_cast<std::size_t>((Point{1.0 * x, 1.0 * y} - spot.centre).length() * ringsPerPx)];
        ring = {ring.count + 1, ring.sum + along, ring.squares + along * along};
    });
    double aboutRings = 0;
    for (const Ring& ring : rings)
        aboutRings += ring.count > 0 ? std::max(0.0, ring.squares - square(ring.sum) / ring.count) : 0.0;
    if (channels.size() > 1)
        features[Feature::ColourScatter] = std::sqrt(across / count) / brightness;
    features[Feature::Asymmetry] = std::sqrt(aboutRings / count) / brightness;

    double outside = 0, outsideCount = 0;
    for (int y = visible.top; y < visible.bottom(); ++y)
#pragma omp simd reduction(+ : outside, outsideCount)
        for (int x = visible.left; x < visible.right(); ++x) {

            const double bare = glass.at(x, y) ? 1 : 0;
            outside += bare * lengthSquared[region.indexOf(x, y)];
            outsideCount += bare;
        }
    if (outsideCount >= leastGlassPixels)
        features[Feature::Spill] = std::sqrt(outside / outsideCount) / brightness;
}

} // namespace

void setDamageFeatures(SpotFeatures& features, const Channels& channels, const Patch& patch, const Disc& spot,
                       const Glass& glass, const PerChannel<Baseline>& baseline) {
    vectorised<measureDamage>(features, channels, patch, spot, glass, baseline);
}

} // namespace spotcheck
