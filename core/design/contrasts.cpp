#include "core/design/contrasts.h"

#include "core/design/spellings.h"

#include <numeric>

namespace spotcheck {
namespace {

bool isNamedLikeControl(std::string_view sample) {
    return isOneOf(sample, {"control", "ctrl", "wild type", "wild-type", "wild_type", "wildtype", "wt",
                            "normal", "untreated", "mock", "reference", "ref"});
}

bool isNamedLikeBaseline(std::string_view value) {
    return isNamedLikeControl(value) ||
           isOneOf(value, {"healthy", "placebo", "pre", "before", "baseline", "negative", "neg", "hc"});
}

bool isOnEverySlide(std::string_view sample, const Experiment& experiment) {
    return std::ranges::all_of(experiment, [&](const ArrayData& slide) {
        const PerDye<std::string>& own = slide.hybridisation.samples;
        return equalIgnoringCase(own.cy3, sample) || equalIgnoringCase(own.cy5, sample);
    });
}

Comparison ratioOfValues(const Factors& factors, int column, int numerator, int denominator) {
    return ratioOfSets(factors,
                       std::array{GroupSet{{{column, numerator}}}, GroupSet{{{column, denominator}}}});
}

/// Beside a common reference, a slip in one row would make a second group, and so a contrast.
void requireNoSlip(const Factors& factors, int first, int second) {
    const auto rowsOf = [&](int group) {
        std::vector<std::size_t> rows;
        for (std::size_t row = 0; row < factors.arrays; ++row)
            if (factors.groupOf[row].cy3 == group || factors.groupOf[row].cy5 == group)
                rows.push_back(row + 1);
        return rows;
    };
    if (rowsOf(first).size() > rowsOf(second).size())
        std::swap(first, second);
    const std::string &rare = factors.groups[first], &common = factors.groups[second];
    const bool looksAlike =
        differByOneLetter(rare, common) || rare.starts_with(common) || common.starts_with(rare);
    if (rowsOf(first).size() == 1 && rowsOf(second).size() > 1 && looksAlike &&
        rare.size() + common.size() > 2)
        throw Error(Message("{0} is only in row {1}, and may be a slip for {2}. Correct it, or give the "
                            "contrast to test, as A/B",
                            rare, rowsOf(first).front(), common));
}

Comparison impliedByDyes(const Factors& factors) {
    if (factors.groups.size() < 2)
        throw NothingToCompare(Message("the same sample is in every dye, so there is nothing to compare"));
    std::vector<int> groups(factors.groups.size());
    std::ranges::iota(groups, 0);
    if (groups.size() == 3)
        for (const int reference : factors.groupsOnEverySlide())
            std::erase(groups, reference);
    if (groups.size() != 2)
        throw Error(
            Message("the samples are {0}: give the contrast to test, as A/B", joined(factors.groups)));
    if (factors.groups.size() == 3)
        requireNoSlip(factors, groups[0], groups[1]);
    const int denominator = impliedDenominator(factors, groups[0], groups[1]);
    std::erase(groups, denominator);
    return ratioOfValues(factors, Level::dyeGroups, groups.front(), denominator);
}

/// That of the one column that has several values, if it has two.
Comparison impliedByColumns(const Factors& factors) {
    std::vector<int> groupings;
    for (int column = 0; column < std::ssize(factors.columns); ++column)
        if (const Factor& factor = factors.columns[column];
            factor.column != sampleHeading && factor.values.size() > 1 && !factor.namesTheArrays())
            groupings.push_back(column);
    if (groupings.empty())
        throw NothingToCompare(Message("the sheet has no column that puts the arrays in groups, so nothing "
                                       "is compared. The filter above-controls needs none"));
    const std::vector<std::string>& values = factors.columns[groupings.front()].values;
    if (groupings.size() > 1 || values.size() > 2)
        throw NothingToCompare(
            Message("nothing is compared until a contrast is chosen, as A/B, from {0}", factors.describe()));
    const auto baseline = baselineIn(factors, groupings.front());
    return ratioOfValues(factors, groupings.front(), 1 - baseline, baseline);
}

} // namespace

Comparison resolveComparison(const Factors& factors, std::string_view text) {
    if (!text.empty())
        return parseComparison(factors, text);
    return factors.areRatios() ? impliedByDyes(factors) : impliedByColumns(factors);
}

int baselineIn(const Factors& factors, int column) {
    const std::vector<std::string>& names = valuesIn(factors, column);
    std::vector<int> values(names.size());
    std::ranges::iota(values, 0);
    if (const std::vector<int> common = factors.groupsOnEverySlide();
        column == Level::dyeGroups && common.size() == 1)
        std::erase(values, common.front());
    const auto named =
        std::ranges::find_if(values, [&](int value) { return isNamedLikeBaseline(names[value]); });
    return named == values.end() ? values.front() : *named;
}

int impliedDenominator(const Factors& factors, int first, int second) {
    const bool onlySecond =
        isNamedLikeControl(factors.groups[second]) && !isNamedLikeControl(factors.groups[first]);
    return onlySecond ? second : first;
}

int orientation(const Hybridisation& hybridisation, const Contrast& contrast) {
    if (!contrast.columns.empty())
        return 0;
    const auto holds = [&](Dye numeratorDye) {
        return equalIgnoringCase(hybridisation.samples[numeratorDye], contrast.numerator) &&
               equalIgnoringCase(hybridisation.samples[otherDye(numeratorDye)], contrast.denominator);
    };
    return holds(Dye::Cy5) ? 1 : holds(Dye::Cy3) ? -1 : 0;
}

Direction directionOf(const Hybridisation& hybridisation, const Experiment& experiment,
                      const Contrast& contrast) {
    if (const int sign = orientation(hybridisation, contrast); sign != 0)
        return {contrast, sign};
    const auto& [cy3, cy5] = hybridisation.samples;
    if (isOnEverySlide(cy5, experiment) && !isOnEverySlide(cy3, experiment))
        return {{cy3, cy5}, -1};
    return {{cy5, cy3}, 1};
}

} // namespace spotcheck
