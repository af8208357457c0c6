#include "core/grid/line_evidence.h"

#include "core/base/statistics.h"

#include <algorithm>

namespace spotcheck {
namespace {

/// One row or column of blocks.
struct Rank {
    std::vector<std::size_t> members;
    Moments place;      // Of their origins, in steps.
    Moments givenPlace; // The same by the layout, if it says.
    int lines = 0;
};

std::vector<Rank> ranksAlong(std::span<const BlockPlan> plans, std::span<const FittedBlock> blocks,
                             const Lines& lines) {
    std::vector<Rank> found;
    for (std::size_t i = 0; i < plans.size(); ++i) {
        const auto number = static_cast<std::size_t>(plans[i].rank.*lines.number);
        found.resize(std::max(found.size(), number + 1));
        Rank& rank = found[number];
        rank.members.push_back(i);
        rank.place.add(blocks[i].grid.lattice.origin.*lines.across);
        rank.lines = std::max(rank.lines, plans[i].spots.*lines.count);
        if (plans[i].givenOrigin)
            rank.givenPlace.add(*plans[i].givenOrigin.*lines.across);
    }
    return found;
}

/// Whether they lie as far apart as the layout says, or with equal gaps.
bool areSpacedAsExpected(std::span<const Rank> found) {
    constexpr double toleranceSteps = 0.6; // Nearer to one line than to none.
    std::vector<double> gapsSteps;
    bool followLayout = true;
    for (std::size_t i = 1; i < found.size(); ++i) {
        const double apart = found[i].place.mean() - found[i - 1].place.mean();
        const double givenApart = found[i].givenPlace.mean() - found[i - 1].givenPlace.mean();
        gapsSteps.push_back(apart - found[i - 1].lines);
        followLayout = followLayout && std::abs(apart - givenApart) < toleranceSteps;
    }
    if (followLayout)
        return true;
    const auto [narrowest, widest] = std::ranges::minmax(gapsSteps);
    return gapsSteps.size() > 1 && widest - narrowest < toleranceSteps;
}

} // namespace

double worthOfLine(std::span<const FittedBlock> blocks, const Lines& lines) {
    // 1 / worth is about the SD, in log odds, of what a bare line shows by chance.
    constexpr double leastChance = 1.7;
    constexpr double chancePerRootSite = 0.25;
    constexpr double chancePerRootSpeck = 1.5;
    std::vector<double> before(Evidence::margin - 1);
    std::vector<double> after(before.size());
    double sites = 0;
    for (const FittedBlock& block : blocks) {
        const int count = block.grid.spots.*lines.count;
        sites += 1.0 * block.grid.spots.count() / count;
        for (int i = 0; i < std::ssize(before); ++i) {
            before[i] += (block.evidence.*lines.spotsIn)(-2 - i);
            after[i] += (block.evidence.*lines.spotsIn)(count + 1 + i);
        }
    }
    const double specks = std::max(median(before), median(after));
    return 1 / (leastChance + chancePerRootSite * std::sqrt(sites) + chancePerRootSpeck * std::sqrt(specks));
}

void doubtUnevenRanks(std::span<const BlockPlan> plans, std::span<const FittedBlock> blocks,
                      const Lines& lines, std::span<Placement::Doubt> doubts) {
    constexpr double logOddsOfLoneMove = -1.5; // Ranks are printed alike, so they mostly err alike.
    const std::vector<Rank> found = ranksAlong(plans, blocks, lines);
    if (areSpacedAsExpected(found))
        return;
    for (const Rank& rank : found) {
        std::vector<FittedBlock> members;
        ShiftScores together;
        for (const std::size_t block : rank.members) {
            members.push_back(blocks[block]);
            together += doubts[block].bySpots;
        }
        together *= worthOfLine(members, lines) / worthOfOneBlock;
        for (const int direction : {-1, 1}) {
            Site shift;
            shift.*lines.number = direction;
            const double ofRank = together[shift] - together[{}] + logOddsOfLoneMove;
            for (const std::size_t block : rank.members) {
                Placement::Doubt& doubt = doubts[block];
                const ShiftScores alone = doubt.alone();
                const double ofBlock = alone[shift] - alone[{}];
                doubt.byOthers[shift] += std::max(0.0, std::min(ofRank, 0.0) - ofBlock);
            }
        }
    }
}

} // namespace spotcheck
