#include "core/grid/steps.h"

#include "core/base/parallel.h"
#include "core/base/statistics.h"

#include <opencv2/imgproc.hpp>

namespace spotcheck {
namespace {

constexpr int tileSize = 256;
constexpr double shortestLag = 4.5;
constexpr double longestLag = 36.0;
constexpr double maxSlope = 0.16; // Nine degrees of rotation and shear.

/// How far a strip's bright pixels stand above its noise: high among spots, low on bare glass and in haze.
float contrastOf(const Brightness& brightness, const PixelRect& tile, int binning) {
    std::vector<float> contrasts;
    for (int y = tile.top + 5; y < tile.bottom(); y += 23) {
        const std::vector<float> row = brightness.read({tile.left, y, tile.width, 1}, binning);
        for (std::size_t x = 7; x < row.size(); x += 2)
            contrasts.push_back(std::min(std::abs(row[x] - row[x - 7]), 12.0F));
    }
    return contrasts.empty() ? 0.0F : static_cast<float>(cv::mean(contrasts)[0]);
}

std::vector<PixelRect> busiestTiles(const Brightness& brightness, int binning, std::size_t count) {
    const PixelRect bounds = brightness.bounds(binning);
    const int across = (bounds.width + tileSize - 1) / tileSize,
              down = (bounds.height + tileSize - 1) / tileSize;
    std::vector<std::pair<float, PixelRect>> tiles(static_cast<std::size_t>(across) * down);
    parallelFor(tiles.size(), [&](std::size_t index) {
        const int column = static_cast<int>(index) % across, row = static_cast<int>(index) / across;
        const PixelRect tile =
            PixelRect{column * bounds.width / across, row * bounds.height / down, tileSize, tileSize}
                .clippedTo(bounds);
        tiles[index] = {contrastOf(brightness, tile, binning), tile};
    });
    std::ranges::stable_sort(tiles, std::greater(), [](const auto& tile) { return tile.first; });
    // Spread over the busier half, for the very busiest may all lie on one bright edge.
    const std::size_t stride = std::clamp<std::size_t>(tiles.size() / (2 * count), 1, 3);
    std::vector<PixelRect> chosen;
    for (std::size_t i = 0; i < tiles.size() && chosen.size() < count; i += stride)
        chosen.push_back(tiles[i].second);
    return chosen;
}

/// Of the logarithm, so that a faint spot counts nearly as much as dust.
cv::Mat1f powerSpectrum(const Brightness& brightness, const PixelRect& tile, int binning) {
    std::vector<float> pixels = brightness.read(tile, binning), sample;
    cv::Mat1f image(tile.height, tile.width, pixels.data()), level;
    cv::GaussianBlur(image, image, {0, 0}, 0.9);
    for (std::size_t i = 0; i < pixels.size(); i += 13)
        sample.push_back(pixels[i]);
    cv::log(cv::max(image - quantileInPlace(sample, 0.1), 0) + 3, image);
    cv::GaussianBlur(image, level, {0, 0}, 14);
    image -= level;

    cv::Mat1f padded = cv::Mat1f::zeros(tileSize, tileSize), spectrum;
    image.copyTo(padded(cv::Rect(0, 0, tile.width, tile.height)));
    cv::dft(padded, spectrum);
    cv::mulSpectrums(spectrum, spectrum, spectrum, 0, true);
    return spectrum / (cv::norm(image) + 1e-9); // No one tile may outshout the rest.
}

class Autocorrelation {
public:
    Autocorrelation(const Brightness& brightness, int binning) {
        const std::vector<PixelRect> tiles = busiestTiles(brightness, binning, binning == 1 ? 16 : 4);
        std::vector<cv::Mat1f> spectra(tiles.size());
        parallelFor(tiles.size(),
                    [&](std::size_t i) { spectra[i] = powerSpectrum(brightness, tiles[i], binning); });
        cv::Mat1f sum = cv::Mat1f::zeros(tileSize, tileSize);
        for (const cv::Mat1f& spectrum : spectra)
            sum += spectrum;
        cv::idft(sum, m_values, cv::DFT_REAL_OUTPUT);
        m_values /= std::max(m_values(0, 0), 1e-9F);
    }

    [[nodiscard]] double at(Point lag) const {
        const int x = static_cast<int>(std::floor(lag.x)), y = static_cast<int>(std::floor(lag.y));
        const auto value = [&](int dx, int dy) -> double {
            return m_values((y + dy + tileSize) % tileSize, (x + dx + tileSize) % tileSize);
        };
        return std::lerp(std::lerp(value(0, 0), value(1, 0), lag.x - x),
                         std::lerp(value(0, 1), value(1, 1), lag.x - x), lag.y - y);
    }

    /// How far the peaks at one and two steps both rise above the valleys beside them. Twice the true
    /// step scores nothing, since its valleys are peaks.
    [[nodiscard]] double periodicity(Point step) const {
        const auto rise = [&](double k) {
            return at(k * step) - (at((k - 0.5) * step) + at((k + 0.5) * step)) / 2;
        };
        const double first = rise(1), second = rise(2);
        return std::min({first, 2 * second, (first + second) / 2});
    }

private:
    cv::Mat1f m_values;
};

struct Step {
    Point lag;
    double periodicity = 0.0;
};

/// The shortest step near the axis that repeats nearly as well as any: three times the true one does too.
Step findStep(const Autocorrelation& autocorrelation, Point axis) {
    constexpr double resolution = 0.125;
    std::vector<Step> byLength;
    for (int i = 0; shortestLag + i * resolution <= longestLag; ++i) {
        const double along = shortestLag + i * resolution;
        const int reach = static_cast<int>(along * maxSlope / resolution);
        Step& best = byLength.emplace_back();
        for (int j = -reach; j <= reach; ++j) {
            const Point lag = along * axis + j * resolution * Point{axis.y, axis.x};
            if (const double value = autocorrelation.periodicity(lag); value > best.periodicity)
                best = {lag, value};
        }
    }
    const double highest = std::ranges::max(byLength, {}, &Step::periodicity).periodicity;
    const auto first =
        std::ranges::find_if(byLength, [&](const Step& s) { return s.periodicity >= highest / 2; });
    const auto reach = static_cast<std::ptrdiff_t>(0.3 * first->lag.length() / resolution) + 1;
    return *std::ranges::max_element(first, first + std::min(reach, byLength.end() - first), {},
                                     &Step::periodicity);
}

struct Candidate {
    Step column, row;

    /// An array of one or two rows repeats in one direction only.
    [[nodiscard]] double strength() const { return (column.periodicity + row.periodicity) / 2; }
};

Candidate findSteps(const Brightness& brightness, int binning) {
    const Autocorrelation autocorrelation(brightness, binning);
    Candidate found{findStep(autocorrelation, {1, 0}), findStep(autocorrelation, {0, 1})};
    if (found.row.periodicity < 0.1 * found.column.periodicity)
        found.row.lag = {-found.column.lag.y, found.column.lag.x};
    else if (found.column.periodicity < 0.1 * found.row.periodicity)
        found.column.lag = {found.row.lag.y, -found.row.lag.x};
    found.column.lag = binning * found.column.lag;
    found.row.lag = binning * found.row.lag;
    return found;
}

} // namespace

std::optional<Lattice> estimateSteps(const Brightness& brightness) {
    // Binned, the blocks themselves may repeat better than the spots, so the fine scale has the first say.
    Candidate best = findSteps(brightness, 1);
    if (std::min(best.column.periodicity, best.row.periodicity) < 0.15) {
        const Candidate coarse = findSteps(brightness, 4);
        const double ratio = coarse.column.lag.length() / std::max(best.column.lag.length(), 1.0);
        if (coarse.strength() > (ratio < 2.5 ? 1.0 : 4.0) * best.strength())
            best = coarse;
    }
    if (best.strength() < 0.015)
        return std::nullopt;
    return Lattice{{}, best.column.lag, best.row.lag};
}

} // namespace spotcheck
