#include "core/grid/one_block.h"

#include "core/grid/block_fit.h"
#include "core/model/expectation.h"

#include <algorithm>

namespace spotcheck {
namespace {

constexpr double outerSpotSteps = 0.6; // Beyond a line of sites, within which its spots lie.

std::vector<Blob> blobsAround(const Scan& scan, const BlockGrid& block, double marginSteps) {
    constexpr double filterSteps = 1.5; // What finding a blob reads around it.
    const PixelRect region = boundsOf(block.corners(marginSteps + filterSteps));
    std::vector<Blob> blobs =
        findBlobs(Brightness::ofSpots(scan), block.stagger.pitchPx(block.lattice), region);
    std::erase_if(blobs, [&](const Blob& blob) { return !block.contains(blob.centre, marginSteps); });
    return blobs;
}

} // namespace

BlockGrid alignBlock(const Scan& scan, const BlockGrid& block) {
    const SpotMap map(blobsAround(scan, block, outerSpotSteps), block.lattice, block.stagger);
    if (map.totalWeight() < 2)
        return block;

    // The new steps are laid about the block's middle, so that an error in the old ones moves it least.
    const Point half{(block.spots.columns - 1) / 2.0, (block.spots.rows - 1) / 2.0};
    BlockGrid aligned = block;
    aligned.lattice = {map.frame().toSite(block.lattice.toPixels(half)) - half};
    aligned.lattice = map.frame().after(fitLattice(map, aligned));
    return aligned;
}

ShiftScores scoreShiftsOf(const Scan& scan, const Grid& grid, std::size_t index,
                          std::span<const Probe> probes) {
    constexpr double surelyOwnSteps = 0.4;
    BlockGrid block = grid.blocks()[index];
    std::vector<Blob> blobs = blobsAround(scan, block, ShiftScores::reach + outerSpotSteps);
    std::erase_if(blobs, [&](const Blob& blob) { // Those of its neighbours.
        return !block.contains(blob.centre, surelyOwnSteps) &&
               std::ranges::any_of(grid.blocks(), [&](const BlockGrid& other) {
                   return other.contains(blob.centre, surelyOwnSteps);
               });
    });
    const SpotMap map(blobs, block.lattice, block.stagger);
    block.lattice = map.frame().inverse().after(block.lattice);
    BlockPlan plan{block.spots, block.stagger};
    for (const Probe& probe : probes)
        plan.printed.push_back(expectationOf(probe) == Expectation::Dark ? 0.0 : 1.0);
    return weighBlock(map, plan, block);
}

} // namespace spotcheck
