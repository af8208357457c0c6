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
    Disc around{spot.centre, 3 * spot.radiusPx};
    std::size_t count = 0;
    const auto collect = [&](const auto& accept) {
        m_patch.load(m_scan, around.bounds());
        for (const Channel channel : m_scan.channels) {
            m_values[channel].resize(around.bounds().area() + 1);
            std::size_t next = 0;
            around.forEachRow(m_glass.bounds(),
                              [&, values = m_values[channel].data()](int y, int left, int right) {
                                  const float* row = &m_patch.at(channel, left, y);
                                  for (int i = 0; i < right - left; ++i) {
                                      values[next] = row[i];
                                      next += accept(left + i, y) ? 1 : 0;
                                  }
                              });
            count = next;
        }
    };
    const auto isGlass = [&](int x, int y) { return m_glass.at(x, y); };
    collect(isGlass);
    for (int widenings = 0; count < minPixels && widenings < maxWidenings; ++widenings) {
        around.radiusPx *= 1.4;
        collect(isGlass);
    }
    // Where the grown spots cover everything, the darkest fifth of all pixels stands for the glass.
    const bool covered = count < minPixels / 5;
    if (covered)
        collect([](int, int) { return true; });

    PerChannel<Background> result;
    for (const Channel channel : m_scan.channels) {
        const std::span values(m_values[channel].data(), count);
        const double scale = covered ? 0.2 : 1.0;
        sortValues(values);
        const float level = quantileOfSorted(values, 0.5 * scale);
        const float spread = quantileOfSorted(values, 0.75 * scale) - quantileOfSorted(values, 0.25 * scale);
        result[channel] = {level, spread / 1.349F, static_cast<float>(count)};
    }
    return result;
}

} // namespace spotcheck
