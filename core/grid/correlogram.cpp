#include "core/grid/correlogram.h"

#include "core/base/parallel.h"
#include "core/base/statistics.h"

#include <opencv2/imgproc.hpp>

namespace spotcheck {
namespace {

constexpr int tileSize = 256;

struct Spectrum {
    cv::Mat1f values;
    double norm; // Of the tile.
};

Spectrum spectrumOf(const Brightness& brightness, const PixelRect& tile) {
    std::vector<float> pixels = brightness.read(tile), sample;
    cv::Mat1f image(tile.height, tile.width, pixels.data()), level;
    cv::GaussianBlur(image, image, {0, 0}, 0.9);
    for (std::size_t i = 0; i < pixels.size(); i += 13)
        sample.push_back(pixels[i]);
    cv::log(cv::max(image - quantileInPlace(sample, 0.1), 0) + 3, image);
    cv::blur(image, level, {35, 35});
    cv::blur(level, level, {35, 35});

    Spectrum spectrum{cv::Mat1f::zeros(tileSize, tileSize)};
    cv::subtract(image, level, spectrum.values(cv::Rect(0, 0, tile.width, tile.height)));
    spectrum.norm = cv::norm(spectrum.values) + 1e-3;
    cv::dft(spectrum.values, spectrum.values);
    return spectrum;
}

} // namespace

Correlogram::Correlogram(const Brightness& first, const Brightness& second) {
    const std::vector<PixelRect> tiles = first.busiestTiles(1, tileSize, 6);
    std::vector<Spectrum> products(tiles.size());
    parallelFor(tiles.size(), [&](std::size_t i) {
        const Spectrum a = spectrumOf(first, tiles[i]), b = spectrumOf(second, tiles[i]);
        cv::mulSpectrums(b.values, a.values, products[i].values, 0, true);
        products[i].norm = std::sqrt(a.norm * b.norm);
    });
    // Each tile weighs as its norm and not its square, so that no one can outshout the rest.
    cv::Mat1f sum = cv::Mat1f::zeros(tileSize, tileSize);
    double total = 0;
    for (const Spectrum& product : products) {
        cv::scaleAdd(product.values, 1 / product.norm, sum, sum);
        total += product.norm;
    }
    m_values.resize(sum.total());
    cv::Mat1f values(tileSize, tileSize, m_values.data());
    cv::idft(sum / total, values, cv::DFT_REAL_OUTPUT | cv::DFT_SCALE);
}

double Correlogram::at(Point lag) const {
    const int x = static_cast<int>(std::floor(lag.x)), y = static_cast<int>(std::floor(lag.y));
    const auto value = [&](int dx, int dy) -> double {
        return m_values[(y + dy + tileSize) % tileSize * tileSize + (x + dx + tileSize) % tileSize];
    };
    const auto along = [&](int dy) { return value(0, dy) + (lag.x - x) * (value(1, dy) - value(0, dy)); };
    return along(0) + (lag.y - y) * (along(1) - along(0));
}

} // namespace spotcheck
