#include "core/grid/infer_shape.h"

#include "core/base/statistics.h"

#include <numeric>

namespace spotcheck {
namespace {

/// The links that span a bin within a block.
double usualLinks(std::vector<double> profile) {
    std::erase_if(profile, [least = 0.1 * std::ranges::max(profile)](double value) { return value < least; });
    return median(profile);
}

/// What each bin gains by being inside a block: up to 0.8 where links are as many as usual, and a loss where
/// they are few. A dip between two busy stretches loses most, for a narrow gap is no more than that.
std::vector<double> gainsOf(const std::vector<double>& profile) {
    std::vector<double> gains(profile.size());
    const double usual = 0.7 * usualLinks(profile);
    constexpr int reach = 4 * binsPerStep;
    for (int bin = 0; bin < std::ssize(profile); ++bin) {
        gains[bin] = std::min(profile[bin] / usual, 1.0) - 0.2;
        if (bin < reach || bin + reach >= std::ssize(profile))
            continue;
        const auto at = profile.begin() + bin;
        const double around = std::min(*std::max_element(at - reach, at), *std::max_element(at, at + reach));
        const double trust = std::clamp(around / 10 - 0.4, 0.0, 1.0); // A few links can be missing by chance.
        gains[bin] -= 2 * trust * std::max(0.0, 1 - profile[bin] / (0.4 * around + 1e-9));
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
    Division best;
    const int last = static_cast<int>(cumulative.size()) - 1, slack = 2 * binsPerStep;
    for (int blocks = 2; blocks <= std::min(64, (end - first) / (2 * binsPerStep)); ++blocks)
        for (int from = std::max(0, first - slack); from <= first + slack; ++from)
            for (int to = end - slack; to <= std::min(last, end + slack); ++to) {
                const int widest = (to - from + binsPerStep - 1) / blocks - binsPerStep + 1;
                for (int width = widest / binsPerStep * binsPerStep;
                     width > std::max(0, widest - 12 * binsPerStep); width -= binsPerStep) {
                    double gain = -costOfBlock * (2 + 0.3 * (blocks - 2));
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
    if (std::ranges::max(survey.links) <= 0)
        return {1, 1};
    const std::vector<double> gains = gainsOf(survey.links);
    std::vector<double> cumulative(gains.size() + 1);
    std::partial_sum(gains.begin(), gains.end(), cumulative.begin() + 1);
    // Where links are few, chance leaves gaps too.
    const double costOfBlock = std::max(0.1, 1.2 / usualLinks(survey.links)) * binsPerStep;
    Division best;
    for (int width = binsPerStep; width < std::ssize(gains); width += binsPerStep)
        if (const Division division = divide(cumulative, width, costOfBlock); division.gain > best.gain)
            best = division;

    // The first block starts where gains first mount up.
    const auto bins = [&](auto found) { return static_cast<int>(found - cumulative.begin()); };
    const auto firstGain = std::ranges::find_if(cumulative, [&, lowest = 0.0](double sum) mutable {
        lowest = std::min(lowest, sum);
        return sum > lowest + 0.75 * binsPerStep;
    });
    if (best.blocks == 0 || firstGain == cumulative.end())
        return best;
    const Division even = divideEvenly(cumulative, bins(std::min_element(cumulative.begin(), firstGain)),
                                       best.end, costOfBlock);
    return even.gain > best.gain ? even : best;
}

} // namespace

std::optional<LayoutShape> guessShape(const Survey& survey) {
    const Division across = divideAxis(survey.across), down = divideAxis(survey.down);
    if (across.blocks == 0 || down.blocks == 0)
        return std::nullopt;
    return LayoutShape{{down.blocks, across.blocks}, {down.lines, across.lines}};
}

bool showsGapsClearly(const Survey& survey) {
    return std::min(usualLinks(survey.across.links), usualLinks(survey.down.links)) >= 6;
}

Shape correctedSize(std::span<const FittedBlock> blocks) {
    const auto corrected = [&](int lines, double (Evidence::*along)(int) const, double leastShare) {
        // Block by block, since a block of the wrong size may have settled to either side.
        double usual = 0, beside = 0, barerEdge = 0, stray = 0;
        for (const auto& [grid, evidence, score] : blocks) {
            const auto on = [&, &own = evidence](int line) { return (own.*along)(line); };
            usual += evidence.inside() / lines;
            beside += std::max(on(-1), on(lines));
            barerEdge += std::min(on(0), on(lines - 1));
            stray += std::max(on(-3), on(lines + 2)); // What dust and noise put on any line.
        }
        const double printed = std::min(0.35 * usual, leastShare * usual + 1.3 * stray + 1);
        if (beside > printed)
            return lines + 1;
        return lines > 1 && barerEdge < printed ? lines - 1 : lines;
    };
    // The last row is often part-printed.
    const Shape size = blocks.front().grid.spots;
    return {corrected(size.rows, &Evidence::row, 0.06), corrected(size.columns, &Evidence::column, 0.15)};
}

} // namespace spotcheck
