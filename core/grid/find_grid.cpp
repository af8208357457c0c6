#include "core/grid/find_grid.h"

#include "core/grid/faint_spots.h"
#include "core/grid/lattice_placement.h"
#include "core/grid/rigid_placement.h"

#include <algorithm>
#include <functional>

namespace spotcheck {
namespace {

Repeats repeatsOf(const Grid& grid) {
    const BlockGrid& block = grid.blocks().front();
    const Point across = (block.stagger.oddColumns != 0 ? 2 : 1) * block.lattice.columnStep;
    const Point down = (block.stagger.oddRows != 0 ? 2 : 1) * block.lattice.rowStep;
    const Lattice upright =
        Lattice{{}, across, down}.after(Orientation::of(block.lattice).applyTo().inverse());
    return {upright, block.stagger != Stagger()};
}

/// Whether few of its positions show a spot.
bool isSparse(const Placement& placement, const Layout& layout) {
    constexpr double mostMeritPerPosition = 0.6;
    return placement.merit < mostMeritPerPosition * static_cast<double>(layout.probes.size());
}

/// Whether each block that has spots of its own to go by lies alike in another placement.
bool agreesWhereSpotsShow(const Placement& placement, const Placement& other) {
    int agreeing = 0;
    for (std::size_t i = 0; i < placement.blocks.size(); ++i) {
        const BlockGrid& block = placement.blocks[i];
        if (BlockGrid{.confidence = placement.doubts[i].ceiling}.doubtful())
            continue;
        if (block.lattice.toSite(other.blocks[i].lattice.origin).length() > 0.5)
            return false;
        ++agreeing;
    }
    return agreeing > 0;
}

bool isSheared(const Lattice& steps) {
    constexpr double mostCosine = 0.015;
    return std::abs(dot(steps.columnStep, steps.rowStep)) >
           mostCosine * steps.columnStep.length() * steps.rowStep.length();
}

/// Whether the blocks' edges show which way the lines are staggered, so that the other way need not be tried.
bool leavesNoDoubt(const Layout& layout, const Placement& placement) {
    return layout.probes.size() > mostRigidPositions && placement.hasLitEdges &&
           placement.grid().doubtfulBlocks().empty();
}

/// The blocks' mean confidence.
double surenessOf(const std::vector<Placement>& ranked) {
    if (ranked.empty())
        return -1;
    const Grid grid = gridOfBest(ranked);
    Moments confidence;
    for (const BlockGrid& block : grid.blocks())
        confidence.add(block.confidence);
    return confidence.mean();
}

std::size_t doubtsOfBest(const std::vector<Placement>& ranked) {
    return ranked.empty() ? std::numeric_limits<std::size_t>::max()
                          : gridOfBest(ranked).doubtfulBlocks().size();
}

} // namespace

GridFinder::GridFinder(const Scan& scan, const Grid* sister)
    : m_brightness(Brightness::ofSpots(scan)),
      m_repeats(sister ? repeatsOf(*sister) : findRepeats(m_brightness)) {
    if (!m_repeats)
        return;
    const Packing likeliest = packingsOf(*m_repeats, {}).front();
    m_blobs = findBlobs(m_brightness, likeliest.stagger.pitchPx(likeliest.steps), m_brightness.bounds());
}

std::vector<Placement> GridFinder::placeOnRepeats(const std::optional<Layout>& layout,
                                                  Orientation orientation,
                                                  const std::vector<Blob>& faintSpots) const {
    if (!m_repeats)
        throw noArray();

    std::vector<Packing> packings = packingsOf(*m_repeats, orientation);
    if (!layout) // Nothing could tell staggered rows from staggered columns.
        packings.resize(1);

    std::optional<Error> failure;
    std::vector<Placement> placements;
    const auto placeOn = [&](const SpotMap& map) {
        try {
            std::ranges::move(placeOnLattice(map, layout, m_brightness.bounds()),
                              std::back_inserter(placements));
        } catch (const Error& error) {
            failure = failure.value_or(error);
        }
    };
    const auto placeOnEitherStagger = [&](SpotMap& map) {
        if (!faintSpots.empty())
            map.add(faintSpots);
        placeOn(map);
        if (map.stagger() == Stagger())
            return;
        map.reverseStagger();
        placeOn(map);
    };
    for (const auto& [steps, stagger] : packings) {
        SpotMap map(m_blobs, steps, stagger);
        placeOnEitherStagger(map);
        // A printer that drifts along a few rows and then returns makes neighbours slant, but not the array.
        if (placements.empty() && isSheared(map.frame())) {
            map = {m_blobs, steps, stagger, SpotMap::Angle::Right};
            placeOnEitherStagger(map);
        }
        if (layout && std::ranges::any_of(placements, std::bind_front(leavesNoDoubt, std::cref(*layout))))
            break;
    }
    if (placements.empty())
        throw Error(*failure);
    return placements;
}

std::vector<Placement> GridFinder::place(const std::optional<Layout>& layout, Orientation orientation) const {

    std::vector<Placement> best;
    std::optional<Error> failure;
    const auto keepIfSurer = [&](std::vector<Placement> found) {
        std::ranges::stable_sort(found, std::greater(), &Placement::merit);
        if (surenessOf(found) > surenessOf(best))
            best = std::move(found);
    };
    const auto attempt = [&](const std::vector<Blob>& faintSpots) {
        try {
            keepIfSurer(placeOnRepeats(layout, orientation, faintSpots));
        } catch (const Error& error) {
            failure = failure.value_or(error);
        }
    };
    attempt({});
    if (layout && !best.empty() && doubtsOfBest(best) > 0)
        attempt(findFaintSpots(m_brightness, best.front().blocks, ShiftScores::reach + 1));
    if (layout && doubtsOfBest(best) > 0 && layout->probes.size() <= mostRigidPositions) {
        std::vector<Placement> rigid = placeRigidly(m_brightness, *layout, orientation);
        if (best.empty() || isSparse(best.front(), *layout) ||
            (!rigid.empty() && agreesWhereSpotsShow(best.front(), rigid.front())))
            keepIfSurer(std::move(rigid));
    }
    if (best.empty())
        throw Error(*failure);
    return best;
}

Layout withOriginsOf(const Grid& grid, Layout layout) {
    for (std::size_t i = 0; i < layout.blocks.size(); ++i)
        layout.blocks[i].originPitches =
            grid.blocks().front().lattice.toSite(grid.blocks()[i].lattice.origin);
    return layout;
}

Layout unnamedLayoutOf(const Grid& grid) {
    std::vector<BlockLayout> blocks;
    for (const BlockGrid& block : grid.blocks())
        blocks.push_back({block.spots});
    return withOriginsOf(grid, Layout::unnamed(blocks));
}

Grid findGrid(const Scan& scan, const std::optional<Layout>& layout, Orientation orientation) {
    return gridOfBest(GridFinder(scan).place(layout, orientation));
}

Grid transferGrid(const Scan& scan, const Grid& grid, Orientation orientation) {
    try {
        return findGrid(scan, unnamedLayoutOf(grid), orientation);
    } catch (const Error&) {
        std::vector<BlockGrid> blocks = grid.blocks();
        for (BlockGrid& block : blocks)
            block.confidence = 0;
        return Grid(blocks);
    }
}

} // namespace spotcheck
