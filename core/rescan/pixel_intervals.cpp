#include "core/base/parallel.h"
#include "core/measure/segmenter.h"
#include "core/model/spot_errors.h"
#include "core/rescan/pixel_model.h"

#include <numeric>

namespace spotcheck {
namespace {

/// The usual spot's pixels in rising order, as shares of its net mean.
std::vector<float> usualProfile(const SpotTable& table, Channel channel, Segmenter& segmenter) {
    constexpr std::size_t points = 101, mostSpots = 200;
    std::vector<const Spot*> brightest;
    for (const Spot& spot : *table.spots)
        if (const Signal& signal = spot.signal[channel];
            signal.saturatedShare == 0 && spot.features.hasSignal(channel))
            brightest.push_back(&spot);
    std::ranges::stable_sort(brightest, std::greater(),
                             [&](const Spot* spot) { return spot->signal[channel].mean; });
    brightest.resize(std::min(brightest.size(), mostSpots));
    std::vector<std::vector<float>> shares(brightest.empty() ? 0 : points);
    for (const Spot* spot : brightest) {
        segmenter.segment(*spot);
        const Signal& signal = spot->signal[channel];
        for (std::size_t i = 0; i < points; ++i)
            shares[i].push_back(
                (quantileOfSorted(segmenter.sorted(channel), static_cast<double>(i) / (points - 1)) -
                 signal.background) /
                (signal.mean - signal.background));
    }
    std::vector<float> profile(shares.size());
    std::ranges::transform(shares, profile.begin(), median<float>);
    return profile;
}

/// The mean counts that clipping took. The profile is fitted by a line to the pixels that are left, or with
/// fewer than a tenth left, put at the least that would clip the rest.
double clippedCounts(std::span<const float> sorted, std::span<const float> profile, float ceiling,
                     float background) {
    constexpr double evenWeightSpread = 0.04; // Pixels that vary so much count as much as plain scaling.
    constexpr double leastProfileShare = 0.01;
    const std::size_t left = std::ranges::lower_bound(sorted, ceiling) - sorted.begin();
    const auto usual = [&](std::size_t rank) {
        return quantileOfSorted(profile, static_cast<double>(rank) / std::max(1.0, sorted.size() - 1.0));
    };
    if (left == sorted.size() || profile.empty())
        return 0;
    // The line runs through the brightest pixels that are left, and its slope leans to that of plain scaling.
    const std::size_t tenth = sorted.size() / 10;
    const std::size_t edge = std::max(left, tenth);
    const std::size_t brightestFifthFrom = left * 4 / 5;
    Moments x, y;
    double products = 0;
    const auto add = [&](std::size_t rank, float counts) {
        x.add(usual(rank));
        y.add(counts - background);
        products += usual(rank) * (counts - background);
    };
    add(edge, ceiling);
    for (std::size_t rank = std::max(brightestFifthFrom, tenth); rank < left; ++rank)
        add(rank, sorted[rank]);
    const double scalingSlope = y.mean() / std::max(x.mean(), leastProfileShare);
    const double scalingWeight = square(evenWeightSpread * x.mean());
    const double covariance = products / x.count - x.mean() * y.mean();
    const double variance = x.squares / x.count - square(x.mean());
    const double slope = (covariance + scalingWeight * scalingSlope) / (variance + scalingWeight);
    double lost = 0;
    for (std::size_t rank = left; rank < sorted.size(); ++rank)
        lost += std::max(0.0, background + y.mean() + slope * (usual(rank) - x.mean()) - ceiling);
    return lost / std::ssize(sorted);
}

Signal readingUnder(const Mask& mask, const ChannelImage& plane, float backgroundLevel) {
    const std::vector<float> pixels = plane.image.read(mask.bounds);
    Moments counts, clipped;
    mask.forEachPixel([&](int x, int y) {
        const float value = pixels[mask.bounds.indexOf(x, y)];
        counts.add(value);
        clipped.add(value >= plane.saturation ? 1 : 0);
    });
    return {static_cast<float>(counts.mean()),
            static_cast<float>(plane.response.offset + plane.response.gain * backgroundLevel),
            static_cast<float>(clipped.mean())};
}

void setInterval(Signal& signal, const Scan& scan, Channel channel, std::span<const float> sorted,
                 double lost) {
    constexpr double glassPerSpotPixel = 3, medianVariance = 1.57; // The background is the median of so many.
    double variance = medianVariance * combinedVariance(scan, channel, signal.background) / glassPerSpotPixel;
    for (const float level : sorted)
        variance += combinedVariance(scan, channel, level) / std::ssize(sorted);
    const double reach = intervalReachInSds * std::sqrt(variance / std::ssize(sorted));
    signal.low = static_cast<float>(signal.net() - lost - reach);
    signal.high = signal.saturatedShare > 0 ? missing : static_cast<float>(signal.net() + reach);
}

} // namespace

SpotTable withIntervals(SpotTable table, const Scan& scan, const Grid& grid, const MeasureOptions& options) {
    constexpr std::size_t spotsPerRun = 400;
    PerChannel<std::vector<float>> profiles;
    for (Segmenter segmenter(scan, options.segmentation, grid.pitchPx());
         const Channel channel : scan.channels)
        profiles[channel] = usualProfile(table, channel, segmenter);
    std::vector<Spot> spots = *table.spots;
    parallelRuns(spots.size(), spotsPerRun, [&](std::size_t begin, std::size_t end) {
        Segmenter segmenter(scan, options.segmentation, grid.pitchPx());
        for (Spot& spot : std::span(spots).subspan(begin, end - begin)) {
            if (!spot.scans.empty()) // It has not been measured again.
                continue;
            spot.scans.resize(scan.parts.size());
            if (!spot.features.known())
                continue;
            const Mask& mask = segmenter.segment(spot);
            for (const Channel channel : scan.channels) {
                Signal& signal = spot.signal[channel];
                for (std::size_t part = 0; part < scan.parts.size(); ++part)
                    spot.scans[part][channel] =
                        readingUnder(mask, scan.parts[part]->images[channel], signal.background);
                const double lost = options.summary == Summary::Mean
                                        ? clippedCounts(segmenter.sorted(channel), profiles[channel],
                                                        scan.images[channel].saturation, signal.background)
                                        : 0;
                signal.foreground += static_cast<float>(lost);
                setInterval(signal, scan, channel, segmenter.sorted(channel), lost);
            }
        }
    });
    table.spots = std::make_shared<std::vector<Spot>>(std::move(spots));
    return table;
}

} // namespace spotcheck
