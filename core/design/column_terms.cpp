#include "core/design/column_terms.h"

#include "core/design/column_numbers.h"

#include <map>
#include <set>
#include <utility>

namespace spotcheck {
namespace {

using Form = ColumnTerm::Form;

/// As 1, 2, 3, or P4, P5, or A, B: a common start, and then numbers or letters with few gaps.
bool isNumbering(std::span<const std::string> values) {
    constexpr double mostSpanPerValue = 1.5;
    std::vector<double> numbers;
    std::set<std::string> stems;
    for (const std::string& value : values) {
        const std::size_t digits = value.find_last_not_of("0123456789") + 1;
        const std::size_t stem = digits < value.size() ? digits : value.size() - 1;
        stems.insert(lowerCase(value.substr(0, stem)));
        numbers.push_back(parseNumber(value.substr(stem)).value_or(lowerCase(value.back())));
    }
    const auto [least, most] = std::ranges::minmax(numbers);
    return stems.size() == 1 && most - least < mostSpanPerValue * static_cast<double>(values.size());
}

class TermMaker {
public:
    TermMaker(const Factors& factors, const GroupDesign& design)
        : m_factors(factors), m_design(design),
          m_hasReference(std::ranges::any_of(design.sides, &RowSide::isReference)) {}

    void addColumn(const Factor& factor) {
        if (factor.values.size() < 2)
            return;
        const auto valueOf = [&](const RowSide& side) { return factor.valueOf[side.array]; };
        for (const bool onSample : {true, false}) {
            if (onSample && !m_hasReference)
                continue;
            // A column may describe the sample, as a patient does, or the slide, as a day of labelling does.
            const auto isMoved = [&](const RowSide& side) {
                return onSample ? !side.isReference : side.dye != Dye::Cy3 || m_design.hasSeparateChannels();
            };
            if (!factor.namesTheArrays())
                add(factor, Form::Shift, [&](const RowSide& side) {
                    return isMoved(side) ? ownKey(valueOf(side), side, 0) : LevelKey();
                });
            if (canBeQuantity(factor.values, factor.column))
                addSlope(factor, isMoved);
        }
        if (couldNameUnits(factor))
            add(factor, Form::ByGroup, [&](const RowSide& side) {
                return side.isReference ? LevelKey() : ownKey(valueOf(side), side, groupOf(side));
            });
    }

    void addReplicates() {
        const Factor& factor = m_factors.replicates;
        const auto keyOf = [&](const RowSide& side) {
            LevelKey key = ownKey(factor.valueOf[side.array], side, groupOf(side));
            if (side.dye) // One label on slides of other pairs of groups means other samples.
                key.push_back(m_factors.groupOf[side.array][otherDye(*side.dye)]);
            return key;
        };
        const Term term = termOf(m_design.sides, keyOf);
        if (std::cmp_less(term.levels, m_design.sides.size()))
            m_terms.push_back({factor.column, Form::Replicates, term, factor.values.size(), true});
    }

    void addDyeSamples() {
        for (const Form form : {Form::Shift, Form::ByGroup}) {
            const Term term = termOf(m_design.sides, [&](const RowSide& side) {
                const int sample = m_factors.sampleOf[side.array][*side.dye];
                if (side.isReference && sample == Factor::blank)
                    return LevelKey();
                return ownKey(sample, side,
                              form == Form::ByGroup || sample == Factor::blank ? side.dyeGroup : 0);
            });
            if (form == Form::ByGroup &&
                term.levels == m_terms.back().term.levels) // No name is in two groups.
                continue;
            m_terms.push_back(
                {std::string(dyeSampleHeadings), form, term, static_cast<std::size_t>(term.levels), true});
        }
    }

    /// The names in the dyes, where the comparison goes by other columns alone.
    void addDyeGroups() {
        const Term term = termOf(m_design.sides, [](const RowSide& side) { return LevelKey{side.dyeGroup}; });
        if (term.levels > m_design.groups.levels)
            m_terms.push_back({std::string(dyeHeadings), Form::ByGroup, term, m_factors.groups.size()});
    }

    [[nodiscard]] std::vector<ColumnTerm> take() { return std::move(m_terms); }

private:
    [[nodiscard]] int groupOf(const RowSide& side) const {
        return m_design.groupOfSide[&side - m_design.sides.data()];
    }

    /// Whether values that cross the groups could be animals or donors. A sex or a time is none, however much
    /// the groups' difference depends on it.
    [[nodiscard]] bool couldNameUnits(const Factor& factor) const {
        constexpr std::size_t manyNames = 5;
        if (factor.namesTheArrays() || (factor.values.size() == 2 && !isRepeatedInEveryGroup(factor)))
            return false;
        const bool areNames = !canBeQuantity(factor.values, factor.column) &&
                              (m_design.isDirect() || factor.values.size() >= manyNames);
        return areNames || isNumbering(factor.values);
    }

    [[nodiscard]] bool isRepeatedInEveryGroup(const Factor& factor) const {
        std::map<int, std::array<int, 2>> counts;
        for (const RowSide& side : m_design.sides)
            if (const int value = factor.valueOf[side.array]; !side.isReference && value != Factor::blank)
                ++counts[groupOf(side)].at(value);
        const bool hasBlanks =
            std::ranges::count(factor.valueOf, Factor::blank) > 0; // Each is a further unit.
        return hasBlanks || std::ranges::all_of(
                                counts, [](const auto& group) { return std::ranges::min(group.second) > 1; });
    }

    /// An empty cell is shared with no other array.
    static LevelKey ownKey(int value, const RowSide& side, int group) {
        return value == Factor::blank ? LevelKey{value, group, static_cast<int>(side.array)}
                                      : LevelKey{value, group};
    }

    void add(const Factor& factor, Form form, const std::function<LevelKey(const RowSide&)>& keyOf) {
        m_terms.push_back({factor.column, form, termOf(m_design.sides, keyOf), factor.values.size()});
    }

    /// An empty cell counts as the mean.
    template <class Test>
    void addSlope(const Factor& factor, const Test& isMoved) {
        const std::vector<double> numbers = factor.numbers();
        Moments moments;
        for (const double number : numbers)
            moments.add(number - numbers.front());
        if (numbers.size() < 3 || !(moments.sd() > 0))
            return;
        Term term{.levels = 1};
        for (const RowSide& side : m_design.sides)
            if (const int value = factor.valueOf[side.array]; value != Factor::blank && isMoved(side)) {
                const double centred = numbers[value] - numbers.front() - moments.mean();
                term.entries.push_back({side.row, 0, side.sign * centred / moments.sd()});
            }
        m_terms.push_back({factor.column, Form::Slope, term, numbers.size()});
    }

    const Factors& m_factors;
    const GroupDesign& m_design;
    bool m_hasReference;
    std::vector<ColumnTerm> m_terms;
};

} // namespace

std::vector<ColumnTerm> columnTermsOf(const Factors& factors, const Comparison& comparison,
                                      const GroupDesign& design) {
    TermMaker maker(factors, design);
    maker.addReplicates();
    if (!factors.sampleOf.empty())
        maker.addDyeSamples();
    for (int column = 0; column < std::ssize(factors.columns); ++column)
        if (std::ranges::count(comparison.columns, column) == 0)
            maker.addColumn(factors.columns[column]);
    if (factors.replicates.column == replicateHeading)
        maker.addColumn(factors.replicates);
    if (factors.areRatios() && !design.keepsDyeGroups)
        maker.addDyeGroups();
    return maker.take();
}

ColumnTerm spotTermOf(const GroupDesign& design) {
    return {.form = Form::Spot, .term = termOf(design.sides, [](const RowSide& side) {
                                    return LevelKey{static_cast<int>(side.array)};
                                })};
}

} // namespace spotcheck
