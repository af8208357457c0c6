#include "core/grid/tile_match.h"

#include "core/base/statistics.h"

#include <opencv2/imgproc.hpp>

#include <algorithm>

namespace spotcheck {
namespace {

constexpr int levelWindowPx = 36; // Wider than most spots, and narrower than haze.

/// The logarithm of a region, less its local mean.
cv::Mat1f detailOf(const Brightness& brightness, const PixelRect& binnedRegion, int binning) {
    constexpr std::size_t sampleStride = 13; // A prime, so that it follows no row.
    constexpr double blurPx = 0.9;
    constexpr double binnedBlurPx = 0.7; // Binning has smoothed it already.
    constexpr double glassQuantile = 0.1;
    constexpr int offsetSds = 3; // Keeps the logarithm of noise small.
    const int window = levelWindowPx / binning / 2 * 2 + 1;
    const int margin = window / 2;
    const PixelRect region = binnedRegion.grown(margin);
    std::vector<float> pixels = brightness.read(region, binning);
    std::vector<float> sample;
    for (std::size_t i = 0; i < pixels.size(); i += sampleStride)
        sample.push_back(pixels[i]);
    cv::Mat1f image(region.height, region.width, pixels.data());
    cv::GaussianBlur(image, image, {5, 5}, binning == 1 ? blurPx : binnedBlurPx);
    const float glass = quantileInPlace(sample, glassQuantile);
    cv::log(cv::max(image - glass, 0) + offsetSds * binning, image);
    cv::Mat1f level;
    cv::blur(image, level, {window, window});
    const cv::Rect inner(margin, margin, binnedRegion.width, binnedRegion.height);
    return image(inner) - level(inner);
}

/// Of the parabola through three values a step apart.
double vertex(double before, double at, double after) {
    const double curvature = 2 * at - before - after;
    return curvature > 0 ? (after - before) / (2 * curvature) : 0.0;
}

} // namespace

std::vector<Match> matchTile(const Brightness& reference, const Brightness& other, const PixelRect& tile,
                             Point aboutPx, int reachPx, int binning) {
    const PixelRect own{tile.left / binning, tile.top / binning, std::max(1, tile.width / binning),
                        std::max(1, tile.height / binning)};
    const int reach = reachPx / binning + 1;
    const PixelRect searched = PixelRect{own.left + roundToInt(aboutPx.x / binning),
                                         own.top + roundToInt(aboutPx.y / binning), own.width, own.height}
                                   .grown(reach);
    cv::Mat1f alike;
    cv::matchTemplate(detailOf(other, searched, binning), detailOf(reference, own, binning), alike,
                      cv::TM_CCORR_NORMED);

    cv::Mat1f highest;
    cv::dilate(alike, highest, cv::Mat());
    std::vector<Match> matches;
    for (int y = 1; y < alike.rows - 1; ++y)
        for (int x = 1; x < alike.cols - 1; ++x) {
            const float height = alike(y, x);
            if (height < highest(y, x) || height <= std::max(alike(y, x - 1), 0.0F))
                continue;
            const Point lag{searched.left - own.left + x + vertex(alike(y, x - 1), height, alike(y, x + 1)),
                            searched.top - own.top + y + vertex(alike(y - 1, x), height, alike(y + 1, x))};
            matches.push_back({binning * lag, height});
        }
    std::ranges::stable_sort(matches, std::greater(), &Match::correlation);
    return matches;
}

} // namespace spotcheck
