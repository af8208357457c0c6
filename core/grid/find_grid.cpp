#include "core/grid/find_grid.h"

#include "core/base/error.h"
#include "core/grid/block_fit.h"
#include "core/grid/steps.h"

namespace spotcheck {
namespace {

/// A layout with too few rows, columns or blocks would give spots the wrong genes, and look fine.
void requireSpotsCovered(const SpotMap& map, const std::vector<FittedBlock>& blocks) {
    double inside = 0, perRow = 0, perColumn = 0, besideRows = 0, besideColumns = 0;
    for (const auto& [grid, evidence] : blocks) {
        double weight = 0;
        for (int row = 0; row < grid.spots.rows; ++row)
            weight += evidence.row(row);
        inside += weight;
        perRow += weight / grid.spots.rows;
        perColumn += weight / grid.spots.columns;
        besideRows += evidence.row(-1) + evidence.row(grid.spots.rows);
        besideColumns += evidence.column(-1) + evidence.column(grid.spots.columns);
    }
    if (besideRows > 0.35 * perRow + 2)
        throw Error(
            Message("its blocks have more rows of spots than the layout's {0}", blocks[0].grid.spots.rows));
    if (besideColumns > 0.35 * perColumn + 2)
        throw Error(Message("its blocks have more columns of spots than the layout's {0}",
                            blocks[0].grid.spots.columns));

    double covered = 0;
    for (const auto& [grid, evidence] : blocks)
        map.forEachNear(grid.lattice.toPixels({-1, -1}),
                        grid.lattice.toPixels({1.0 * grid.spots.columns, 1.0 * grid.spots.rows}),
                        [&](const Blob& blob) { covered += blob.weight; });
    const double total = map.totalWeight();
    if (total - covered > std::max(0.06 * total, 0.6 * inside / blocks.size()) || inside < 0.4 * total)
        throw Error(
            Message("the layout does not match it: only {0}% of its spots lie on the layout's {1} blocks",
                    roundToInt(100 * std::min(covered, inside / 0.9) / total), blocks.size()));
}

} // namespace

Grid findGrid(const Scan& scan, const Layout& layout, const Progress& progress) {
    const Message activity("Finding the grid");
    const Message noArray("no array of spots was found in it");
    progress.report(0.0, activity);
    const Brightness brightness(scan);
    const std::optional<Lattice> steps = estimateSteps(brightness);
    if (!steps)
        throw Error(noArray);
    progress.report(0.3, activity);
    const SpotMap map(findBlobs(brightness, steps->pitchPx()), *steps);
    if (map.totalWeight() < 4)
        throw Error(noArray);

    progress.report(0.8, activity);
    const std::vector<BlockPlan> plans = planBlocks(map, layout);
    if (plans.empty())
        throw Error(Message("its array is too small for the layout's {0} blocks of {1} x {2} spots",
                            layout.blocks.size(), layout.blocks[0].spots.rows,
                            layout.blocks[0].spots.columns));
    const std::vector<FittedBlock> blocks = fitBlocks(map, plans);
    requireSpotsCovered(map, blocks);

    Grid grid;
    for (const FittedBlock& block : blocks)
        grid.blocks.push_back(
            {block.grid.spots, map.frame().after(block.grid.lattice), block.grid.confidence});
    return grid;
}

} // namespace spotcheck
