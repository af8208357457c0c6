#include "core/grid/expected_origins.h"

#include "core/grid/affine_fit.h"

#include <map>

namespace spotcheck {
namespace {

constexpr double leastSpotsToPlace = 3.0; // For a block to show where it lies.

/// The turn, shear and scale that take the plans to the blocks, with little weight for those that stray.
Lattice fitWarp(const std::vector<BlockPlan>& plans, const std::vector<FittedBlock>& blocks) {
    constexpr int passes = 5;
    constexpr double stiffness = 2000; // A few blocks may move the array, but hardly bend it.
    constexpr double leastWeight = 0.01;
    constexpr double halfWeightSteps = 0.4;
    Lattice warp;
    for (int pass = 0; pass < passes; ++pass) {
        AffineFit fit({}, stiffness);
        for (std::size_t i = 0; i < plans.size(); ++i) {
            const Point origin = blocks[i].grid.lattice.origin;
            const double miss = (origin - warp.toPixels(plans[i].origin)).length();
            fit.add(plans[i].origin, origin,
                    (blocks[i].grid.confidence + leastWeight) / (1 + square(miss / halfWeightSteps)));
        }
        warp = fit.solve();
    }
    return warp;
}

/// A row or column of blocks often strays as one. Each block follows the median of the others in its own.
void followRanks(const std::vector<BlockPlan>& plans, const std::vector<FittedBlock>& blocks,
                 int Site::* rank, Axis axis, std::vector<Point>& origins) {
    constexpr std::size_t leastOthers = 3;
    constexpr double furthestSteps = 0.5; // More than that is a wrong shift, and not the print head.
    std::map<int, std::map<std::size_t, double>> missesByRank;
    for (std::size_t i = 0; i < plans.size(); ++i)
        if (const double miss = (blocks[i].grid.lattice.origin - origins[i]).*axis;
            blocks[i].evidence.inside() > leastSpotsToPlace && std::abs(miss) < furthestSteps)
            missesByRank[plans[i].rank.*rank][i] = miss;
    for (std::size_t i = 0; i < plans.size(); ++i) {
        std::vector<double> misses;
        for (const auto& [other, miss] : missesByRank[plans[i].rank.*rank])
            if (other != i)
                misses.push_back(miss);
        if (misses.size() >= leastOthers)
            origins[i].*axis += median(misses);
    }
}

} // namespace

ExpectedOrigins expectOrigins(const std::vector<BlockPlan>& plans, const std::vector<FittedBlock>& blocks) {
    constexpr double leastSdOfManySteps = 0.1;
    constexpr double leastSdOfFewSteps = 0.2; // A few blocks may agree by chance.
    constexpr std::size_t leastBlocks = 6, manyBlocks = 16;
    const Lattice warp = fitWarp(plans, blocks);
    ExpectedOrigins expected;
    for (const BlockPlan& plan : plans)
        expected.origins.push_back(warp.toPixels(plan.origin));
    followRanks(plans, blocks, &Site::row, &Point::y, expected.origins);
    followRanks(plans, blocks, &Site::column, &Point::x, expected.origins);

    std::vector<double> misses;
    for (std::size_t i = 0; i < plans.size(); ++i)
        if (blocks[i].evidence.inside() > leastSpotsToPlace)
            misses.push_back((blocks[i].grid.lattice.origin - expected.origins[i]).length());
    if (misses.size() >= leastBlocks)
        expected.sdSteps =
            std::max(misses.size() >= manyBlocks ? leastSdOfManySteps : leastSdOfFewSteps, median(misses));
    return expected;
}

} // namespace spotcheck
