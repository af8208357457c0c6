#include "core/grid/blobs.h"

#include "core/base/parallel.h"
#include "core/base/statistics.h"

#include <opencv2/imgproc.hpp>

#include <numbers>
#include <optional>

namespace spotcheck {
namespace {

constexpr double spotSigmaPitches = 0.22; // Wide enough for a doughnut to peak in its middle.
constexpr double surroundSigmaPitches = 0.4;
constexpr float linearRange = 6.0F; // In noise SDs: brighter signal is compressed to its logarithm.

struct Response {
    cv::Mat1f smoothed; // The image, over three pixels each way.
    cv::Mat1f contrast;
};

/// A difference of Gaussians of log(1 + signal/linearRange), over a background found by opening.
Response spotResponse(cv::Mat1f image, double pitch) {
    constexpr double openingReachPitches = 0.8; // Wider than any spot.
    constexpr double kernelReachSigmas = 2.8;
    cv::Mat1f smoothed, background, narrow, wide;
    const int window = 2 * roundToInt(openingReachPitches * pitch) + 1;
    cv::blur(image, smoothed, {3, 3});
    cv::morphologyEx(smoothed, background, cv::MORPH_OPEN, cv::Mat::ones(window, window, CV_8U));
    cv::blur(background, background, {window, window});
    cv::addWeighted(image, 1 / linearRange, background, -1 / linearRange, 1.0, image);
    cv::log(cv::max(image, 0.5), image);
    const auto blur = [&](cv::Mat1f& result, double sigma) {
        const int size = 2 * roundToInt(kernelReachSigmas * sigma) + 1;
        cv::GaussianBlur(image, result, {size, size}, sigma);
    };
    blur(narrow, spotSigmaPitches * pitch);
    blur(wide, surroundSigmaPitches * pitch);
    cv::subtract(narrow, wide, wide);
    return {smoothed, wide};
}

/// The SD of that response to unit white noise.
double responseNoise(double pitch) {
    const double a = square(spotSigmaPitches * pitch), b = square(surroundSigmaPitches * pitch);
    return std::sqrt((1 / a + 1 / b - 4 / (a + b)) / (4 * std::numbers::pi)) / linearRange;
}

/// A blob with its height: how far its middle stands above the gaps on either side, across or down, whichever
/// is less. It is not compressed, and a glow has none. A bump on a high ridge, such as a rim, loses its
/// weight.
Blob withHeight(Blob blob, const cv::Mat1f& smoothed, double pitch) {
    constexpr double leastHeight = 0.01, highRidge = 4.0, ridgeRatio = 5.0;
    constexpr double middlePitches = 0.15; // Within any spot.
    const int x = roundToInt(blob.centre.x), y = roundToInt(blob.centre.y);
    const int inner = std::max(1, roundToInt(middlePitches * pitch));
    const int outer = roundToInt(pitch / 2);
    double middle = 0;
    for (const int dy : {-inner, 0, inner})
        for (const int dx : {-inner, 0, inner})
            middle += smoothed(y + dy, x + dx) / 9;
    const double across = middle - (smoothed(y, x - outer) + smoothed(y, x + outer)) / 2;
    const double down = middle - (smoothed(y - outer, x) + smoothed(y + outer, x)) / 2;
    blob.height = std::max(leastHeight, std::min(across, down));
    if (std::max(across, down) > std::max(highRidge, ridgeRatio * blob.height))
        blob.weight = blob.ownWeight = blob.weight / 4;
    return blob;
}

/// The peak at a pixel, if it is one and is not part of a ridge such as a scratch.
std::optional<Blob> peakAt(const cv::Mat1f& response, int x, int y, double halfWeightHeight) {
    constexpr double leastWeight = 0.1;
    const float height = response(y, x);
    const auto at = [&](int dx, int dy) { return response(y + dy, x + dx); };
    if (height <= std::max({at(-1, 0), at(-1, -1), at(0, -1), at(1, -1)}) ||
        height < std::max({at(1, 0), at(1, 1), at(0, 1), at(-1, 1)}))
        return std::nullopt;
    const double xx = 2 * height - at(-1, 0) - at(1, 0), yy = 2 * height - at(0, -1) - at(0, 1);
    const double xy = (at(1, 1) + at(-1, -1) - at(1, -1) - at(-1, 1)) / 4;
    const double roundness = 4 * (xx * yy - xy * xy) / square(xx + yy); // 1 for a disc, 0 for a ridge.
    const double weight = std::min(1.0, 2 * roundness) / (1 + square(square(halfWeightHeight / height)));
    if (weight < leastWeight)
        return std::nullopt;
    return Blob{{x + (at(1, 0) - at(-1, 0)) / (2 * xx), y + (at(0, 1) - at(0, -1)) / (2 * yy)}, weight};
}

} // namespace

std::vector<Blob> findBlobs(const Brightness& brightness, double pitchPx, const PixelRect& within) {
    constexpr std::size_t bandRows = 256;
    constexpr double halfWeightSds = 4; // Noise alone seldom reaches it.
    const int binning = blobBinning(pitchPx);
    const double pitch = pitchPx / binning;
    const double halfWeightHeight = halfWeightSds * responseNoise(pitch);
    const PixelRect bounds =
        PixelRect{within.left / binning, within.top / binning, (within.width + binning - 1) / binning,
                  (within.height + binning - 1) / binning}
            .clippedTo(brightness.bounds(binning));
    const int margin = roundToInt(2 * pitch);

    std::vector<std::vector<Blob>> bands(bounds.height / bandRows + 1);
    parallelRuns(bounds.height, bandRows, [&](std::size_t begin, std::size_t end) {
        const PixelRect region = PixelRect{bounds.left, bounds.top + static_cast<int>(begin), bounds.width,
                                           static_cast<int>(end - begin)}
                                     .grown(margin);
        std::vector<float> pixels = brightness.read(region, binning);
        const auto [smoothed, response] = spotResponse({region.height, region.width, pixels.data()}, pitch);
        const Point offset{region.left + 0.5, region.top + 0.5};
        for (int y = margin; y < region.height - margin; ++y)
            for (int x = margin; x < region.width - margin; ++x)
                if (response(y, x) > halfWeightHeight / 2)
                    if (const auto peak = peakAt(response, x, y, halfWeightHeight)) {
                        Blob& blob = bands[begin / bandRows].emplace_back(withHeight(*peak, smoothed, pitch));
                        blob.centre = binning * (blob.centre + offset) - Point{0.5, 0.5};
                    }
    });
    std::vector<Blob> blobs;
    for (const std::vector<Blob>& band : bands)
        blobs.insert(blobs.end(), band.begin(), band.end());
    return blobs;
}

} // namespace spotcheck
