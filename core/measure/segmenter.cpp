#include "core/measure/segmenter.h"

#include <numeric>
#include <utility>

namespace spotcheck {
namespace {

constexpr std::size_t leastMaskPixels = 4;

/// Half way between the means of the two classes that it makes (Ridler and Calvard's rule).
float twoMeansThreshold(std::span<const float> sorted) {
    constexpr double clippingQuantile = 0.85;
    constexpr int passes = 8;
    const auto meanOf = [](auto begin, auto end) {
        return std::accumulate(begin, end, 0.0F) / static_cast<float>(end - begin);
    };
    // Clipped, or dust would be a class to itself.
    std::vector<float> values(sorted.begin(), sorted.end());
    const float top = quantileOfSorted(sorted, clippingQuantile);
    std::ranges::replace_if(values, [top](float value) { return value > top; }, top);
    float threshold = meanOf(values.begin(), values.end());
    for (int pass = 0; pass < passes; ++pass) {
        const auto split = std::ranges::lower_bound(values, threshold);
        if (split == values.begin() || split == values.end())
            break;
        threshold = (meanOf(values.begin(), split) + meanOf(split, values.end())) / 2;
    }
    return threshold;
}

/// Chen et al. 1997: the dimmest pixels are dropped until the eight dimmest left are brighter than eight of
/// the background. Those eight are evenly spaced quantiles here, not a random draw.
float mannWhitneyThreshold(std::span<const float> sorted, std::span<const float> background) {
    constexpr std::size_t sampleSize = 8;
    constexpr int mostInversions = 3; // U for p < 0.001.
    for (std::size_t first = 0; first + sampleSize <= sorted.size() && !background.empty(); ++first) {
        int inversions = 0;
        for (std::size_t i = 0; i < sampleSize; ++i)
            inversions += static_cast<int>(
                std::ranges::count_if(sorted.subspan(first, sampleSize),
                                      [glass = quantileOfSorted(background, (i + 0.5) / sampleSize)](
                                          float v) { return v <= glass; }));
        if (inversions <= mostInversions)
            return sorted[first];
    }
    return std::numeric_limits<float>::max();
}

} // namespace

float dustLevel(std::span<const float> sorted, float background, float pixelNoise) {
    constexpr float quartileInSds = 0.6745F; // From the median of a normal distribution.
    constexpr float leastExcessInSds = 6;
    constexpr float leastExcessInNets = 1.2F; // Times the spot's net signal.
    const float middle = quantileOfSorted(sorted, 0.5);
    const float sd = (middle - quantileOfSorted(sorted, 0.25)) / quartileInSds;
    const float net = middle - background;
    return middle + std::max({leastExcessInSds * sd, leastExcessInNets * net, leastExcessInSds * pixelNoise});
}

const Mask& Segmenter::segment(const Spot& spot) {
    constexpr double searchRadiusPitches = 0.6;
    const Disc disc = spot.disc();
    const bool circle = m_method == Segmentation::AdaptiveCircle || m_method == Segmentation::FixedCircle;
    const Disc searched =
        circle ? disc : Disc{disc.centre, std::max(disc.radiusPx, searchRadiusPitches * m_pitchPx)};
    m_mask.bounds = searched.bounds().clippedTo(m_scan.bounds());
    m_mask.pixels.assign(m_mask.bounds.area(), Mask::Pixel::Outside);
    disc.forEachPixel(m_mask.bounds,
                      [&](int x, int y) { m_mask.pixels[m_mask.bounds.indexOf(x, y)] = Mask::Pixel::Spot; });
    m_patch.loadInRegister(m_scan, m_mask.bounds.grown(1));
    if (!circle)
        keepBrightPixels(disc);
    leaveOutGaps();
    sortPixels();
    leaveOutDust(spot);
    return m_mask;
}

/// Within a target a little wider than the disc. A blank keeps its disc: picking its brightest pixels would
/// make signal out of noise.
void Segmenter::keepBrightPixels(const Disc& disc) {
    constexpr double widening = 1.3;
    constexpr float leastContrastInSds = 3;
    const PixelRect& bounds = m_mask.bounds;
    const std::vector<float> guide = m_guide.read(bounds);
    const double widenedPx = std::min(widening * disc.radiusPx + 1, 0.5 * m_pitchPx);
    const Disc target{disc.centre, std::max(disc.radiusPx, widenedPx)};
    std::vector<float> inside, outside;
    for (int y = bounds.top; y < bounds.bottom(); ++y)
        for (int x = bounds.left; x < bounds.right(); ++x)
            ((Point{1.0 * x, 1.0 * y} - target.centre).length() < target.radiusPx ? inside : outside)
                .push_back(guide[bounds.indexOf(x, y)]);
    sortValues(inside);
    sortValues(outside);
    if (!(quantileOfSorted(inside, 0.75) > quantileOfSorted(outside, 0.5) + leastContrastInSds))
        return;
    const float threshold = m_method == Segmentation::Intensity ? twoMeansThreshold(inside)
                                                                : mannWhitneyThreshold(inside, outside);
    if (inside.end() - std::ranges::lower_bound(inside, threshold) <
        static_cast<std::ptrdiff_t>(leastMaskPixels))
        return;
    target.forEachPixel(bounds, [&](int x, int y) {
        m_mask.pixels[bounds.indexOf(x, y)] =
            guide[bounds.indexOf(x, y)] >= threshold ? Mask::Pixel::Spot : Mask::Pixel::Outside;
    });
}

void Segmenter::leaveOutGaps() {
    for (const Channel channel : m_scan.channels)
        if (const ChannelImage& own = m_scan.images[channel]; !own.gaps.empty()) {
            Mask sound = m_mask;
            m_mask.forEachPixel([&](int x, int y) {
                if (own.isGap({1.0 * x, 1.0 * y}))
                    sound.pixels[sound.bounds.indexOf(x, y)] = Mask::Pixel::Outside;
            });
            if (std::cmp_greater_equal(std::ranges::count(sound.pixels, Mask::Pixel::Spot), leastMaskPixels))
                m_mask = std::move(sound);
        }
}

void Segmenter::sortPixels() {
    for (const Channel channel : m_scan.channels) {
        m_sorted[channel].clear();
        m_mask.forEachPixel([&](int x, int y) { m_sorted[channel].push_back(m_patch.at(channel, x, y)); });
        sortValues(m_sorted[channel]);
    }
}

/// Bright pixels of the spot's own colour leave its ratio as it is, and may well be its own, so they stay
/// unless they are extreme. Dust in any channel takes its pixels, and those beside them, out of all.
void Segmenter::leaveOutDust(const Spot& spot) {
    constexpr double extreme = 10.0;
    constexpr double besidePx = 1.2; // Reaches the four nearest pixels, and not the diagonal ones.
    const PixelRect& bounds = m_mask.bounds;
    const auto timesUsual = [&](Channel channel, int x, int y) {
        const float background = spot.signal[channel].background,
                    noise = m_scan.images[channel].image.pixelNoise();
        return (m_patch.inRegister(channel, x, y) - background) /
               std::max(quantileOfSorted(m_sorted[channel], 0.5) - background, 2 * noise);
    };
    const auto showsInAnother = [&](Channel channel, int x, int y, double own) {
        return std::ranges::any_of(m_scan.channels, [&](Channel other) {
            return other != channel && !(own > 2 * timesUsual(other, x, y));
        });
    };
    std::vector<Mask::Pixel> cleaned;
    for (const Channel channel : m_scan.channels) {
        const float level = dustLevel(m_sorted[channel], spot.signal[channel].background,
                                      m_scan.images[channel].image.pixelNoise());
        if (m_sorted[channel].empty() || m_sorted[channel].back() <= level)
            continue;
        if (cleaned.empty())
            cleaned = m_mask.pixels;
        m_mask.forEachPixel([&](int x, int y) {
            if (m_patch.at(channel, x, y) <= level)
                return;
            const double own = timesUsual(channel, x, y);
            if (own > extreme || !showsInAnother(channel, x, y, own))
                Disc{{1.0 * x, 1.0 * y}, besidePx}.forEachPixel(bounds, [&](int nearX, int nearY) {
                    if (m_mask.at(nearX, nearY) == Mask::Pixel::Spot)
                        cleaned[bounds.indexOf(nearX, nearY)] = Mask::Pixel::Dust;
                });
        });
    }
    // What covers more than this is no speck: it is the spot itself, or damage for the quality model to
    // judge.
    const auto countIn = [](const std::vector<Mask::Pixel>& pixels) -> std::size_t {
        return std::ranges::count(pixels, Mask::Pixel::Spot);
    };
    if (!cleaned.empty() && countIn(cleaned) >= std::max(leastMaskPixels, 2 * countIn(m_mask.pixels) / 3)) {
        m_mask.pixels = std::move(cleaned);
        sortPixels();
    }
}

} // namespace spotcheck
