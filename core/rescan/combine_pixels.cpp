#include "core/base/parallel.h"
#include "core/grid/registration.h"
#include "core/rescan/calibrate.h"
#include "core/rescan/pixel_model.h"

namespace spotcheck {
namespace {

/// Near its ceiling a scan's noise is cut off on one side, so it is not used there if another can be.
constexpr double usableShare = 0.85;

/// Rows from all over the image.
std::vector<Readings> samplePixels(std::span<const Scan> scans, Channel channel) {
    constexpr double goldenSection = 0.618034; // In step with no pitch.
    constexpr int wantedPixels = 200'000;
    const PixelRect bounds = scans.front().bounds();
    const int rows = std::clamp(wantedPixels / bounds.width, 1, bounds.height);
    std::vector<Readings> readings;
    for (const Scan& scan : scans) {
        const ChannelImage& plane = scan.images[channel];
        Readings& own = readings.emplace_back(Readings{.noiseCounts = plane.image.pixelNoise()});
        for (int row = 0; row < rows; ++row) {
            const int y = static_cast<int>(bounds.height * std::fmod(goldenSection * row + 0.5, 1.0));
            for (const float value : plane.image.read({0, y, bounds.width, 1})) {
                own.values.push_back(value);
                own.sound.push_back(value < usableShare * plane.saturation);
            }
        }
    }
    return readings;
}

ChannelImage combineChannel(std::span<Scan> scans, Channel channel) {
    constexpr std::size_t rowsPerRun = 32;
    constexpr double justUnder = 1 - 1e-6;
    const Calibration calibration = calibrate(samplePixels(scans, channel), ResponseShape::Line);
    const ScanResponse first = calibration.scans.front();
    for (std::size_t i = 0; i < scans.size(); ++i) {
        // Levels become counts of the first scan: level' = first.offset + first.gain * level.
        const auto [gain, offset, bend, noise] = calibration.scans[i];
        const double shift = first.offset / first.gain;
        scans[i].images[channel].response = {
            .gain = gain / first.gain,
            .offset = offset - gain * shift,
            .noise = {square(first.gain) * calibration.scans[i].variance(-shift), first.gain * noise[1],
                      noise[2]}};
    }
    const PixelRect bounds = scans.front().bounds();
    std::vector<float> pixels(bounds.area());
    parallelRuns(bounds.height, rowsPerRun, [&](std::size_t begin, std::size_t end) {
        std::vector<float> counts(bounds.width), weights(bounds.width);
        for (std::size_t y = begin; y < end; ++y) {
            float* levels = &pixels[y * bounds.width];
            for (const std::size_t scan : calibration.order) {
                const ChannelImage& plane = scans[scan].images[channel];
                plane.image.read({0, static_cast<int>(y), bounds.width, 1}, counts);
                const auto offset = static_cast<float>(plane.response.offset),
                           perGain = static_cast<float>(1 / plane.response.gain);
                const auto [n0, n1, n2] = plane.response.noise;
                const auto limit =
                    static_cast<float>(plane.response.linearLevel(usableShare * plane.saturation));
                const bool least = scan == calibration.order.front();
                for (int x = 0; x < bounds.width; ++x) {
                    const float own = (std::min(counts[x], plane.saturation) - offset) * perGain;
                    const float known = least ? own : levels[x], above = std::max(known, 0.0F);
                    const bool used = least || (known < limit && counts[x] < plane.saturation);
                    const float weight =
                        used ? 1 / (static_cast<float>(n0) +
                                    above * (static_cast<float>(n1) + above * static_cast<float>(n2)))
                             : 0.0F;
                    weights[x] = least ? weight : weights[x] + weight;
                    levels[x] = known + (own - known) * weight / weights[x];
                }
            }
        }
    });
    const ChannelImage& least = scans[calibration.order.front()].images[channel];
    const auto ceiling = static_cast<float>(least.response.linearLevel(least.saturation) * justUnder);
    ChannelImage combined{{bounds.width, bounds.height, std::move(pixels)}, ceiling, ceiling};
    // Its pixels have been moved already, but for a fraction.
    if (const Image& own = scans.front().images[channel].image;
        own.registration() == Lattice{own.registration().origin})
        combined.image.setRegistration({own.remainderPx(bounds)});
    return combined;
}

} // namespace

double combinedVariance(const Scan& scan, Channel channel, double level) {
    double weight = 0, widest = 0;
    for (const auto& part : scan.parts) {
        const ChannelImage& plane = part->images[channel];
        const double variance = plane.response.variance(level);
        weight += level < plane.response.linearLevel(usableShare * plane.saturation) ? 1 / variance : 0;
        widest = std::max(widest, variance);
    }
    return weight > 0 ? 1 / weight : widest;
}

Scan combineScans(std::vector<Scan> scans, std::span<const Path> files) {
    const Scan& first = scans.front();
    for (std::size_t i = 1; i < scans.size(); ++i) {
        const PixelRect own = scans[i].bounds(), wanted = first.bounds();
        if (scans[i].channels != first.channels)
            throw Error(files[i],
                        Message("does not hold the same channels as {0}", files[0].filename().string()));
        if (own.width != wanted.width || own.height != wanted.height)
            throw Error(files[i], Message("has {0} x {1} pixels, but the slide's first scan has {2} x {3}",
                                          own.width, own.height, wanted.width, wanted.height));
        for (const Channel channel : first.channels) {
            Image& image = scans[i].images[channel].image;
            image.setRegistration({});
            const Brightness reference({&first.images[channel].image});
            image.setRegistration(findRegistration(reference, Brightness({&image})));
        }
    }
    Scan combined{.channels = first.channels,
                  .counterstain = std::move(scans.front().counterstain),
                  .provenance = first.provenance,
                  .pixelSizeUm = first.pixelSizeUm};
    for (const Channel channel : first.channels)
        combined.images[channel] = blaming(files.back(), [&] { return combineChannel(scans, channel); });
    for (Scan& scan : scans)
        combined.parts.push_back(std::make_shared<const Scan>(std::move(scan)));
    return combined;
}

} // namespace spotcheck
