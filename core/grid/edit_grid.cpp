#include "core/grid/edit_grid.h"

#include "core/base/error.h"
#include "core/grid/affine_fit.h"

namespace spotcheck {
namespace {

constexpr double leastPitchPx = 3.0;

BlockGrid withLattice(BlockGrid block, const Lattice& lattice) {
    block.lattice = lattice;
    block.confidence = 1;
    return block;
}

} // namespace

BlockGrid movedBlock(BlockGrid block, Point byPx) {
    return withLattice(block, Lattice{byPx}.after(block.lattice));
}

BlockGrid shiftedBlock(const BlockGrid& block, Point direction) {
    const auto stepTo = [&](Site site) { return block.centreOf(site) - block.lattice.origin; };
    const Site site = std::ranges::max({Site{0, 1}, Site{0, -1}, Site{1, 0}, Site{-1, 0}}, {}, [&](Site to) {
        return (stepTo(to).x * direction.x + stepTo(to).y * direction.y) / stepTo(to).length();
    });
    BlockGrid shifted = movedBlock(block, stepTo(site));
    // What was a shifted line is now the first, so the others are shifted the other way from it.
    shifted.stagger.oddRows *= site.row != 0 ? -1 : 1;
    shifted.stagger.oddColumns *= site.column != 0 ? -1 : 1;
    return shifted;
}

BlockGrid stretchedBlock(BlockGrid block, Point fixed, Point from, Point to) {
    const Lattice& lattice = block.lattice;
    const Point anchor = lattice.toSite(fixed), before = lattice.toSite(from) - anchor,
                after = lattice.toSite(to) - anchor;
    const double x = std::max(after.x / before.x, leastPitchPx / lattice.columnStep.length());
    const double y = std::max(after.y / before.y, leastPitchPx / lattice.rowStep.length());
    return withLattice(block, lattice.after({{anchor.x * (1 - x), anchor.y * (1 - y)}, {x, 0}, {0, y}}));
}

BlockGrid rotatedBlock(BlockGrid block, Point from, Point to) {
    const Point middle = 0.5 * (block.corners(0)[0] + block.corners(0)[2]);
    const double angle =
        std::atan2(to.y - middle.y, to.x - middle.x) - std::atan2(from.y - middle.y, from.x - middle.x);
    const Lattice turn{middle, {std::cos(angle), std::sin(angle)}, {-std::sin(angle), std::cos(angle)}};
    return withLattice(block, turn.after({-1 * middle}).after(block.lattice));
}

Grid drawnGrid(const LayoutShape& shape, const GridMarks& marks) {
    const auto [rows, columns] = shape.spots;
    Lattice lattice{marks.first, (1.0 / std::max(columns - 1, 1)) * (marks.endOfRow - marks.first),
                    (1.0 / std::max(rows - 1, 1)) * (marks.last - marks.endOfRow)};
    if (rows == 1)
        lattice.rowStep = {-lattice.columnStep.y, lattice.columnStep.x};
    if (columns == 1)
        lattice.columnStep = {lattice.rowStep.y, -lattice.rowStep.x};
    const double area =
        std::abs(lattice.columnStep.x * lattice.rowStep.y - lattice.columnStep.y * lattice.rowStep.x);
    if (area <= leastPitchPx * std::max(lattice.columnStep.length(), lattice.rowStep.length()))
        throw Error(Message("those spots are too close together, or in one line, for a block of {0} x {1}",
                            rows, columns));

    const Point span = lattice.toSite(marks.lastBlockFirst);
    std::vector<BlockGrid> blocks;
    for (int row = 0; row < shape.blocks.rows; ++row)
        for (int column = 0; column < shape.blocks.columns; ++column) {
            // A single row or column of blocks runs straight to the last.
            const double down = 1.0 * row / std::max(shape.blocks.rows - 1, 1),
                         across = 1.0 * column / std::max(shape.blocks.columns - 1, 1);
            blocks.push_back(
                {shape.spots, lattice.after({{span.x * (shape.blocks.columns > 1 ? across : down),
                                              span.y * (shape.blocks.rows > 1 ? down : across)}})});
        }
    return Grid(blocks);
}

std::optional<Grid> gridThrough(const SpotTable& table) {
    constexpr double usualPitchPx = 18.0;    // Only a block of one line falls back on it.
    constexpr double slightStiffness = 1e-6; // Gives steps to a block of one row or column.
    std::vector<BlockGrid> blocks;
    std::vector<AffineFit> fits;
    bool any = false;
    for (const Spot& spot : *table.spots) {
        const auto [block, row, column] = spot.probe.position;
        blocks.resize(block, {{1, 1}});
        fits.resize(block, {{{}, {usualPitchPx, 0}, {0, usualPitchPx}}, slightStiffness});
        blocks.back().spots = {std::max(blocks.back().spots.rows, row),
                               std::max(blocks.back().spots.columns, column)};
        if (!std::isnan(spot.xPx + spot.yPx)) {
            fits.back().add({column - 1.0, row - 1.0}, spot.centre(), 1);
            any = true;
        }
    }
    for (std::size_t i = 0; i < blocks.size(); ++i)
        blocks[i].lattice = fits[i].solve();
    const Grid grid(blocks);
    return any && grid.pitchPx() >= leastPitchPx && grid.pitchPx() < 1000 ? std::optional(grid)
                                                                          : std::nullopt;
}

} // namespace spotcheck
