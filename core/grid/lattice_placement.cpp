#include "core/grid/lattice_placement.h"

#include "core/base/counts.h"
#include "core/grid/block_fit.h"
#include "core/grid/infer_shape.h"
#include "core/grid/line_evidence.h"

#include <algorithm>
#include <functional>

namespace spotcheck {
namespace {

/// The spots in the lines beside the blocks, and in one of their own lines.
struct Overflow {
    double beside = 0, perLine = 0;

    [[nodiscard]] double share() const { return beside / (perLine + 1); }
    [[nodiscard]] bool isAWholeLine() const {
        constexpr double leastShareOfLine = 0.35;
        constexpr double specks = 2;
        return beside > leastShareOfLine * perLine + specks;
    }
};

Overflow overflowOf(const std::vector<FittedBlock>& blocks, const Lines& lines) {
    Overflow overflow;
    for (const FittedBlock& block : blocks) {
        const int count = block.grid.spots.*lines.count;
        overflow.perLine += block.evidence.inside() / count;
        overflow.beside += (block.evidence.*lines.spotsIn)(-1) + (block.evidence.*lines.spotsIn)(count);
    }
    return overflow;
}

/// The spots in each block's barest line within a shift's reach of its edges, as a share of a usual line's.
double edgeShareOf(const std::vector<FittedBlock>& blocks, const Lines& lines) {
    double inBarest = 0;
    for (const FittedBlock& block : blocks) {
        const int count = block.grid.spots.*lines.count;
        const auto spotsIn = std::bind_front(lines.spotsIn, &block.evidence);
        double fewest = spotsIn(0);
        for (int depth = 0; depth < std::min(count, ShiftScores::reach); ++depth)
            fewest = std::min({fewest, spotsIn(depth), spotsIn(count - 1 - depth)});
        inBarest += fewest;
    }
    return inBarest / (overflowOf(blocks, lines).perLine + 1);
}

/// Whether a blob has neighbours on the lattice both across and down, as the marks along a rim have not.
bool isAmongSpots(const SpotMap& map, const Blob& blob) {
    constexpr double leastNeighbours = 1.5;
    constexpr Point reach{2.3, 2.3};
    Point support;
    map.forEachNear(blob.centre - reach, blob.centre + reach, [&](const Blob& other) {
        const Point offset = other.centre - blob.centre, site = map.stagger().nearestPlace(offset);
        support = support + other.weight * closeness(offset - site) *
                                Point{site.x != 0 ? 1.0 : 0.0, site.y != 0 ? 1.0 : 0.0};
    });
    return std::min(support.x, support.y) > leastNeighbours;
}

constexpr double leastLeftOut = 8.0; // Reference spots may lie beside an array.

/// A layout with too few rows, columns or blocks would give spots the wrong genes, and look fine.
void requireSpotsCovered(const SpotMap& map, const std::vector<FittedBlock>& blocks) {
    constexpr double mostShareLeftOut = 0.06;
    constexpr double mostBlocksLeftOut = 0.6;
    constexpr double leastShareInside = 0.4;
    constexpr double usualShareInside =
        0.9; // Even of a layout that fits, since spots stray from their sites.
    if (overflowOf(blocks, rowLines).isAWholeLine())
        throw Error(
            Message("its blocks have more rows of spots than the layout's {0}", blocks[0].grid.spots.rows));
    if (overflowOf(blocks, columnLines).isAWholeLine())
        throw Error(Message("its blocks have more columns of spots than the layout's {0}",
                            blocks[0].grid.spots.columns));

    double inside = 0;
    std::vector<bool> isCovered(map.blobs().size());
    for (const FittedBlock& block : blocks) {
        inside += block.evidence.inside();
        map.forEachNear(block.grid.corners(1)[0], block.grid.corners(1)[2],
                        [&](const Blob& blob) { isCovered[&blob - map.blobs().data()] = true; });
    }
    double leftOut = 0;
    for (std::size_t i = 0; i < isCovered.size(); ++i)
        if (!isCovered[i] && isAmongSpots(map, map.blobs()[i]))
            leftOut += map.blobs()[i].weight;
    const double total = map.totalWeight();
    if (leftOut >
            std::max({mostShareLeftOut * total, mostBlocksLeftOut * inside / blocks.size(), leastLeftOut}) ||
        inside < leastShareInside * total)
        throw Error(Message("the layout does not match it: only {0}% of its spots lie on the layout's {1}",
                            roundToInt(100 * std::min(total - leftOut, inside / usualShareInside) / total),
                            blocksInWords(blocks.size())));
}

Placement placementOf(const SpotMap& map, const std::vector<BlockPlan>& plans,
                      const std::vector<FittedBlock>& blocks) {
    constexpr double habitLogOdds = 4.0;
    constexpr double litEdgeShare = 0.6; // Well over what Overflow takes for a whole line.
    Placement placement;
    ShiftScores habit;
    for (const FittedBlock& block : blocks) {
        placement.blocks.emplace_back(block.grid).lattice = map.frame().after(block.grid.lattice);
        Placement::Doubt& doubt = placement.doubts.emplace_back(Placement::Doubt{
            block.bySpots, blocks.size() > 1 ? block.byOthers : ShiftScores::fixed(), block.ceiling});
        doubt.bySpots *= worthOfOneBlock;
        habit += block.habit;
        placement.together += block.bySpots;
        placement.merit += block.score;
    }
    const double worthOfRow = worthOfLine(blocks, rowLines);
    const double worthOfColumn = worthOfLine(blocks, columnLines);
    const double unshifted = placement.together[{}];
    for (const Site shift : ShiftScores::shifts()) {
        const double worth =
            std::min(shift.row != 0 ? worthOfRow : 1.0, shift.column != 0 ? worthOfColumn : 1.0);
        placement.together[shift] = worth * (placement.together[shift] - unshifted);
    }
    placement.strayShare =
        std::max(overflowOf(blocks, rowLines).share(), overflowOf(blocks, columnLines).share());
    placement.hasLitEdges =
        std::min(edgeShareOf(blocks, rowLines), edgeShareOf(blocks, columnLines)) > litEdgeShare;
    // Printing starts in the first row and column. That chooses between placements, but cannot make one sure.
    habit *= habitLogOdds / static_cast<double>(blocks.size());
    habit += placement.together;
    placement.shift(habit.best());
    for (const Lines& lines : {rowLines, columnLines})
        doubtUnevenRanks(plans, blocks, lines, placement.doubts);
    return placement;
}

std::vector<BlockPlan> plansFor(const SpotMap& map, const Survey& survey, const Layout& layout,
                                Spacing spacing = Spacing::Any) {
    std::vector<BlockPlan> plans = planBlocks(map, survey, layout, spacing);
    if (plans.empty())
        throw Error(Message("its array is too small for the layout's {0} of {1} x {2} spots",
                            blocksInWords(layout.blocks.size()), layout.blocks[0].spots.rows,
                            layout.blocks[0].spots.columns));
    return plans;
}

std::vector<BlockPlan> movedBy(std::vector<BlockPlan> plans, Axis axis, double steps) {
    for (BlockPlan& plan : plans)
        plan.origin.*axis += steps;
    return plans;
}

/// Where some rows or columns of blocks are bare, the rest may be any run of the layout's. These are the
/// plans for each such run, at the spacing of the blocks that are seen.
std::vector<std::vector<BlockPlan>> plansAroundBareRanks(const std::vector<BlockPlan>& plans,
                                                         const std::vector<FittedBlock>& blocks,
                                                         int Site::* rankOf, Axis axis) {
    constexpr double bareShare = 0.1, faintFill = 0.25;
    const int count =
        std::ranges::max(plans, {}, [&](const BlockPlan& plan) { return plan.rank.*rankOf; }).rank.*rankOf +
        1;
    std::vector<Moments> spots(count), places(count);
    for (std::size_t i = 0; i < plans.size(); ++i) {
        spots[plans[i].rank.*rankOf].add(blocks[i].evidence.inside() / plans[i].spots.count());
        places[plans[i].rank.*rankOf].add(plans[i].origin.*axis);
    }
    const double fullest = std::ranges::max(spots, {}, &Moments::mean).mean();
    std::vector<int> seen;
    for (int rank = 0; rank < count; ++rank)
        if (spots[rank].mean() > bareShare * fullest)
            seen.push_back(rank);
    if (std::ssize(seen) == count &&
        count > 2) { // Marks along a rim may be all that a faint outer rank holds.

        if (std::min(spots.front().mean(), spots.back().mean()) < faintFill)
            return {movedBy(plans, axis, places[1].mean() - places[0].mean()),
                    movedBy(plans, axis, places[0].mean() - places[1].mean())};
    }
    if (seen.empty() || std::ssize(seen) == count)
        return {};

    const int span = seen.back() - seen.front();
    const double period = span > 0 ? (places[seen.back()].mean() - places[seen.front()].mean()) / span
                                   : (places.back().mean() - places.front().mean()) / (count - 1);
    std::vector<std::vector<BlockPlan>> rivals;
    for (int first = 0; first + span < count; ++first) {
        if (first == seen.front())
            continue;
        for (BlockPlan& plan : rivals.emplace_back(plans)) {
            const int own = plan.rank.*rankOf;
            plan.origin.*axis += places[seen.front()].mean() + (own - first) * period - places[own].mean();
        }
    }
    return rivals;
}

auto countDoubtful(const std::vector<FittedBlock>& blocks) {
    return std::ranges::count_if(blocks, [](const FittedBlock& block) { return block.grid.doubtful(); });
}

double countOffImage(const Placement& placement, const PixelRect& bounds) {
    double count = 0;
    for (const BlockGrid& block : placement.blocks)
        for (const Point corner : block.corners(0))
            count +=
                bounds.contains(roundToInt(corner.x), roundToInt(corner.y)) ? 0.0 : block.spots.count() / 4.0;
    return count;
}

std::vector<Placement> placeLayout(const SpotMap& map, const Survey& survey, const Layout& layout,
                                   const PixelRect& imageBounds) {

    std::vector<BlockPlan> plans = plansFor(map, survey, layout);
    std::vector<FittedBlock> blocks = fitBlocks(map, plans);
    if (countDoubtful(blocks) > 0) { // On a faint slide, blocks that may lie anywhere are drawn to dirt.
        const std::vector<BlockPlan> evenPlans = plansFor(map, survey, layout, Spacing::Even);
        if (!std::ranges::equal(plans, evenPlans, {}, &BlockPlan::origin, &BlockPlan::origin))
            if (std::vector<FittedBlock> even = fitBlocks(map, evenPlans);
                countDoubtful(even) < countDoubtful(blocks)) {
                plans = evenPlans;
                blocks = std::move(even);
            }
    }
    requireSpotsCovered(map, blocks);
    std::vector<Placement> placements{placementOf(map, plans, blocks)};
    for (const Lines& lines : {columnLines, rowLines})
        for (const std::vector<BlockPlan>& rival :
             plansAroundBareRanks(plans, blocks, lines.number, lines.across))
            placements.push_back(placementOf(map, rival, fitBlocks(map, rival)));
    if (placements.size() == 1)
        return placements;

    for (Placement& placement : placements)
        placement.merit -= countOffImage(placement, imageBounds);
    const double best = std::ranges::max(placements, {}, &Placement::merit).merit;
    // What dirt on bare glass can be worth. A lead of that much is given odds of only 20 to 1.
    constexpr double leastChanceLead = 10;
    constexpr double chanceLeadPerRootPosition = 0.5;
    constexpr double logOddsOfChanceLead = 3;
    const double chanceLead =
        leastChanceLead + chanceLeadPerRootPosition * std::sqrt(static_cast<double>(layout.probes.size()));
    for (Placement& placement : placements)
        placement.merit = best - logOddsOfChanceLead * (best - placement.merit) / chanceLead;
    return placements;
}

Placement placeUnknownLayout(const SpotMap& map, const Survey& survey) {
    constexpr double guessed = 0.9, costOfPosition = 0.3;
    constexpr std::size_t mostTries = 8;
    std::optional<LayoutShape> shape = guessShape(survey);
    if (!shape)
        throw noArray();
    std::vector<Shape> tried;
    for (;;) {
        const std::vector<BlockPlan> plans = plansFor(map, survey, Layout::of(*shape));
        std::vector<FittedBlock> blocks = fitBlocks(map, plans);
        tried.push_back(shape->spots);
        shape->spots = correctedSize(blocks);
        if (tried.size() <= mostTries && std::ranges::count(tried, shape->spots) == 0)
            continue;
        requireSpotsCovered(map, blocks);
        if (!showsGapsClearly(survey) || !isClearlyBounded(map, blocks, shape->blocks))
            for (FittedBlock& block : blocks)
                block.ceiling *= guessed;
        Placement placement = placementOf(map, plans, blocks);
        placement.merit -= costOfPosition * shape->blocks.count() * tried.back().count();
        return placement;
    }
}

} // namespace

Error noArray() {
    return Error(Message("no array of spots was found in it"));
}

std::vector<Placement> placeOnLattice(const SpotMap& map, const std::optional<Layout>& layout,
                                      const PixelRect& imageBounds) {
    constexpr double leastSpots = 4;
    if (map.totalWeight() < leastSpots)
        throw noArray();
    const Survey survey(map);
    return layout ? placeLayout(map, survey, *layout, imageBounds)
                  : std::vector{placeUnknownLayout(map, survey)};
}

} // namespace spotcheck
