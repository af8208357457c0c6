#include "core/grid/block_fit.h"

#include "core/base/parallel.h"
#include "core/base/statistics.h"
#include "core/grid/affine_fit.h"

#include <complex>
#include <numbers>
#include <numeric>

namespace spotcheck {
namespace {

/// Visits the blobs on a block's sites, or up to `margin` lines outside, as visit(blob, site, closeness).
template <class Visitor>
void forEachOnLattice(const SpotMap& map, const BlockGrid& block, int margin, const Visitor& visit) {
    const Point last{block.spots.columns - 1.0, block.spots.rows - 1.0}, slack{margin + 1.5, margin + 1.5};
    map.forEachNear(block.lattice.origin - slack, block.lattice.toPixels(last) + slack,
                    [&](const Blob& blob) {
                        const Point place = block.lattice.toSite(blob.centre), site = nearestSite(place);
                        if (site.x >= -margin && site.y >= -margin && site.x <= last.x + margin &&
                            site.y <= last.y + margin)
                            visit(blob, site, closeness(place - site));
                    });
}

/// The lattice through a block's blobs whose origin is within half a step of `origin`.
Lattice fitLattice(const SpotMap& map, Shape spots, Point origin) {
    constexpr double turn = 2 * std::numbers::pi;
    BlockGrid block{spots, {origin}};
    std::complex<double> phaseX, phaseY;
    forEachOnLattice(map, block, 0, [&](const Blob& blob, Point, double) {
        phaseX += std::polar(blob.weight, turn * (blob.centre.x - origin.x));
        phaseY += std::polar(blob.weight, turn * (blob.centre.y - origin.y));
    });
    block.lattice.origin = origin + (1 / turn) * Point{std::arg(phaseX), std::arg(phaseY)};

    for (int pass = 0; pass < 4; ++pass) {
        AffineFit fit({}, 40.0);
        forEachOnLattice(map, block, 0, [&](const Blob& blob, Point site, double near) {
            fit.add(site, blob.centre - block.lattice.origin, blob.weight * near);
        });
        block.lattice = Lattice{block.lattice.origin}.after(fit.solve());
    }
    return block.lattice;
}

/// Each blob's block, or -1.
std::vector<int> findOwners(const SpotMap& map, const std::vector<FittedBlock>& blocks) {
    std::vector<int> owners(map.blobs().size(), -1);
    std::vector<double> nearest(owners.size(), 0.1);
    for (int i = 0; i < std::ssize(blocks); ++i)
        forEachOnLattice(map, blocks[i].grid, 0, [&](const Blob& blob, Point, double near) {
            const std::size_t index = &blob - map.blobs().data();
            if (near > nearest[index]) {
                nearest[index] = near;
                owners[index] = i;
            }
        });
    return owners;
}

/// A blob of another block counts for `shareIfTaken` of its weight.
void gatherEvidence(const SpotMap& map, std::vector<FittedBlock>& blocks, double shareIfTaken) {
    const std::vector<int> owners = findOwners(map, blocks);
    parallelFor(blocks.size(), [&](std::size_t i) {
        Evidence evidence(blocks[i].grid.spots);
        forEachOnLattice(
            map, blocks[i].grid, Evidence::margin, [&](const Blob& blob, Point site, double near) {
                const int owner = owners[&blob - map.blobs().data()];
                const double share = owner < 0 || owner == static_cast<int>(i) ? 1.0 : shareIfTaken;
                double& weight = evidence.at(roundToInt(site.y), roundToInt(site.x));
                weight = std::max(weight, share * blob.weight * std::min(1.0, 2 * near));
            });
        blocks[i].evidence = std::move(evidence);
    });
}

constexpr int shiftsPerAxis = 2 * Evidence::margin + 1;
using ShiftScores =
    std::array<double, static_cast<std::size_t>(shiftsPerAxis) * shiftsPerAxis>; // Log likelihoods.

Point shiftOf(std::size_t index) {
    const auto [row, column] = std::div(static_cast<int>(index), shiftsPerAxis);
    return {1.0 * (column - Evidence::margin), 1.0 * (row - Evidence::margin)};
}

/// A spot within the block is e^2.5 times as likely as one beside it. An edge line that should be
/// printed but is bare counts against the shift, though hardly for the last row: printing stops there.
ShiftScores scoreShifts(const BlockPlan& plan, const Evidence& evidence) {
    constexpr std::array bareEdgeCost{4.0, 4.0, 0.0, 3.0}; // Top, left, bottom, right.
    const auto [rows, columns] = plan.spots;
    ShiftScores scores{};
    for (std::size_t index = 0; index < scores.size(); ++index) {
        const int down = roundToInt(shiftOf(index).y), across = roundToInt(shiftOf(index).x);
        std::array<double, 4> seen{}, printed{};
        for (int row = 0; row < rows; ++row)
            for (int column = 0; column < columns; ++column) {
                const double weight = evidence.at(row + down, column + across);
                const double isPrinted = plan.printed[row * columns + column];
                scores[index] += 2.5 * weight * (0.6 + 0.4 * isPrinted);
                const std::array onEdge{row == 0, column == 0, row == rows - 1, column == columns - 1};
                for (std::size_t edge = 0; edge < onEdge.size(); ++edge)
                    if (onEdge[edge]) {
                        seen[edge] += weight;
                        printed[edge] += isPrinted;
                    }
            }
        for (std::size_t edge = 0; edge < seen.size(); ++edge)
            scores[index] -= printed[edge] > 0 ? bareEdgeCost[edge] * std::exp(-seen[edge]) : 0.0;
    }
    return scores;
}

struct Choice {
    Point shift;
    double probability;
};

Choice choose(const ShiftScores& scores) {
    const auto best = std::ranges::max_element(scores);
    double total = 0;
    for (const double score : scores)
        total += std::exp(score - *best);
    return {shiftOf(best - scores.begin()), 1 / total};
}

/// Where the other blocks say that each should lie, and how far blocks stray from that.
struct Expectation {
    std::vector<Point> origins;
    double sdSteps = 0.5;
};

Expectation expectOrigins(const std::vector<BlockPlan>& plans, const std::vector<FittedBlock>& blocks) {
    Expectation expected;
    Lattice warp;
    for (int pass = 0; pass < 5; ++pass) {
        AffineFit fit({}, 2000.0);
        for (std::size_t i = 0; i < plans.size(); ++i) {
            const Point origin = blocks[i].grid.lattice.origin;
            const double miss = (origin - warp.toPixels(plans[i].origin)).length();
            fit.add(plans[i].origin, origin, (blocks[i].grid.confidence + 0.01) / (1 + square(miss / 0.4)));
        }
        warp = fit.solve();
    }
    std::vector<double> misses;
    for (std::size_t i = 0; i < plans.size(); ++i) {
        expected.origins.push_back(warp.toPixels(plans[i].origin));
        misses.push_back((blocks[i].grid.lattice.origin - expected.origins[i]).length());
    }
    if (misses.size() >= 6)
        expected.sdSteps = std::max(0.2, median(misses));
    return expected;
}

/// Moves every block to its best shift. False if none moved.
bool shiftBlocks(const SpotMap& map, const std::vector<BlockPlan>& plans, std::vector<FittedBlock>& blocks) {
    gatherEvidence(map, blocks, 0.3);
    std::vector<ShiftScores> scores(blocks.size());
    parallelFor(blocks.size(), [&](std::size_t i) { scores[i] = scoreShifts(plans[i], blocks[i].evidence); });
    ShiftScores together{};
    for (const ShiftScores& own : scores)
        std::ranges::transform(together, own, together.begin(), std::plus());
    const Choice common = choose(together);
    const Expectation expected = expectOrigins(plans, blocks);

    bool moved = false;
    for (std::size_t i = 0; i < blocks.size(); ++i) {
        BlockGrid& grid = blocks[i].grid;
        // Student's t with four degrees of freedom: a bent pin is rare but can be far out.
        for (std::size_t index = 0; blocks.size() > 1 && index < scores[i].size(); ++index) {
            const Point miss = grid.lattice.toPixels(shiftOf(index) - common.shift) - expected.origins[i];
            scores[i][index] -= 3 * std::log1p(square(miss.length() / (2 * expected.sdSteps)));
        }
        const Choice own = choose(scores[i]);
        grid.confidence = std::min(own.probability, common.probability);
        if (own.shift != Point{}) {
            grid.lattice = fitLattice(map, grid.spots, grid.lattice.toPixels(own.shift));
            moved = true;
        }
    }
    return moved;
}

} // namespace

double Evidence::row(int row) const {
    const auto first = m_weights.begin() + static_cast<std::ptrdiff_t>(indexOf(row, 0));
    return std::accumulate(first, first + m_spots.columns, 0.0);
}

double Evidence::column(int column) const {
    double sum = 0;
    for (int row = 0; row < m_spots.rows; ++row)
        sum += at(row, column);
    return sum;
}

std::vector<FittedBlock> fitBlocks(const SpotMap& map, const std::vector<BlockPlan>& plans) {
    std::vector<FittedBlock> blocks;
    blocks.reserve(plans.size());
    for (const BlockPlan& plan : plans)
        blocks.push_back({{plan.spots, fitLattice(map, plan.spots, plan.origin)}, Evidence(plan.spots)});
    for (int round = 0; round < 8 && shiftBlocks(map, plans, blocks); ++round) {
    }
    gatherEvidence(map, blocks, 0.0);
    return blocks;
}

} // namespace spotcheck
