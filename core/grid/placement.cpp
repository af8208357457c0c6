#include "core/grid/placement.h"

#include <algorithm>

namespace spotcheck {

void Placement::shift(Site by) {
    if (by == Site{})
        return;
    for (BlockGrid& block : blocks)
        block = translated(block, by);
    for (Doubt& doubt : doubts)
        doubt.bySpots = doubt.bySpots.from(by);
    merit += together[by] - together[{}];
    together = together.from(by);
}

Grid Placement::grid() const {
    std::vector<BlockGrid> result = blocks;
    const double common = together.probabilityOf({});
    for (std::size_t i = 0; i < result.size(); ++i)
        result[i].confidence = std::min({common, doubts[i].alone().probabilityOf({}), doubts[i].ceiling});
    // Where most blocks are in doubt, the rest have little to be in line with.
    constexpr double mostAmongDoubtful = 0.9;
    if (2 * std::ranges::count_if(result, &BlockGrid::doubtful) > std::ssize(result))
        for (BlockGrid& block : result)
            block.confidence = std::min(block.confidence, mostAmongDoubtful);
    return Grid(result);
}

BlockGrid translated(BlockGrid block, Site by) {
    block.lattice.origin = block.centreOf(by);
    return block;
}

Grid gridOfBest(const std::vector<Placement>& ranked) {
    Placement best = ranked.front();
    const double probability = ranked.size() < 2 ? 1.0 : 1 / (1 + std::exp(ranked[1].merit - best.merit));
    for (Placement::Doubt& doubt : best.doubts)
        doubt.ceiling = std::min(doubt.ceiling, probability);
    return best.grid();
}

} // namespace spotcheck
