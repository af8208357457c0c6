#include "core/normalise/invariant_set.h"

#include "core/model/dye.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace spotcheck {

void keepRankInvariant(std::vector<double>& a, std::vector<double>& m, std::size_t fewest) {
    constexpr std::size_t spotsForOneDropped = 20; // In each pass.
    constexpr double invariantGapShare = 0.03;     // |rank in Cy3 - rank in Cy5| / number of spots
    PerDye<std::vector<std::size_t>> order;
    for (const Dye dye : dyes) {
        order[dye].resize(a.size());
        std::iota(order[dye].begin(), order[dye].end(), 0);
        std::ranges::stable_sort(order[dye], {},
                                 [&](std::size_t i) { return a[i] + (dye == Dye::Cy5 ? m[i] : -m[i]) / 2; });
    }
    fewest = std::max(fewest, a.size() / 4);
    std::vector<double> gap(a.size());
    for (std::size_t size = a.size(); size > fewest; size = order.cy3.size()) {
        for (double rank = 0; const std::size_t i : order.cy3)
            gap[i] = rank++;
        for (double rank = 0; const std::size_t i : order.cy5)
            gap[i] = std::abs(gap[i] - rank++);
        std::vector<std::size_t> worst = order.cy3;
        const auto dropped =
            static_cast<std::ptrdiff_t>(std::min(size / spotsForOneDropped + 1, size - fewest));
        std::ranges::partial_sort(worst, worst.begin() + dropped, std::greater(),
                                  [&](std::size_t i) { return std::pair(gap[i], i); });
        if (gap[worst.front()] < invariantGapShare * static_cast<double>(size))
            break;
        std::for_each(worst.begin(), worst.begin() + dropped, [&](std::size_t i) { gap[i] = -1; });
        for (const Dye dye : dyes)
            std::erase_if(order[dye], [&](std::size_t i) { return gap[i] < 0; });
    }
    for (std::vector<double>* values : {&a, &m}) {
        std::vector<double> kept(order.cy3.size());
        std::ranges::transform(order.cy3, kept.begin(), [&](std::size_t i) { return (*values)[i]; });
        *values = std::move(kept);
    }
}

} // namespace spotcheck
