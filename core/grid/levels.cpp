#include "core/grid/levels.h"

#include "core/base/statistics.h"
#include "core/base/vectorised.h"

#include <ranges>

namespace spotcheck {
namespace {

constexpr std::size_t pixelsInARun = 256;

/// Of each run of pixels.
template <class Pixel>
std::vector<Pixel> highestByRun(const std::vector<Pixel>& pixels) {
    std::vector<Pixel> highest;
    highest.reserve(pixels.size() / pixelsInARun + 1);
    for (std::size_t first = 0; first < pixels.size(); first += pixelsInARun) {
        const std::size_t end = std::min(first + pixelsInARun, pixels.size());
        Pixel most = pixels[first];
#pragma omp simd reduction(max : most)
        for (std::size_t i = first; i < end; ++i)
            most = pixels[i] > most ? pixels[i] : most;
        highest.push_back(most);
    }
    return highest;
}

} // namespace

float findSaturation(const ChannelImage& plane) {
    constexpr float lowestShareCounted = 0.85F;
    // Counts of the pixels in each hundredth of the brightest value, from the top down.
    std::array<double, 16> counts{};
    double atTop = 0;
    float top = 0;
    const auto countBrightest = [&]<class Pixel>(const std::vector<Pixel>& pixels) {
        const std::vector<Pixel> highest = vectorised<highestByRun<Pixel>>(pixels);
        const Pixel brightest = std::ranges::max(highest);
        top = brightest;
        const auto least = static_cast<Pixel>(lowestShareCounted * top);
        for (std::size_t run = 0; run < highest.size() && top > 0; ++run) {
            if (highest[run] <= least)
                continue;
            for (const Pixel pixel :
                 std::span(pixels).subspan(run * pixelsInARun) | std::views::take(pixelsInARun))
                if (pixel > least) {
                    const auto hundredth = static_cast<std::size_t>(100 * (1 - pixel / top));
                    counts[std::min(hundredth, counts.size() - 1)] += 1;
                    atTop += pixel == brightest;
                }
        }
    };
    std::visit(countBrightest, plane.image.pixels());
    constexpr int hundredthsOfPile = 6; // Further down, the counts show what is usual.
    const double usual = median(std::vector(counts.begin() + hundredthsOfPile, counts.end() - 1));

    // A pile that spreads is believed only just short of a converter's ceiling: elsewhere it may be many
    // spots that are equally bright.
    constexpr float leastCeilingCounts = 200;
    constexpr double mostTimesTop = 1.08;
    constexpr double chanceSds = 4;
    constexpr double leastPilePixels = 10;
    const auto pile = std::max_element(counts.begin(), counts.begin() + hundredthsOfPile);
    const bool nearCeiling =
        top > leastCeilingCounts && std::exp2(std::ceil(std::log2(top))) < mostTimesTop * top;
    const bool pilesUp = *pile > 2 * usual + chanceSds * std::sqrt(usual) + leastPilePixels;
    if (nearCeiling && pilesUp && atTop < *pile / 2) {
        const auto edge =
            std::find_if(pile, counts.end(), [&](double count) { return count < (*pile + usual) / 2; });
        return top * (1 - static_cast<float>(edge - counts.begin()) / 100);
    }
    // A hard ceiling has more pixels at one value than in the whole hundredth below.
    constexpr double leastPixelsAtTop = 5;
    return atTop >= leastPixelsAtTop && atTop > counts[1] && (nearCeiling || usual > 0) ? top
                                                                                        : plane.fullScale;
}

} // namespace spotcheck
