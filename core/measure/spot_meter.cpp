#include "core/measure/spot_meter.h"

#include "core/base/vectorised.h"
#include "core/measure/spot_features.h"
#include "core/measure/standard_error.h"

namespace spotcheck {

void SpotMeter::measure(Spot& spot, const CellFits& fits) {
    vectorised<&SpotMeter::measurePixels>(*this, spot, fits);
}

void SpotMeter::measurePixels(Spot& spot, const CellFits& fits) {
    const Disc disc = spot.disc();
    const auto showsIt = [&](Channel channel) {
        const ChannelImage& own = m_scan.images[channel];
        int gapsOverOthers = 0;
        if (!own.gaps.empty())
            disc.forEachPixel(m_scan.bounds(), [&](int x, int y) {
                gapsOverOthers += own.isGap({1.0 * x, 1.0 * y}) ? 1 : -1;
            });
        return own.image.covers(disc.centre) && gapsOverOthers <= 0;
    };
    if (!std::ranges::all_of(m_scan.channels, showsIt))
        return;
    const PerChannel<Background> background = m_background.measure(disc);
    for (const Channel channel : m_scan.channels)
        spot.signal[channel] = {.background = background[channel].level,
                                .backgroundSd = background[channel].sd};
    const Mask& mask = m_segmenter.segment(spot);
    spot.pixelCount = static_cast<float>(m_segmenter.sorted(m_scan.channels.front()).size());

    const auto dustCount = static_cast<float>(std::ranges::count(mask.pixels, Mask::Pixel::Dust));
    spot.dustShare = dustCount / (dustCount + spot.pixelCount);

    const PixelRect cell = m_grid.cellOf(spot.probe.position);
    const int overhang = roundToInt((disc.centre - fits.middle).length() + disc.radiusPx) - cell.width / 2;
    m_cell.loadInRegister(m_scan, cell.grown(std::max(1, overhang + 1) + 1));
    PerChannel<Baseline> baseline;
    for (const Channel channel : m_scan.channels) {
        Signal& signal = spot.signal[channel];
        summarise(signal, channel, mask);
        baseline[channel] = {signal.background, signal.mean - signal.background,
                             m_scan.images[channel].image.pixelNoise()};
        spot.features.of(channel, ChannelFeature::Snr) =
            baseline[channel].net / std::max(signal.backgroundSd, baseline[channel].noise / 2);
        setFitFeatures(spot.features, channel, m_cell, cell, fits, m_grid.centreOf(spot.probe.position));
    }
    setStandardErrors(spot, m_scan.channels, mask, m_segmenter.patch(), background, m_summary);
    setDamageFeatures(spot.features, m_scan.channels, m_cell, disc, m_glass, baseline);
    spot.features[Feature::Crowding] = crowding(m_scan, m_grid, spot.probe.position, baseline);
}

void SpotMeter::summarise(Signal& signal, Channel channel, const Mask& mask) const {
    const std::span<const float> sorted = m_segmenter.sorted(channel);
    const auto count = static_cast<double>(sorted.size());
    double registered = 0, sum = 0, squares = 0;
    mask.forEachPixel([&](int x, int y) { registered += m_segmenter.patch().inRegister(channel, x, y); });
    for (const double value : sorted) {
        sum += value;
        squares += value * value;
    }
    signal.mean = static_cast<float>(registered / count);
    signal.median = quantileOfSorted(sorted, 0.5);
    signal.sd = static_cast<float>(std::sqrt(std::max(0.0, squares - sum * sum / count) / (count - 1)));
    signal.foreground = m_summary == Summary::Mean     ? signal.mean
                        : m_summary == Summary::Median ? signal.median
                                                       : modeOfSorted(sorted);
    const auto clipped = sorted.end() - std::ranges::lower_bound(sorted, m_scan.images[channel].saturation);
    signal.saturatedShare = static_cast<float>(static_cast<double>(clipped) / count);
}

} // namespace spotcheck
