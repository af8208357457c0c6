#include "core/design/group_design.h"

#include "core/design/contrasts.h"

#include <map>
#include <set>

namespace spotcheck {
namespace {

using Kind = Contrast::Kind;

/// The group that is on every slide. Where two are and the comparison names neither, it is about their ratio.
int referenceOf(const Factors& factors, const Comparison& comparison) {
    const std::vector<int> common = factors.groupsOnEverySlide();
    if (common.size() == 2 && !comparison.namesDyeGroups())
        return impliedDenominator(factors, common[0], common[1]);
    return common.size() == 1 ? common.front() : Factor::blank;
}

void addRows(GroupDesign& design, const Factors& factors, const Comparison& comparison,
             const GroupOptions& options) {
    const int reference = referenceOf(factors, comparison);
    for (std::size_t array = 0; array < factors.arrays; ++array) {
        const bool isUnplaced = std::ranges::any_of(comparison.columns, [&](int column) {
            return column != Level::dyeGroups && factors.columns[column].valueOf[array] == Factor::blank;
        });
        if (isUnplaced || options.isEmpty[array])
            continue;
        if (!options.separateChannels)
            design.rows.push_back({array});
        const auto lastRow = [&] { return static_cast<int>(design.rows.size()) - 1; };
        if (!factors.areRatios()) {
            design.sides.push_back({lastRow(), array});
            continue;
        }
        for (const Dye dye : dyes) {
            if (options.separateChannels)
                design.rows.push_back({array, dye});
            const int group = factors.groupOf[array][dye];
            const double sign = dye == Dye::Cy5 || options.separateChannels ? 1 : -1;
            design.sides.push_back({lastRow(), array, dye, group, sign, group == reference});
        }
    }
}

bool isConstantInDyeGroups(const Factor& factor, std::span<const RowSide> sides) {
    std::map<int, int> valueOfGroup;
    return std::ranges::all_of(sides, [&](const RowSide& side) {
        const int value = factor.valueOf[side.array];
        return side.isReference || valueOfGroup.try_emplace(side.dyeGroup, value).first->second == value;
    });
}

/// A sheet may give each treatment and time a name of its own in the dyes. A comparison of times then takes
/// the means of those groups, unless some have no replicate or the user asks to adjust for the treatment.
bool keepsDyeGroups(const Factors& factors, const Comparison& comparison, const GroupOptions& options,
                    std::span<const RowSide> sides) {
    if (!factors.areRatios())
        return false;
    if (comparison.namesDyeGroups() || std::ranges::none_of(sides, &RowSide::isReference))
        return true;
    if (comparison.contrast.kind == Kind::Slope)
        return !isConstantInDyeGroups(factors.columns[comparison.columns.front()], sides);
    for (const std::string& name : options.adjusted)
        if (const auto column = factors.find(name);
            column && isConstantInDyeGroups(factors.columns[*column], sides))
            return false;
    std::map<int, int> slidesOf;
    for (const RowSide& side : sides)
        ++slidesOf[side.dyeGroup];
    return std::ranges::all_of(slidesOf, [](const auto& group) { return group.second > 1; });
}

/// What makes a side's group.
std::vector<Level> levelsOf(const RowSide& side, const Factors& factors, const Comparison& comparison,
                            bool withDyeGroup) {
    std::vector<Level> levels;
    if (withDyeGroup || side.isReference)
        levels.push_back({Level::dyeGroups, side.dyeGroup});
    for (const int column : comparison.columns)
        if (column != Level::dyeGroups && !side.isReference && comparison.contrast.kind != Kind::Slope)
            levels.push_back({column, factors.columns[column].valueOf[side.array]});
    return levels;
}

using GroupNumbers = std::map<std::vector<Level>, int>;

std::vector<double> coefficientsOf(std::span<const SignedMean> means, const GroupNumbers& groups,
                                   const Contrast& contrast) {
    std::vector<double> coefficients(groups.size());
    for (const auto& [set, sign] : means) {
        std::set<int> covered;
        for (std::vector<Level> part : set) {
            std::ranges::sort(part);
            bool isMet = false;
            for (const auto& [levels, number] : groups)
                if (std::ranges::includes(levels, part)) {
                    covered.insert(number);
                    isMet = true;
                }
            if (!isMet)
                throw Error(Message("the contrast {0} names a group that no array with values is in",
                                    contrast.text()));
        }
        for (const int number : covered)
            coefficients[number] += sign / static_cast<double>(covered.size());
    }
    constexpr double rounding = 1e-12;
    if (std::ranges::all_of(coefficients, [](double value) { return std::abs(value) < rounding; }))
        throw Error(Message("the contrast {0} has the same groups on both sides", contrast.text()));
    return coefficients;
}

/// The numbers are standardised, so that their unit cannot spoil the arithmetic.
void addSlope(GroupDesign& design, const Factor& factor) {
    const std::vector<double> numbers = factor.numbers();
    const double centre = mean(numbers);
    const double range = std::ranges::max(numbers) - std::ranges::min(numbers);
    if (range == 0)
        throw Error(Message("{0} has no two different values to compare", factor.column));
    const int level = design.groups.levels++;
    for (const RowSide& side : design.sides)
        if (!side.isReference)
            design.groups.entries.push_back(
                {side.row, level, side.sign * (numbers[factor.valueOf[side.array]] - centre) / range});
    design.differences.emplace_back(design.groups.levels).back() = 1 / range;
}

} // namespace

Term termOf(std::span<const RowSide> sides, const std::function<LevelKey(const RowSide&)>& keyOf) {
    std::map<LevelKey, int> levels;
    Term term;
    for (const RowSide& side : sides)
        if (const LevelKey key = keyOf(side); !key.empty()) {
            const int level = levels.try_emplace(key, levels.size()).first->second;
            term.entries.push_back({side.row, level, side.sign});
        }
    term.levels = static_cast<int>(levels.size());
    return term;
}

Term GroupDesign::dyeTerm() const {
    return termOf(sides, [](const RowSide& side) { return side.dye == Dye::Cy5 ? LevelKey{0} : LevelKey(); });
}

GroupDesign groupDesignOf(const Factors& factors, const Comparison& comparison, const GroupOptions& options) {
    GroupDesign design;
    addRows(design, factors, comparison, options);
    if (design.rows.empty())
        throw Error(Message("no array has values for the contrast {0}", comparison.contrast.text()));
    design.keepsDyeGroups = keepsDyeGroups(factors, comparison, options, design.sides);
    GroupNumbers groups;
    for (const RowSide& side : design.sides) {
        const std::vector<Level> levels = levelsOf(side, factors, comparison, design.keepsDyeGroups);
        design.groupOfSide.push_back(groups.try_emplace(levels, groups.size()).first->second);
        design.groups.entries.push_back({side.row, design.groupOfSide.back(), side.sign});
    }
    design.groups.levels = static_cast<int>(groups.size());
    for (const std::vector<SignedMean>& means : comparison.differences)
        design.differences.push_back(coefficientsOf(means, groups, comparison.contrast));
    if (comparison.contrast.kind == Kind::Slope)
        addSlope(design, factors.columns[comparison.columns.front()]);
    return design;
}

} // namespace spotcheck
