#include "core/model/pyramid.h"

#include "core/base/statistics.h"

namespace spotcheck {

Pyramid::Pyramid(Scan scan) {
    for (const Dye dye : scan.scannedDyes()) {
        std::vector<float> values = scan.channels[dye].image.sample(100'000);
        const float low = quantileInPlace(values, 0.1), high = quantileInPlace(values, 0.993);
        m_usualRange[dye] = {low, std::max(high, low + 10 * scan.channels[dye].image.pixelNoise())};
    }
    m_levels.push_back(std::move(scan));
    while (std::max(m_levels.back().bounds().width, m_levels.back().bounds().height) > 512) {
        Scan halved;
        for (const Dye dye : m_levels.back().scannedDyes())
            halved.channels[dye].image = m_levels.back().channels[dye].image.binned(2);
        m_levels.push_back(std::move(halved));
    }
}

std::size_t Pyramid::byteCount() const {
    std::size_t bytes = 0;
    for (const Scan& scan : m_levels)
        bytes += scan.channels.cy3.image.byteCount() + scan.channels.cy5.image.byteCount();
    return bytes;
}

PerDye<CountRange> Pyramid::rangeFor(const PixelRect& cell) const {
    PerDye<CountRange> range;
    float stretch = 0.05F; // Any less, and a blank spot would be all noise.
    for (const Dye dye : level(0).scannedDyes()) {
        std::vector<float> values = level(0).channels[dye].image.read(cell);
        range[dye].low = std::min(quantileInPlace(values, 0.05), 2 * m_usualRange[dye].low);
        stretch = std::max(stretch, (quantileInPlace(values, 0.97) - range[dye].low) /
                                        (m_usualRange[dye].high - m_usualRange[dye].low));
    }
    for (const Dye dye : dyes)
        range[dye].high = range[dye].low + stretch * (m_usualRange[dye].high - m_usualRange[dye].low);
    return range;
}

} // namespace spotcheck
