#include "core/grid/brightness.h"

#include <opencv2/imgproc.hpp>

namespace spotcheck {

Brightness::Brightness(const Scan& scan) : m_scan(scan) {
    const auto count = static_cast<float>(scan.scannedDyes().size());
    for (const Dye dye : scan.scannedDyes())
        m_weight[dye] = 1.0F / (scan.channels[dye].image.pixelNoise() * std::sqrt(count));
}

PixelRect Brightness::bounds(int binning) const {
    const PixelRect full = m_scan.bounds();
    return {0, 0, (full.width + binning - 1) / binning, (full.height + binning - 1) / binning};
}

std::vector<float> Brightness::read(const PixelRect& binnedRegion, int binning) const {
    std::vector<float> result(binnedRegion.area()), strip(binnedRegion.width * binning * binning),
        sum(strip.size());
    for (int y = 0; y < binnedRegion.height; ++y) {
        std::ranges::fill(sum, 0.0F);
        for (const Dye dye : m_scan.scannedDyes()) {
            m_scan.channels[dye].image.read({binnedRegion.left * binning, (binnedRegion.top + y) * binning,
                                             binnedRegion.width * binning, binning},
                                            strip);
            const float weight = m_weight[dye] * static_cast<float>(binning); // Binning divides the noise.
            for (std::size_t i = 0; i < sum.size(); ++i)
                sum[i] += weight * strip[i];
        }
        cv::Mat1f row(1, binnedRegion.width, &result[static_cast<std::size_t>(y) * binnedRegion.width]);
        cv::resize(cv::Mat1f(binning, binnedRegion.width * binning, sum.data()), row, row.size(), 0, 0,
                   cv::INTER_AREA);
    }
    return result;
}

} // namespace spotcheck
