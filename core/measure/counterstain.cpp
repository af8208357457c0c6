#include "core/measure/counterstain.h"

#include "core/measure/segmenter.h"

#include <numbers>

namespace spotcheck {

bool showsDirt(const Image& counterstain, const Disc& spot) {
    constexpr int sectors = 6;
    constexpr double marginPx = 3;
    constexpr double backgroundQuantile = 0.1;
    constexpr double lopsidedShare = 0.45; // The weakest sector's signal, over the strongest's.
    const PixelRect bounds = spot.grown(marginPx).bounds();
    const std::vector<float> pixels = counterstain.read(bounds);
    const float background = quantile(pixels, backgroundQuantile);
    std::vector<float> inside;
    std::array<double, sectors> sums{}, counts{};
    spot.forEachPixel(bounds, [&](int x, int y) {
        inside.push_back(pixels[bounds.indexOf(x, y)]);
        const double turns = std::atan2(y - spot.centre.y, x - spot.centre.x) / (2 * std::numbers::pi) + 1;
        const int sector = static_cast<int>(turns * sectors) % sectors;
        sums[sector] += inside.back() - background;
        counts[sector] += 1;
    });
    sortValues(inside);
    if (inside.size() < 2 * static_cast<std::size_t>(sectors))
        return false;
    std::ranges::transform(sums, counts, sums.begin(), std::divides());
    const auto [weakest, strongest] = std::ranges::minmax(sums);
    const double noise = counterstain.pixelNoise();
    const float secondBrightest = inside[inside.size() - 2];
    const bool isDusty = secondBrightest > dustLevel(inside, background, counterstain.pixelNoise());
    const bool isLopsided = weakest + 2 * noise < lopsidedShare * strongest;
    return isDusty || isLopsided;
}

} // namespace spotcheck
