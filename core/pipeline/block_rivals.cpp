#include "core/pipeline/block_rivals.h"

#include "core/check/name_scan.h"
#include "core/grid/one_block.h"

#include <algorithm>

namespace spotcheck {

std::vector<BlockRival> rivalsOf(const Slide& slide, const Scan& scan, std::size_t block, std::size_t count) {
    const ShiftScores scores = weighShifts(scan, *slide.grid, slide.table.probes(), block);
    std::vector<BlockRival> rivals;
    for (const Site shift : ShiftScores::shifts())
        rivals.push_back({shift, scores.probabilityOf(shift)});
    std::stable_sort(rivals.begin() + 1, rivals.end(), [&](const BlockRival& a, const BlockRival& b) {
        return scores[a.shift] > scores[b.shift];
    });
    // The gridding saw more than this one block, and its doubt stands.
    const BlockGrid& own = slide.grid->blocks()[block];
    const double asFound = std::min(rivals.front().probability, own.doubtful() ? own.confidence : 1.0);
    double ofOthers = 0;
    for (const BlockRival& rival : std::span(rivals).subspan(1))
        ofOthers += rival.probability;
    for (BlockRival& rival : std::span(rivals).subspan(1))
        rival.probability *= ofOthers > 0 ? (1 - asFound) / ofOthers : 0.0;
    rivals.front().probability = asFound;
    rivals.resize(std::min(count, rivals.size()));
    return rivals;
}

Grid withMovedBlocksChecked(const Slide& slide, const Scan& scan, Grid grid,
                            const std::set<std::size_t>& movedBlocks) {
    constexpr double furthestSteps = 0.3, clearLogOdds = 3.0;
    const std::vector<Probe> probes = movedBlocks.empty() ? std::vector<Probe>() : slide.table.probes();
    for (const std::size_t index : movedBlocks) {
        BlockGrid block = grid.blocks()[index];
        const Site middle{block.spots.rows / 2, block.spots.columns / 2};
        const double offPx = (alignBlock(scan, block).centreOf(middle) - block.centreOf(middle)).length();
        const ShiftScores scores = weighShifts(scan, grid, probes, index);
        const bool isWrong =
            offPx > furthestSteps * grid.pitchPx() || scores[scores.best()] - scores[{}] > clearLogOdds;
        block.confidence = isWrong ? failedCheckConfidence : 1.0;
        grid.setBlock(index, block);
    }
    return grid;
}

} // namespace spotcheck
