#include "core/grid/block_plan.h"

#include "core/grid/arrangement.h"
#include "core/model/expectation.h"

#include <numeric>

namespace spotcheck {
namespace {

/// For each rank, the share of each of its rows or columns that is printed.
std::vector<std::vector<double>> printedLines(const std::vector<BlockPlan>& plans, const Ranks& ranks,
                                              int Site::* line) {
    std::vector<std::vector<Moments>> sums(ranks.count);
    for (std::size_t block = 0; block < plans.size(); ++block) {
        const auto [rows, columns] = plans[block].spots;
        std::vector<Moments>& own = sums[ranks.ofBlock[block]];
        own.resize(std::max<std::size_t>(own.size(), Site{rows, columns}.*line));
        for (int i = 0; i < rows * columns; ++i)
            own[Site{i / columns, i % columns}.*line].add(plans[block].printed[i]);
    }
    std::vector<std::vector<double>> shares(ranks.count);
    for (int rank = 0; rank < ranks.count; ++rank)
        std::ranges::transform(sums[rank], std::back_inserter(shares[rank]), &Moments::mean);
    return shares;
}

double weightWithin(const SpotMap& map, const BlockPlan& block) {
    double weight = 0;
    map.forEachNear(block.origin, block.origin + Point{block.spots.columns - 1.0, block.spots.rows - 1.0},
                    [&](const Blob& blob) { weight += blob.weight; });
    return weight;
}

} // namespace

std::vector<BlockPlan> planBlocks(const SpotMap& map, const Survey& survey, const Layout& layout,
                                  Spacing spacing) {
    const Stagger stagger = map.stagger();
    std::vector<BlockPlan> plans;
    plans.reserve(layout.blocks.size());
    for (const BlockLayout& block : layout.blocks)
        plans.push_back({.spots = block.spots, .stagger = stagger, .givenOrigin = block.originPitches});
    for (const Probe& probe : layout.probes)
        plans[probe.position.block - 1].printed.push_back(expectationOf(probe) == Expectation::Dark ? 0.0
                                                                                                    : 1.0);

    const Profile across(map, survey, &Point::x), down(map, survey, &Point::y);
    std::vector<BlockPlan> best;
    double mostCovered = 0;
    for (const Arrangement& arrangement : possibleArrangements(layout)) {
        const auto xs = across.placeBlocks(printedLines(plans, arrangement.across, &Site::column),
                                           arrangement.across.nominal, spacing);
        const auto ys = down.placeBlocks(printedLines(plans, arrangement.down, &Site::row),
                                         arrangement.down.nominal, spacing);
        if (xs.empty() || ys.empty())
            continue;
        double covered = 0;
        for (std::size_t i = 0; i < plans.size(); ++i) {
            const int column = arrangement.across.ofBlock[i], row = arrangement.down.ofBlock[i];
            plans[i].rank = {row, column};
            plans[i].origin = {xs[column] - stagger.oddRows / 2, ys[row] - stagger.oddColumns / 2};
            if (!arrangement.across.nominal.empty())
                plans[i].origin = plans[i].origin + *layout.blocks[i].originPitches -
                                  Point{arrangement.across.nominal[column], arrangement.down.nominal[row]};
            const Point half{(plans[i].spots.columns - 1) / 2.0, (plans[i].spots.rows - 1) / 2.0};
            plans[i].origin = survey.fromLinedUp.toPixels(plans[i].origin + half) - half;
            covered += weightWithin(map, plans[i]);
        }
        if (covered > mostCovered) {
            mostCovered = covered;
            best = plans;
        }
    }
    return best;
}

} // namespace spotcheck
