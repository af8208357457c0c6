#include "core/grid/block_fit.h"

#include "core/base/parallel.h"
#include "core/base/statistics.h"
#include "core/grid/affine_fit.h"
#include "core/grid/expected_origins.h"

#include <complex>
#include <numbers>
#include <numeric>

namespace spotcheck {
namespace {

/// Visits the blobs on a block's sites, or up to `margin` lines outside, as visit(blob, site, closeness).
template <class Visitor>
void forEachOnLattice(const SpotMap& map, const BlockGrid& block, int margin, const Visitor& visit) {
    const auto corners = block.corners(margin + 1.0);
    const Point slack{0.5, 0.5};
    map.forEachNear(corners[0] - slack, corners[2] + slack, [&](const Blob& blob) {
        const Point place = block.lattice.toSite(blob.centre);
        const Site site = block.stagger.siteAt(place);
        if (std::min(site.row, site.column) >= -margin && site.row < block.spots.rows + margin &&
            site.column < block.spots.columns + margin)
            visit(blob, site, closeness(place - block.stagger.placeOf(site)));
    });
}

/// Each blob's block, or -1.
std::vector<int> findOwners(const SpotMap& map, const std::vector<FittedBlock>& blocks) {
    constexpr double leastCloseness = 0.1; // About a quarter of a step from the site.
    std::vector<int> owners(map.blobs().size(), -1);
    std::vector<double> nearest(owners.size(), leastCloseness);
    for (int i = 0; i < std::ssize(blocks); ++i)
        forEachOnLattice(map, blocks[i].grid, 0, [&](const Blob& blob, Site, double near) {
            const std::size_t index = &blob - map.blobs().data();
            if (near > nearest[index]) {
                nearest[index] = near;
                owners[index] = i;
            }
        });
    return owners;
}

/// A blob seen from a block's lattice.
struct Sighting {
    Point place; // In steps from the block's first spot.
    double weight;
    double ownWeight;
};

/// A pin that slips prints a whole row to one side. The row is taken there if that covers clearly more.
void addRow(Evidence& evidence, int row, const std::vector<Sighting>& sightings, const BlockGrid& block) {
    constexpr std::array slipsSteps{0.0, 0.25, -0.25, 0.4, -0.4}; // Half a step is as near the next column.
    // Of its own weight, which a blob keeps with no neighbours to support it.
    constexpr double ownShareInLine = 0.5;
    constexpr double ownShareIfSlipped = 0.7; // More, since the rows beside it cannot.
    constexpr double costOfSlipSpots = 1;
    constexpr double costOfSlipPerColumn = 0.07; // Chance covers more of a longer row.
    const auto forEachSite = [&](double slip, const auto& visit) {
        for (const auto& [place, weight, ownWeight] : sightings) {
            const Point moved = place - Point{slip, 0};
            const Site site = block.stagger.siteAt(moved);
            if (site.row == row && site.column >= -Evidence::margin &&
                site.column < block.spots.columns + Evidence::margin)
                visit(site, std::max(weight, (slip == 0 ? ownShareInLine : ownShareIfSlipped) * ownWeight) *
                                std::min(1.0, 2 * closeness(moved - block.stagger.placeOf(site))));
        }
    };
    double bestSlip = 0, best = 0;
    for (const double slip : slipsSteps) {
        double covered = slip == 0 ? 0 : -costOfSlipSpots - costOfSlipPerColumn * block.spots.columns;
        forEachSite(slip, [&](Site, double weight) { covered += weight; });
        if (covered > best) {
            best = covered;
            bestSlip = slip;
        }
    }
    forEachSite(bestSlip,
                [&](Site site, double weight) { evidence.at(site) = std::max(evidence.at(site), weight); });
}

/// A blob of another block counts for `shareIfTaken` of its weight.
void gatherEvidence(const SpotMap& map, std::vector<FittedBlock>& blocks, double shareIfTaken) {
    const std::vector<int> owners = findOwners(map, blocks);
    parallelFor(blocks.size(), [&](std::size_t i) {
        const BlockGrid& grid = blocks[i].grid;
        std::map<int, std::vector<Sighting>> byRow;
        forEachOnLattice(map, grid, Evidence::margin, [&](const Blob& blob, Site site, double) {
            const int owner = owners[&blob - map.blobs().data()];
            const double share = owner < 0 || std::cmp_equal(owner, i) ? 1.0 : shareIfTaken;
            byRow[site.row].push_back(
                {grid.lattice.toSite(blob.centre), share * blob.weight, share * blob.ownWeight});
        });
        blocks[i].evidence = Evidence(grid.spots);
        for (const auto& [row, sightings] : byRow)
            addRow(blocks[i].evidence, row, sightings, grid);
    });
}

/// What an edge line that should be printed but is bare counts against a shift: top, left, bottom and right.
using EdgeCosts = std::array<double, 4>;
constexpr EdgeCosts usualCosts{4.0, 4.0, 0.0, 3.0}; // Printing stops in the last row.
/// For the whole array, where that habit cannot be told from a first row that is dark.
constexpr EdgeCosts evenCosts{5.0, 5.0, 5.0, 5.0};

struct Scores {
    ShiftScores usual, even, habit;
    std::array<bool, 4> isBare{}; // Each side, as the block lies.
};

/// A block's outermost printed row or column on one side. Where that is only part-printed, the next counts
/// too.
struct Edge {
    std::size_t side; // As in EdgeCosts.
    std::vector<Site> printed;
};

std::vector<Edge> edgesOf(const BlockPlan& plan) {
    const auto [rows, columns] = plan.spots;
    std::vector<Edge> edges;
    for (std::size_t side = 0; side < EdgeCosts().size(); ++side) {
        const bool isRow = side % 2 == 0, isFirst = side < 2;
        const int lines = isRow ? rows : columns, length = isRow ? columns : rows;
        for (int depth = 0; depth < std::min(lines, ShiftScores::reach); ++depth) {
            const int line = isFirst ? depth : lines - 1 - depth;
            Edge& edge = edges.emplace_back(Edge{side});
            for (int along = 0; along < length; ++along)
                if (const Site site = isRow ? Site{line, along} : Site{along, line};
                    plan.printed[site.row * columns + site.column] > 0)
                    edge.printed.push_back(site);
            if (2 * std::ssize(edge.printed) >= length)
                break;
        }
    }
    return edges;
}

/// Where a shift takes each site. On a staggered lattice that depends on whether its row and column are odd.
class SiteShift {
public:
    SiteShift(Stagger stagger, Site shift) {
        for (const Site site : {Site{0, 0}, Site{0, 1}, Site{1, 0}, Site{1, 1}}) {
            const Site moved = stagger.siteAt(stagger.placeOf(site) + stagger.placeOf(shift));
            m_steps[site.row][site.column] = {moved.row - site.row, moved.column - site.column};
        }
    }

    Site operator()(Site site) const {
        const Site step = m_steps[site.row & 1][site.column & 1];
        return {site.row + step.row, site.column + step.column};
    }

private:
    std::array<std::array<Site, 2>, 2> m_steps;
};

/// The sum over a block's sites of their worth times the evidence where a shift takes them.
double coveredAfter(const SiteShift& moved, Shape spots, std::span<const double> worth,
                    const Evidence& evidence) {
    double covered = 0;
    for (int row = 0; row < spots.rows; ++row)
        for (const int first : {0, 1}) { // Even and odd columns may move to different rows.
            const Site start = moved({row, first});
            double inRow = 0;
            for (int further = 0; first + further < spots.columns; further += 2)
                inRow += worth[row * spots.columns + first + further] *
                         evidence.at({start.row, start.column + further});
            covered += inRow;
        }
    return covered;
}

/// A spot within the block is e^2.5 times as likely as one beside it.
Scores scoreShifts(const BlockPlan& plan, const Evidence& evidence) {
    constexpr double logOddsOfSpot = 2.5, shareIfUnprinted = 0.6;
    constexpr double fewSpots = 3.0; // A line that should show fewer may be bare by chance.
    std::vector<double> worth = plan.printed;
    for (double& own : worth)
        own = std::lerp(shareIfUnprinted, 1.0, own);
    const std::vector<Edge> edges = edgesOf(plan);
    const double fill =
        evidence.inside() / (std::accumulate(plan.printed.begin(), plan.printed.end(), 0.0) + 1);
    Scores scores;
    for (const Site shift : ShiftScores::shifts()) {
        const SiteShift moved(plan.stagger, shift);
        const double covered = coveredAfter(moved, plan.spots, worth, evidence);
        scores.usual[shift] = scores.even[shift] = logOddsOfSpot * covered;

        for (const auto& [side, printed] : edges) {
            double seen = 0;
            for (const Site site : printed)
                seen += evidence.at(moved(site));
            const double expected = fill * static_cast<double>(printed.size()) + 1e-9;
            const double bareness =
                std::max(0.0, 1 - 2 * seen / expected) * std::min(1.0, expected / fewSpots);
            if (shift == Site{} && bareness > 0.5)
                scores.isBare[side] = true;
            scores.usual[shift] -= usualCosts[side] * bareness;
            scores.even[shift] -= evenCosts[side] * bareness;
            scores.habit[shift] -=
                side < 2 ? std::max(0.0, 1 - seen / expected) * std::min(1.0, expected / fewSpots) : 0.0;
        }
    }
    return scores;
}

/// Least squares through the blobs that lie near the block's sites.
Lattice refinedLattice(const SpotMap& map, BlockGrid block) {
    constexpr int passes = 4;
    constexpr double stiffness = 40; // Holds the steps of a block with few spots to those of the map.
    for (int pass = 0; pass < passes; ++pass) {
        AffineFit fit({}, stiffness);
        forEachOnLattice(map, block, 0, [&](const Blob& blob, Site site, double near) {
            fit.add(block.stagger.placeOf(site), blob.centre - block.lattice.origin, blob.weight * near);
        });
        block.lattice = Lattice{block.lattice.origin}.after(fit.solve());
    }
    return block.lattice;
}

/// The lines by which two blocks on the map lie over each other, the fewer way.
double overlapOf(const BlockGrid& block, Point moved, const BlockGrid& other) {
    const Point apart = block.lattice.origin + moved - other.lattice.origin;
    return std::min({block.spots.columns + apart.x, other.spots.columns - apart.x, block.spots.rows + apart.y,
                     other.spots.rows - apart.y});
}

/// What the other blocks say of shifting one, if they all make the `common` shift. It is Student's t with
/// four degrees of freedom, for a bent pin is rare but can be far out. No block may move onto another.
ShiftScores inLineWithOthers(const std::vector<BlockGrid>& blocks, std::size_t index,
                             const ExpectedOrigins& expected, Point common) {
    constexpr double mostOverlapLines = 1.3, excluded = -1000;
    const BlockGrid& block = blocks[index];
    ShiftScores scores;
    for (const Site shift : ShiftScores::shifts()) {
        const Point miss =
            block.lattice.toPixels(block.stagger.placeOf(shift) - common) - expected.origins[index];
        scores[shift] = -3 * std::log1p(square(miss.length() / (2 * expected.sdSteps)));
    }
    for (const BlockGrid& other : blocks) {
        const double now = overlapOf(block, {}, other);
        if (&other == &block || now < -2 * ShiftScores::reach)
            continue;
        for (const Site shift : ShiftScores::shifts())
            if (overlapOf(block, block.stagger.placeOf(shift) - common, other) >
                std::max(now, mostOverlapLines))
                scores[shift] = excluded;
    }
    return scores;
}

/// Whether most blocks have a bare row or column, and some have put it first and others last.
bool disagreeOnABareLine(const std::vector<Scores>& scores) {
    const auto countBare = [&](std::size_t side) {
        return std::ranges::count_if(
            scores, [&](const Scores& own) { return own.isBare[side] && !own.isBare[(side + 2) % 4]; });
    };
    return std::ranges::any_of(std::array<std::size_t, 2>{0, 1}, [&](std::size_t side) {
        const auto first = countBare(side), last = countBare(side + 2);
        return std::min(first, last) > 0 && 5 * (first + last) > 3 * std::ssize(scores);
    });
}

/// Moves every block to its best shift. False if none moved.
bool shiftBlocks(const SpotMap& map, const std::vector<BlockPlan>& plans, std::vector<FittedBlock>& blocks) {
    constexpr double shareOfOthersBlobs = 0.3; // That block may be the one that is off.
    constexpr double faintFill = 0.6;          // Of a block's positions, those that show a spot.
    constexpr double mostStraySteps = 0.3;
    constexpr double specksInAnyBlock = 0.5;
    constexpr double specksPerPosition = 0.01;
    gatherEvidence(map, blocks, shareOfOthersBlobs);
    std::vector<Scores> scores(blocks.size());
    parallelFor(blocks.size(), [&](std::size_t i) { scores[i] = scoreShifts(plans[i], blocks[i].evidence); });
    ShiftScores together;
    for (const Scores& own : scores)
        together += own.usual;
    const Point common = plans.front().stagger.placeOf(together.best());
    const ExpectedOrigins expected = expectOrigins(plans, blocks);

    std::vector<double> fills;
    fills.reserve(blocks.size());
    for (const FittedBlock& block : blocks)
        fills.push_back(block.evidence.inside() / block.grid.spots.count());
    constexpr double guessed = 0.5, bareShare = 0.15;
    const double fullFill = quantileInPlace(fills, 0.75);
    const bool isSplit = disagreeOnABareLine(scores);
    // A bare block among full ones is suspect. Among faint ones it is only fainter.
    const bool vouchedFor = expected.isRigid() && quantileInPlace(fills, 0.25) < faintFill;

    std::vector<BlockGrid> before(blocks.size());
    std::ranges::transform(blocks, before.begin(), &FittedBlock::grid);
    bool moved = false;
    for (std::size_t i = 0; i < blocks.size(); ++i) {
        FittedBlock& block = blocks[i];
        BlockGrid& grid = block.grid;
        block.score = scores[i].even[{}];
        block.bySpots = scores[i].even;
        block.habit = scores[i].habit;
        block.byOthers = blocks.size() > 1 ? inLineWithOthers(before, i, expected, common) : ShiftScores();
        ShiftScores choice = scores[i].usual;
        choice *= worthOfOneBlock;
        choice += block.byOthers;
        const Site best = choice.best();
        const double inside = block.evidence.inside();
        const double somethingToGoBy =
            inside < bareShare * fullFill * grid.spots.count()
                ? guessed
                : 1 - std::exp(-inside / (specksInAnyBlock + specksPerPosition * grid.spots.count()));
        block.ceiling = std::min(vouchedFor ? 1.0 : somethingToGoBy, isSplit ? guessed : 1.0);
        grid.confidence = std::min(choice.probabilityOf(best), block.ceiling);
        const Lattice shifted{grid.lattice.toPixels(grid.stagger.placeOf(best))};
        const Point expectedOrigin = expected.origins[i] + common;
        const bool followsDirt = vouchedFor && (shifted.origin - expectedOrigin).length() > mostStraySteps &&
                                 block.evidence.inside() < faintFill * grid.spots.count();
        if (followsDirt) {
            grid.lattice = {expectedOrigin};
            grid.lattice = refinedLattice(map, grid);
            moved = true;
        } else if (best != Site{}) {
            grid.lattice = shifted;
            grid.lattice = fitLattice(map, grid);
            moved = true;
            for (ShiftScores* own : {&block.bySpots, &block.byOthers, &block.habit})
                *own = own->from(best);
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
        sum += at({row, column});
    return sum;
}

double Evidence::inside() const {
    double sum = 0;
    for (int line = 0; line < m_spots.rows; ++line)
        sum += row(line);
    return sum;
}

Lattice fitLattice(const SpotMap& map, BlockGrid block) {
    // The mean phase along each axis, starting with one that is not staggered.
    constexpr double turn = 2 * std::numbers::pi;
    for (const auto axis :
         block.stagger.oddRows != 0 ? std::array{&Point::y, &Point::x} : std::array{&Point::x, &Point::y}) {
        std::complex<double> phase;
        forEachOnLattice(map, block, 0, [&](const Blob& blob, Site site, double) {
            phase += std::polar(blob.weight, turn * (blob.centre - block.centreOf(site)).*axis);
        });
        block.lattice.origin.*axis += std::arg(phase) / turn;
    }
    return refinedLattice(map, block);
}

ShiftScores weighBlock(const SpotMap& map, const BlockPlan& plan, const BlockGrid& block) {
    std::vector<FittedBlock> blocks{{block, Evidence(block.spots)}};
    gatherEvidence(map, blocks, 0.0);
    return scoreShifts(plan, blocks.front().evidence).even;
}

std::vector<FittedBlock> fitBlocks(const SpotMap& map, const std::vector<BlockPlan>& plans) {
    constexpr int mostRounds = 8;
    constexpr double mostOverlapLines = 0.7;
    std::vector<FittedBlock> blocks;
    blocks.reserve(plans.size());
    for (const BlockPlan& plan : plans) {
        BlockGrid grid{plan.spots, {plan.origin}, 1.0, plan.stagger};
        grid.lattice = fitLattice(map, grid);
        blocks.push_back({grid, Evidence(plan.spots)});
    }
    for (int round = 0; round < mostRounds; ++round)
        if (!shiftBlocks(map, plans, blocks))
            break;
    gatherEvidence(map, blocks, 0.0);
    const auto overlapsAnother = [&](const FittedBlock& block) {
        return std::ranges::any_of(blocks, [&](const FittedBlock& other) {
            return &other != &block && overlapOf(block.grid, {}, other.grid) > mostOverlapLines;
        });
    };
    if (std::ranges::any_of(blocks, overlapsAnother)) // Then the blocks around them may be out by as much.
        for (FittedBlock& block : blocks)
            block.ceiling = block.grid.confidence = 0;
    return blocks;
}

} // namespace spotcheck
