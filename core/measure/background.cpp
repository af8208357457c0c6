#include "core/measure/background.h"

#include "core/base/vectorised.h"

namespace spotcheck {
namespace {

constexpr double clearancePx = 2.0;
constexpr std::size_t minPixels = 50;
constexpr int maxWidenings = 4;

} // namespace

Glass::Glass(const PixelRect& bounds, std::span<const Disc> spots)
    : m_bounds(bounds), m_bare(bounds.area(), 1) {
    for (const Disc& spot : spots)
        spot.grown(clearancePx).forEachRow(bounds, [&](int y, int left, int right) {
            std::fill_n(m_bare.begin() + static_cast<std::ptrdiff_t>(y) * bounds.width + left, right - left,
                        0);
        });
}

PerChannel<Background> BackgroundMeter::measure(const Disc& spot) {
    return vectorised<&BackgroundMeter::measureAround>(*this, spot);
}

PerChannel<Background> BackgroundMeter::measureAround(const Disc& spot) {
    constexpr double reachInRadii = 3.0;
    constexpr double widening = 1.4;
    constexpr float interquartileRangeInSds = 1.349F;
    constexpr std::size_t leastBarePixels = minPixels / 5;
    constexpr double darkestShare = 0.2;
    Disc around{spot.centre, reachInRadii * spot.radiusPx};
    std::size_t count = 0;
    const auto collect = [&](const auto& accept) {
        const PixelRect region = around.bounds();
        m_chosen.resize(region.area() + 1);
        int* const chosen = m_chosen.data();
        std::size_t next = 0;
        around.forEachRow(m_glass.bounds(), [&](int y, int left, int right) {
            const std::uint8_t* const bare = m_glass.row(y);
            const int rowStart = region.indexOf(0, y);
            for (int x = left; x < right; ++x) {
                chosen[next] = rowStart + x;
                next += accept(bare[x] != 0) ? 1 : 0;
            }
        });
        count = next;
    };
    const auto isGlass = [](bool isBare) { return isBare; };
    collect(isGlass);
    for (int widenings = 0; count < minPixels && widenings < maxWidenings; ++widenings) {
        around.radiusPx *= widening;
        collect(isGlass);
    }
    // Where the grown spots cover everything, the darkest fifth of all pixels stands for the glass.
    const bool covered = count < leastBarePixels;
    if (covered)
        collect([](bool) { return true; });

    const double scale = covered ? darkestShare : 1.0;
    m_patch.load(m_scan, around.bounds());
    m_values.resize(count);
    PerChannel<Background> result;
    for (const Channel channel : m_scan.channels) {
        const float* pixels = &m_patch.at(channel, m_patch.region().left, m_patch.region().top);
        for (std::size_t i = 0; i < count; ++i)
            m_values[i] = pixels[m_chosen[i]];
        const auto [lower, level, upper] =
            quantilesInPlace(m_values, {0.25 * scale, 0.5 * scale, 0.75 * scale});
        result[channel] = {level, (upper - lower) / interquartileRangeInSds, static_cast<float>(count)};
    }
    return result;
}

} // namespace spotcheck
