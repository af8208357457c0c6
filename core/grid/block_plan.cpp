#include "core/grid/block_plan.h"

#include "core/grid/profile.h"

#include <numeric>

namespace spotcheck {
namespace {

/// How the blocks line up along one axis.
struct Ranks {
    int count = 0;
    std::vector<int> ofBlock;
    std::vector<double> nominal; // Of each rank; empty without a GAL's header.
};

/// Blocks whose origins are within half a block of each other share a rank.
Ranks ranksFromOrigins(const Layout& layout, Axis axis, int lines) {
    std::vector<std::size_t> order(layout.blocks.size());
    std::iota(order.begin(), order.end(), 0);
    const auto placeOf = [&](std::size_t block) { return *layout.blocks[block].originPitches.*axis; };
    std::ranges::sort(order, {}, placeOf);
    Ranks ranks{.ofBlock = std::vector<int>(order.size())};
    for (const std::size_t block : order) {
        if (ranks.nominal.empty() || placeOf(block) > ranks.nominal.back() + lines / 2.0)
            ranks.nominal.push_back(placeOf(block));
        ranks.count = static_cast<int>(ranks.nominal.size());
        ranks.ofBlock[block] = ranks.count - 1;
    }
    return ranks;
}

struct Arrangement {
    Ranks across, down;
};

Arrangement inReadingOrder(Shape blocks) {
    Arrangement result{{blocks.columns}, {blocks.rows}};
    for (int block = 0; block < blocks.count(); ++block) {
        result.across.ofBlock.push_back(block % blocks.columns);
        result.down.ofBlock.push_back(block / blocks.columns);
    }
    return result;
}

std::vector<Arrangement> possibleArrangements(const Layout& layout, Shape largest) {
    const int count = static_cast<int>(layout.blocks.size());
    if (std::ranges::all_of(layout.blocks,
                            [](const BlockLayout& block) { return block.originPitches.has_value(); })) {
        Arrangement given{ranksFromOrigins(layout, &Point::x, largest.columns),
                          ranksFromOrigins(layout, &Point::y, largest.rows)};
        const Shape shape{given.down.count, given.across.count};
        if (shape.count() >= count && layout.arrangement.value_or(shape) == shape)
            return {given};
    }
    if (layout.arrangement)
        return {inReadingOrder(*layout.arrangement)};
    std::vector<Arrangement> all;
    for (int columns = 1; columns <= count; ++columns)
        if (count % columns == 0)
            all.push_back(inReadingOrder({count / columns, columns}));
    return all;
}

double weightWithin(const SpotMap& map, const BlockPlan& block) {
    double weight = 0;
    map.forEachNear(block.origin, block.origin + Point{block.spots.columns - 1.0, block.spots.rows - 1.0},
                    [&](const Blob& blob) { weight += blob.weight; });
    return weight;
}

} // namespace

std::vector<BlockPlan> planBlocks(const SpotMap& map, const Survey& survey, const Layout& layout) {
    const Stagger stagger = map.stagger();
    std::vector<BlockPlan> plans;
    Shape largest;
    for (const BlockLayout& block : layout.blocks) {
        plans.push_back({block.spots, stagger});
        largest = {std::max(largest.rows, block.spots.rows), std::max(largest.columns, block.spots.columns)};
    }
    std::vector<double> rowPrinted(largest.rows), columnPrinted(largest.columns);
    for (const Probe& probe : layout.probes) {
        const double printed = probe.type == ProbeType::Blank ? 0.0 : 1.0;
        plans[probe.position.block - 1].printed.push_back(printed);
        rowPrinted[probe.position.row - 1] += printed / (largest.columns * plans.size());
        columnPrinted[probe.position.column - 1] += printed / (largest.rows * plans.size());
    }

    const Profile across(map, survey, &Point::x), down(map, survey, &Point::y);
    std::vector<BlockPlan> best;
    double mostCovered = 0;
    for (const Arrangement& arrangement : possibleArrangements(layout, largest)) {
        const auto xs =
            across.placeBlocks(arrangement.across.count, columnPrinted, arrangement.across.nominal);
        const auto ys = down.placeBlocks(arrangement.down.count, rowPrinted, arrangement.down.nominal);
        if (xs.empty() || ys.empty())
            continue;
        double covered = 0;
        for (std::size_t i = 0; i < plans.size(); ++i) {
            const int column = arrangement.across.ofBlock[i], row = arrangement.down.ofBlock[i];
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
