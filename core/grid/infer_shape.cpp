#include "core/grid/infer_shape.h"

#include "core/base/statistics.h"
#include "core/grid/line_evidence.h"

#include <numeric>

namespace spotcheck {
namespace {

/// The links that span a bin within a block.
double usualLinks(std::vector<double> profile) {
    constexpr double leastShareInBlock = 0.1; // Of the busiest bin.
    std::erase_if(profile, [least = leastShareInBlock * std::ranges::max(profile)](double value) {
        return value < least;
    });
    return median(profile);
}

/// What each bin gains by being inside a block: up to 0.8 where links are as many as usual, and a loss where
/// they are few. A dip between two busy stretches loses most, for a narrow gap is no more than that.
std::vector<double> gainsOf(const std::vector<double>& profile) {
    constexpr double fullShareOfUsual = 0.7;
    constexpr double costOfBin = 0.2;
    constexpr double dipShare = 0.4; // Of the busy stretches on both sides.
    constexpr double costOfDip = 2;
    constexpr double linksByChance = 4;  // So few can be missing by chance...
    constexpr double linksForTrust = 10; // ...and so many more cannot.
    std::vector<double> gains(profile.size());
    const double usual = fullShareOfUsual * usualLinks(profile);
    constexpr int reach = 4 * binsPerStep;
    for (int bin = 0; bin < std::ssize(profile); ++bin) {
        gains[bin] = std::min(profile[bin] / usual, 1.0) - costOfBin;
        if (bin < reach || bin + reach >= std::ssize(profile))
            continue;
        const auto at = profile.begin() + bin;
        const double around = std::min(*std::max_element(at - reach, at), *std::max_element(at, at + reach));
        const double trust = std::clamp((around - linksByChance) / linksForTrust, 0.0, 1.0);
        gains[bin] -= costOfDip * trust * std::max(0.0, 1 - profile[bin] / (dipShare * around + 1e-9));
    }
    return gains;
}

struct Division {
    int blocks = 0;
    int lines = 0;
    double gain = 0.0;
    int end = 0; // The bin after the last block.
};

/// The best blocks of one width, with any gaps, by dynamic programming.
Division divide(const std::vector<double>& cumulative, int width, double costOfBlock) {
    std::vector<Division> best(cumulative.size()); // Of the blocks that end by each bin.
    for (int end = width; end < std::ssize(best); ++end) {
        Division with = best[std::max(0, end - width - binsPerStep + 1)];
        with.gain += cumulative[end] - cumulative[end - width] - costOfBlock;
        ++with.blocks;
        with.end = end;
        best[end] = with.gain > best[end - 1].gain ? with : best[end - 1];
    }
    best.back().lines = width / binsPerStep + 1;
    return best.back();
}

/// The best evenly spaced blocks from about bin `first` to about bin `end`. Their gaps vouch for one another,
/// so each further block costs less than one placed freely.
Division divideEvenly(const std::vector<double>& cumulative, int first, int end, double costOfBlock) {
    constexpr int mostBlocks = 64;
    constexpr int widestGapSteps = 12;
    constexpr double costShareOfFurtherBlock = 0.3;
    Division best;
    const int last = static_cast<int>(cumulative.size()) - 1, slack = 2 * binsPerStep;
    for (int blocks = 2; blocks <= std::min(mostBlocks, (end - first) / (2 * binsPerStep)); ++blocks)
        for (int from = std::max(0, first - slack); from <= first + slack; ++from)
            for (int to = end - slack; to <= std::min(last, end + slack); ++to) {
                const int widest = (to - from + binsPerStep - 1) / blocks - binsPerStep + 1;
                for (int width = widest / binsPerStep * binsPerStep;
                     width > std::max(0, widest - widestGapSteps * binsPerStep); width -= binsPerStep) {
                    double gain = -costOfBlock * (2 + costShareOfFurtherBlock * (blocks - 2));
                    for (int block = 0; block < blocks; ++block) {
                        const int start =
                            from + (2 * block * (to - from - width) + blocks - 1) / (2 * (blocks - 1));
                        gain += cumulative[start + width] - cumulative[start];
                    }
                    if (gain > best.gain)
                        best = {blocks, width / binsPerStep + 1, gain};
                }
            }
    return best;
}

Division divideAxis(const AxisSurvey& survey) {
    constexpr double leastCostSteps = 0.1;
    constexpr double costTimesLinks = 1.2;
    constexpr double clearGainSteps = 0.75;
    if (std::ranges::max(survey.links) <= 0)
        return {1, 1};
    const std::vector<double> gains = gainsOf(survey.links);
    std::vector<double> cumulative(gains.size() + 1);
    std::partial_sum(gains.begin(), gains.end(), cumulative.begin() + 1);
    // Where links are few, chance leaves gaps too.
    const double costOfBlock =
        std::max(leastCostSteps, costTimesLinks / usualLinks(survey.links)) * binsPerStep;
    Division best;
    for (int width = binsPerStep; width < std::ssize(gains); width += binsPerStep)
        if (const Division division = divide(cumulative, width, costOfBlock); division.gain > best.gain)
            best = division;

    // The first block starts where gains first mount up.
    const auto bins = [&](auto found) { return static_cast<int>(found - cumulative.begin()); };
    const auto firstGain = std::ranges::find_if(cumulative, [&, lowest = 0.0](double sum) mutable {
        lowest = std::min(lowest, sum);
        return sum > lowest + clearGainSteps * binsPerStep;
    });
    if (best.blocks == 0 || firstGain == cumulative.end())
        return best;
    const Division even = divideEvenly(cumulative, bins(std::min_element(cumulative.begin(), firstGain)),
                                       best.end, costOfBlock);
    return even.gain > best.gain ? even : best;
}

/// A line that is bare in every block may be a gap between blocks, or lie outside them.
bool areAllLinesPrinted(std::span<const FittedBlock> blocks) {
    constexpr double leastShare = 0.3, leastShareOfLastRow = 0.05;
    constexpr double specks = 3; // What dirt may put on a bare line.
    const Shape size = blocks.front().grid.spots;
    const auto isPrinted = [&](int line, const Lines& lines, double share) {
        double on = 0, usual = 0;
        for (const FittedBlock& block : blocks) {
            on += (block.evidence.*lines.spotsIn)(line);
            usual += block.evidence.inside() / size.*lines.count;
        }
        return on > std::max(share * usual, std::min(usual / 2, specks));
    };
    for (int row = 0; row < size.rows; ++row)
        if (!isPrinted(row, rowLines, row == size.rows - 1 ? leastShareOfLastRow : leastShare))
            return false;
    for (int column = 0; column < size.columns; ++column)
        if (!isPrinted(column, columnLines, leastShare))
            return false;
    return true;
}

/// Blocks that go on where their neighbours stop, in step with them, are one block.
bool areApart(std::span<const FittedBlock> blocks, Shape arrangement) {
    constexpr double leastGapSteps = 0.15;
    const auto usualGap = [&](int ahead, Site next) {
        std::vector<double> gaps;
        for (int i = 0; i + ahead < std::ssize(blocks); ++i)
            if (next.row > 0 || (i + 1) % arrangement.columns != 0)
                gaps.push_back(
                    (blocks[i + ahead].grid.lattice.origin - blocks[i].grid.centreOf(next)).length());
        return gaps.empty() ? 1.0 : median(gaps);
    };
    const auto [rows, columns] = blocks.front().grid.spots;
    return std::min(usualGap(1, {0, columns}), usualGap(arrangement.columns, {rows, 0})) > leastGapSteps;
}

/// Two blocks that were taken for one seldom lie quite in step, so the spots jump where they meet.
bool hasAStep(const SpotMap& map, const BlockGrid& block) {
    constexpr int linesEachSide = 3;
    constexpr double leastStep = 0.15, leastSpots = 25;
    constexpr double ownSiteSteps = 0.49; // Any further, and it is nearer to a site outside.
    const auto stepsAlong = [&](int lines, int Site::* line) {
        std::vector<Point> misses(lines);
        std::vector<double> weights(lines);
        map.forEachNear(block.corners(1)[0], block.corners(1)[2], [&](const Blob& blob) {
            const Point place = block.lattice.toSite(blob.centre);
            const Site site = block.stagger.siteAt(place);
            if (!block.contains(blob.centre, ownSiteSteps) || site.*line < 0 || site.*line >= lines)
                return;
            misses[site.*line] = misses[site.*line] + blob.weight * (place - block.stagger.placeOf(site));
            weights[site.*line] += blob.weight;
        });
        const auto meanFrom = [&](int first) -> std::optional<Point> {
            const double weight = std::accumulate(&weights[first], &weights[first] + linesEachSide, 0.0);
            const Point sum = std::accumulate(&misses[first], &misses[first] + linesEachSide, Point());
            return weight < leastSpots ? std::nullopt : std::optional((1 / weight) * sum);
        };
        for (int seam = linesEachSide; seam + linesEachSide <= lines; ++seam)
            if (const auto before = meanFrom(seam - linesEachSide), after = meanFrom(seam);
                before && after && (*after - *before).length() > leastStep)
                return true;
        return false;
    };
    return stepsAlong(block.spots.rows, &Site::row) || stepsAlong(block.spots.columns, &Site::column);
}

} // namespace

std::optional<LayoutShape> guessShape(const Survey& survey) {
    const Division across = divideAxis(survey.across), down = divideAxis(survey.down);
    if (across.blocks == 0 || down.blocks == 0)
        return std::nullopt;
    return LayoutShape{{down.blocks, across.blocks}, {down.lines, across.lines}};
}

bool showsGapsClearly(const Survey& survey) {
    constexpr double leastLinks = 6; // With fewer, blanks make gaps by chance.
    return std::min(usualLinks(survey.across.links), usualLinks(survey.down.links)) >= leastLinks;
}

bool isClearlyBounded(const SpotMap& map, std::span<const FittedBlock> blocks, Shape arrangement) {
    // A small block with few spots could be of any size.
    constexpr int leastLinesOfLargeBlock = 7;
    constexpr double leastFillIfSmall = 0.6;
    constexpr double leastFillIfLarge = 0.2;
    const Shape size = blocks.front().grid.spots;
    const bool isSmall = std::min(size.rows, size.columns) < leastLinesOfLargeBlock;
    Moments fill;
    for (const FittedBlock& block : blocks)
        fill.add(block.evidence.inside() / block.grid.spots.count());
    if (fill.mean() <= (isSmall ? leastFillIfSmall : leastFillIfLarge))
        return false;
    if (!areAllLinesPrinted(blocks) || !areApart(blocks, arrangement))
        return false;
    const auto withSteps =
        std::ranges::count_if(blocks, [&](const FittedBlock& block) { return hasAStep(map, block.grid); });
    return 2 * withSteps < std::ssize(blocks);
}

Shape correctedSize(std::span<const FittedBlock> blocks) {
    constexpr double surelyPrintedShare = 0.35; // Of a usual line's spots.
    constexpr double allowanceForStrays = 1.3;
    constexpr double leastShareOfRow = 0.06; // The last row is often part-printed.
    constexpr double leastShareOfColumn = 0.15;
    const auto corrected = [&](const Lines& kind, double leastShare) {
        const int lines = blocks.front().grid.spots.*kind.count;
        // Block by block, since a block of the wrong size may have settled to either side.
        double usual = 0, beside = 0, barerEdge = 0, stray = 0;
        for (const FittedBlock& block : blocks) {
            const Evidence& evidence = block.evidence;
            const auto on = [&](int line) { return (evidence.*kind.spotsIn)(line); };
            usual += evidence.inside() / lines;
            beside += std::max(on(-1), on(lines));
            barerEdge += std::min(on(0), on(lines - 1));
            stray += std::max(on(-3), on(lines + 2)); // What dust and noise put on any line.
        }
        const double printed =
            std::min(surelyPrintedShare * usual, leastShare * usual + allowanceForStrays * stray + 1);
        if (beside > printed)
            return lines + 1;
        return lines > 1 && barerEdge < printed ? lines - 1 : lines;
    };
    return {corrected(rowLines, leastShareOfRow), corrected(columnLines, leastShareOfColumn)};
}

} // namespace spotcheck
