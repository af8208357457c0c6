#include "core/stats/rank_space.h"

#include "core/base/parallel.h"
#include "core/design/contrasts.h"
#include "core/stats/replicates.h"

namespace spotcheck {
namespace {

RankSpace rankSlide(const ArrayData& slide, const ArrayValues& ratios, const Contrast& contrast,
                    std::optional<double> cutoff) {
    RankSpace space{orientation(slide.hybridisation, contrast)};
    if (space.orientation == 0)
        return space;
    const std::vector<float> x = ranksByDye(ratios, Dye::Cy3), y = ranksByDye(ratios, Dye::Cy5);
    space.points.resize(ratios.size());
    space.isNoise.resize(ratios.size());
    for (std::size_t i = 0; i < ratios.size(); ++i)
        if (ratios[i].hasSoundNet()) // A blank has ranks, but no ratio.
            space.points[i] = {x[i], y[i], static_cast<float>(space.orientation * ratios[i].value)};
    space.cutoffRank = cutoff ? static_cast<float>(*cutoff) : cutoffRank(ratios);
    return space;
}

} // namespace

std::size_t RankSpace::rankCount() const {
    return std::ranges::count_if(points, [](const RankPoint& point) { return !std::isnan(point.x); });
}

std::vector<float> ranksByDye(const ArrayValues& ratios, Dye dye) {
    std::vector<float> values(ratios.size());
    std::ranges::transform(ratios, values.begin(), [&](const SpotValue& ratio) {
        return ratio.hasSoundNet() ? ratio.net[dye] : missing;
    });
    return ranks(values);
}

float cutoffRank(const ArrayValues& ratios) {
    constexpr double reach = 0.025;
    constexpr double stepShare = 0.002;
    double cutoff = 0;
    for (const Dye dye : dyes) {
        std::vector<float> sorted;
        for (const SpotValue& ratio : ratios)
            if (ratio.hasSoundNet())
                sorted.push_back(ratio.net[dye]);
        sortValues(sorted);
        const auto slope = [&](double from, double to) { // Not a number from below zero.
            return (std::log(quantileOfSorted(sorted, to)) - std::log(quantileOfSorted(sorted, from))) /
                   (to - from);
        };
        // Where the blanks reach into the middle half, what is above them stands for the whole.
        const double start = 1.0 * (std::ranges::upper_bound(sorted, 0.0F) - sorted.begin()) /
                             std::max<std::ptrdiff_t>(1, std::ssize(sorted));
        const double usual = slope(std::lerp(start, 1.0, 0.25), std::lerp(start, 1.0, 0.75));
        double share = std::min(start + reach, 1 - reach);
        while (share < std::lerp(start, 1 - reach, 0.5) &&
               !(slope(share - reach, share + reach) <= 2 * usual))
            share += stepShare;
        cutoff = std::max(cutoff, std::floor(share * std::ssize(sorted)));
    }
    return static_cast<float>(cutoff);
}

std::vector<RankSpace> buildRankSpaces(const Experiment& experiment, std::span<const ArrayValues> ratios,
                                       const GeneTable& table, std::optional<double> cutoff) {
    std::vector<RankSpace> spaces(experiment.size());
    parallelFor(spaces.size(), [&](std::size_t i) {
        spaces[i] = rankSlide(experiment[i], ratios[i], table.contrast, cutoff);
    });
    if (!hasBothOrientations(spaces))
        return spaces;

    // Controls, and probes printed far more often than the usual one, would swamp their columns.
    std::vector<float> printings(table.genes.size());
    std::ranges::transform(table.genes, printings.begin(),
                           [](const Gene& gene) { return gene.spots.size(); });
    const float mostPrintings = 4 * median(printings);
    for (const Gene& gene : table.genes) {
        const bool control = gene.probe.type == ProbeType::Control || gene.probe.type == ProbeType::Negative;
        if (control || static_cast<float>(gene.spots.size()) > mostPrintings)
            continue;
        if (const Replicates z(gene, spaces); !z.hasBothOrientations() || z.shareSign())
            continue;
        for (const SpotRef ref : gene.spots)
            if (RankSpace& space = spaces[ref.array]; space.takesPart(ref.spot)) {
                space.isNoise[ref.spot] = true;
                space.noise.push_back(space.points[ref.spot]);
            }
    }
    return spaces;
}

bool hasBothOrientations(std::span<const RankSpace> spaces) {
    return std::ranges::count(spaces, 1, &RankSpace::orientation) > 0 &&
           std::ranges::count(spaces, -1, &RankSpace::orientation) > 0;
}

} // namespace spotcheck
