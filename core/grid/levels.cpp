#include "core/grid/levels.h"

#include "core/base/statistics.h"

namespace spotcheck {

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
