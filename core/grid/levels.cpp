#include "core/grid/levels.h"

#include "core/base/statistics.h"

namespace spotcheck {

Polarity polarityOf(const Scan& scan) {
    constexpr int length = 200; // Several pitches, yet short beside haze and the slide's edges.
    const PixelRect bounds = scan.bounds();
    int dark = 0, bright = 0;
    const int step = 1 + static_cast<int>(bounds.area() / (length * 400));
    for (const Channel channel : scan.channels)
        for (int y = step / 2; y < bounds.height; y += step)
            for (int x = 0; x < bounds.width; x += length) {
                const Image& image = scan.images[channel].image;
                std::vector<float> values = image.read(PixelRect{x, y, length, 1}.clippedTo(bounds));
                const float level = quantileInPlace(values, 0.5);
                const float above = quantileInPlace(values, 0.98) - level,
                            below = level - quantileInPlace(values, 0.02);
                const float clear = 5 * image.pixelNoise();
                bright += above > std::max(2 * below, clear) ? 1 : 0;
                dark += below > std::max(2 * above, clear) ? 1 : 0;
            }
    return dark > 2 * bright + 2 ? Polarity::Dark : Polarity::Bright;
}

float findSaturation(const ChannelImage& plane) {
    // Counts of the pixels in each hundredth of the brightest value, from the top down.
    std::array<double, 16> counts{};
    double atTop = 0;
    float top = 0;
    std::visit(
        [&](const auto& pixels) {
            const auto brightest = std::ranges::max(pixels);
            top = brightest;
            const auto least = static_cast<decltype(brightest)>(0.85F * top);
            for (const auto pixel : pixels)
                if (pixel > least && top > 0) {
                    counts[std::min(static_cast<std::size_t>(100 * (1 - pixel / top)), counts.size() - 1)] +=
                        1;
                    atTop += pixel == brightest;
                }
        },
        plane.image.pixels());
    const double usual = median(std::vector(counts.begin() + 6, counts.begin() + 15));

    // A pile that spreads is believed only just short of a converter's ceiling: elsewhere it may be many
    // spots that are equally bright.
    const auto pile = std::max_element(counts.begin(), counts.begin() + 6);
    const bool nearCeiling = top > 200 && std::exp2(std::ceil(std::log2(top))) < 1.08 * top;
    if (nearCeiling && atTop < *pile / 2 && *pile > 2 * usual + 4 * std::sqrt(usual) + 10) {
        const auto edge =
            std::find_if(pile, counts.end(), [&](double count) { return count < (*pile + usual) / 2; });
        return top * (1 - static_cast<float>(edge - counts.begin()) / 100);
    }
    // A hard ceiling has more pixels at one value than in the whole hundredth below.
    return atTop >= 5 && atTop > counts[1] && (nearCeiling || usual > 0) ? top : plane.fullScale;
}

} // namespace spotcheck
