#include "core/model/pyramid.h"

#include "core/base/statistics.h"

namespace spotcheck {

namespace {

constexpr float leastRangeInNoiseSds = 10;

Histogram histogramOf(std::span<const float> values, const ChannelImage& plane) {
    constexpr double goldenSection = 0.618034; // The fractions of its multiples are spread evenly.
    constexpr double lastPlace = 0.999;        // Still in the last bar.
    Histogram histogram{
        plane.image.pixelNoise(),
        std::max<double>(std::ranges::max(values), leastRangeInNoiseSds * plane.image.pixelNoise())};
    auto& heights = histogram.heights;
    // Whole numbers are spread over their step, or an 8-bit scan would show a comb.
    const double step = std::holds_alternative<std::vector<float>>(plane.image.pixels()) ? 0 : 1;
    for (double i = 0; const float value : values) {
        const double dither = step * std::fmod(goldenSection * i++, 1.0);
        const double place = std::clamp(histogram.placeOf(value + dither), 0.0, lastPlace);
        ++heights[static_cast<std::size_t>(place * heights.size())];
    }
    const float tallest = std::log1p(std::ranges::max(heights));
    for (float& height : heights)
        height = std::log1p(height) / tallest;
    return histogram;
}

} // namespace

Scan binnedScan(const Scan& scan, int factor) {
    Scan result{scan.channels};
    for (const Channel channel : scan.channels) {
        const ChannelImage& finer = scan.images[channel];
        result.images[channel] = {finer.image.binned(factor), finer.fullScale, finer.saturation};
    }
    return result;
}

Pyramid::Pyramid(const std::shared_ptr<const Scan>& scan) : m_levels{scan} {
    constexpr int sampledPixels = 100'000;
    constexpr double blackQuantile = 0.1, whiteQuantile = 0.993;
    for (const Channel channel : scan->channels) {
        std::vector<float> values = scan->images[channel].image.sample(sampledPixels);
        const float low = quantileInPlace(values, blackQuantile);
        const float high = quantileInPlace(values, whiteQuantile);
        m_usualRange[channel] = {
            low, std::max(high, low + leastRangeInNoiseSds * scan->images[channel].image.pixelNoise())};
        m_histograms[channel] = histogramOf(values, scan->images[channel]);
    }
    constexpr int coarsestSidePx = 512;
    while (std::max(m_levels.back()->bounds().width, m_levels.back()->bounds().height) > coarsestSidePx)
        m_levels.push_back(std::make_shared<Scan>(binnedScan(*m_levels.back(), 2)));
    for (const auto& part : scan->parts)
        m_parts.push_back(std::make_shared<Pyramid>(part));
}

std::size_t Pyramid::byteCount() const {
    std::size_t bytes = 0;
    for (const auto& scan : m_levels)
        for (const Channel channel : scan->channels)
            bytes += scan->images[channel].image.byteCount();
    for (const auto& part : m_parts)
        bytes += part->byteCount();
    return bytes;
}

PerChannel<CountRange> Pyramid::range(const Stretch& stretch) const {
    PerChannel<CountRange> range;
    for (const Channel channel : level(0).channels) {
        const Histogram& axis = m_histograms[channel];
        const float low = axis.countsAt(axis.placeOf(m_usualRange[channel].low) + stretch.ends[channel].low),
                    high =
                        axis.countsAt(axis.placeOf(m_usualRange[channel].high) + stretch.ends[channel].high);
        const bool balanced = level(0).channels.hasBothDyes() && !isFurther(channel);
        const double balance = std::pow(stretch.cy5OverCy3, channel == channelOf(Dye::Cy5) ? 0.5 : -0.5);
        const double gain = stretch.gain * (balanced ? balance : 1.0);
        range[channel] = {low, low + static_cast<float>(std::max(high - low, 0.0F) / gain)};
    }
    return range;
}

PerChannel<CountRange> Pyramid::rangeFor(const PixelRect& cell) const {
    constexpr float leastStretch = 0.05F; // Any less, and a blank spot would be all noise.
    constexpr double blackQuantile = 0.05, whiteQuantile = 0.97;
    PerChannel<CountRange> range;
    float stretch = leastStretch;
    for (const Channel channel : level(0).channels) {
        std::vector<float> values = level(0).images[channel].image.read(cell);
        range[channel].low = std::min(quantileInPlace(values, blackQuantile), 2 * m_usualRange[channel].low);
        const float ownWidth = quantileInPlace(values, whiteQuantile) - range[channel].low;
        const float usualWidth = m_usualRange[channel].high - m_usualRange[channel].low;
        stretch = std::max(stretch, ownWidth / usualWidth);
    }
    for (const Channel channel : level(0).channels)
        range[channel].high =
            range[channel].low + stretch * (m_usualRange[channel].high - m_usualRange[channel].low);
    return range;
}

} // namespace spotcheck
