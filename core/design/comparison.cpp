#include "core/design/comparison.h"

#include "core/design/column_numbers.h"

#include <numeric>
#include <set>

namespace spotcheck {
namespace {

using Kind = Contrast::Kind;

constexpr std::string_view dyeGroupsHeading = "Cy5";

/// The text after the prefix, if it has it in any letter case.
std::optional<std::string_view> after(std::string_view prefix, std::string_view text) {
    if (!equalIgnoringCase(text.substr(0, prefix.size()), prefix))
        return std::nullopt;
    return trimmed(text.substr(prefix.size()));
}

/// What a name could mean.
using Meanings = std::vector<Level>;

Meanings meaningsOf(const Factors& factors, std::string_view name) {
    Meanings meanings;
    for (int column = Level::dyeGroups; column < std::ssize(factors.columns); ++column) {
        const std::string_view bare = after(headingOf(factors, column) + "=", name).value_or(name);
        const std::vector<std::string>& values = valuesIn(factors, column);
        for (int value = 0; value < std::ssize(values); ++value)
            if (isOneOf(values[value], {name, bare}))
                meanings.push_back({column, value});
    }
    return meanings;
}

std::optional<std::string_view> insideBrackets(std::string_view text) {
    if (text.size() < 2 || text.front() != '(' || text.back() != ')')
        return std::nullopt;
    return trimmed(text.substr(1, text.size() - 2));
}

/// A name may hold any of the signs, as "+/+" does, so every way to split a text is tried, the whole first.
/// What cannot be read gives an empty list.
class Parser {
public:
    using Part = std::vector<Meanings>;
    using Set = std::vector<Part>;
    using Sets = std::vector<Set>;

    explicit Parser(const Factors& factors) : m_factors(factors) {}

    [[nodiscard]] Sets contrast(std::string_view text) const {
        const Sets two = ratio(text);
        return two.empty() ? split(text, '/', &Parser::bracketedRatio, &Parser::bracketedRatio) : two;
    }

private:
    template <class List>
    using Rule = List (Parser::*)(std::string_view) const;

    template <class List>
    [[nodiscard]] List split(std::string_view text, char sign, Rule<List> left, Rule<List> right) const {
        for (std::size_t at = text.find(sign); at != std::string_view::npos; at = text.find(sign, at + 1)) {
            List list = (this->*left)(trimmed(text.substr(0, at)));
            const List rest = list.empty() ? List() : (this->*right)(trimmed(text.substr(at + 1)));
            list.insert(list.end(), rest.begin(), rest.end());
            if (!rest.empty())
                return list;
        }
        return {};
    }

    [[nodiscard]] Part name(std::string_view text) const {
        const Meanings meanings = meaningsOf(m_factors, text);
        return meanings.empty() ? Part() : Part{meanings};
    }
    [[nodiscard]] Part part(std::string_view text) const {
        const Part whole = name(text);
        return whole.empty() ? split(text, ':', &Parser::name, &Parser::part) : whole;
    }
    [[nodiscard]] Set onePart(std::string_view text) const {
        const Part only = part(text);
        return only.empty() ? Set() : Set{only};
    }
    [[nodiscard]] Set sum(std::string_view text) const {
        const Set whole = onePart(text);
        return whole.empty() ? split(text, '+', &Parser::onePart, &Parser::sum) : whole;
    }
    [[nodiscard]] Sets side(std::string_view text) const {
        Set set = sum(text);
        if (const auto inside = insideBrackets(text); inside && set.empty())
            set = sum(*inside);
        return set.empty() ? Sets() : Sets{set};
    }
    [[nodiscard]] Sets bracketedRatio(std::string_view text) const {
        return split(insideBrackets(text).value_or(""), '/', &Parser::side, &Parser::side);
    }
    [[nodiscard]] Sets ratio(std::string_view text) const {
        const Sets bare = split(text, '/', &Parser::side, &Parser::side);
        return bare.empty() ? bracketedRatio(text) : bare;
    }

    const Factors& m_factors;
};

/// A name that is in several columns is taken from one that the other names leave no doubt about, or else
/// from the groups in the dyes.
Level settle(const Factors& factors, const Parser::Part& part, std::size_t index,
             const std::set<int>& certain, std::string_view text) {
    Meanings meanings = part[index];
    const auto narrowTo = [&](const auto& test) {
        if (std::ranges::any_of(meanings, test))
            std::erase_if(meanings, std::not_fn(test));
    };
    narrowTo([&](Level level) {
        return std::ranges::none_of(part, [&](const Meanings& other) {
            return other.size() == 1 && other[0].column == level.column;
        });
    });
    narrowTo([&](Level level) { return certain.contains(level.column); });
    narrowTo([](Level level) { return level.column == Level::dyeGroups; });
    if (meanings.size() == 1)
        return meanings.front();
    const std::string& name = valuesIn(factors, meanings[0].column)[meanings[0].value];
    const std::string first = headingOf(factors, meanings[0].column);
    throw Error(Message("in the contrast {0}, {1} fits both {2} and {3}: give it as {4}", text, name, first,
                        headingOf(factors, meanings[1].column), first + "=" + name));
}

std::vector<GroupSet> settleAll(const Factors& factors, const Parser::Sets& sets, std::string_view text) {
    std::set<int> certain;
    for (const Parser::Set& set : sets)
        for (const Parser::Part& part : set)
            for (const Meanings& meanings : part)
                if (meanings.size() == 1)
                    certain.insert(meanings.front().column);
    std::vector<GroupSet> settled;
    for (const Parser::Set& set : sets) {
        GroupSet& groups = settled.emplace_back();
        for (const Parser::Part& part : set) {
            std::vector<Level>& levels = groups.emplace_back();
            for (std::size_t index = 0; index < part.size(); ++index)
                levels.push_back(settle(factors, part, index, certain, text));
        }
    }
    return settled;
}

enum class Headings { None, WhereShared, All };

std::string textOf(const Factors& factors, const GroupSet& set, Headings headings) {
    std::string text;
    for (const std::vector<Level>& part : set)
        for (bool isFirst = true; const auto [column, value] : part) {
            const std::string& name = valuesIn(factors, column)[value];
            text += text.empty() ? "" : isFirst ? "+" : ":";
            if (headings == Headings::All ||
                (headings == Headings::WhereShared && meaningsOf(factors, name).size() > 1))
                text += headingOf(factors, column) + "=";
            text += name;
            isFirst = false;
        }
    return set.size() > 1 ? "(" + text + ")" : text;
}

/// With no more headings than it needs to be read back as the same sets.
Contrast plainestContrast(const Factors& factors, std::span<const GroupSet> sets) {
    Contrast contrast;
    for (const Headings headings : {Headings::None, Headings::WhereShared, Headings::All}) {
        const auto side = [&](std::size_t index) { return textOf(factors, sets[index], headings); };
        const auto ratio = [&](std::size_t first) { return "(" + side(first) + "/" + side(first + 1) + ")"; };
        contrast = sets.size() == 2 ? Contrast{side(0), side(1)} : Contrast{ratio(0), ratio(2)};
        try {
            const std::string text = contrast.text();
            if (std::ranges::equal(settleAll(factors, Parser(factors).contrast(text), text), sets))
                break;
        } catch (const Error&) {
            continue; // It could mean other columns too.
        }
    }
    return contrast;
}

Comparison slopeOn(const Factors& factors, int column) {
    const std::string heading = headingOf(factors, column);
    const std::vector<std::string>& values = valuesIn(factors, column);
    if (const auto doubt = doubtAboutNumbers(values, heading))
        throw Error(*doubt);
    if (column == Level::dyeGroups || factors.columns[column].numbers().empty()) {
        const auto word = std::ranges::find_if_not(
            values, [](const std::string& value) { return numberInCell(value).has_value(); });
        if (word != values.end())
            throw Error(Message("{0} gives no slope, since \"{1}\" in it is not a number", heading, *word));
        throw Error(Message("{0} does not hold numbers, so it gives no slope", heading));
    }
    return {{.columns = {heading}, .kind = Kind::Slope}, {column}};
}

/// In A to B and B to C, B is on every slide but is no reference: it alone changes dye.
bool isLinkInChain(const Factors& factors, int group) {
    PerDye<std::set<int>> inDye;
    for (const PerDye<int>& slide : factors.groupOf)
        for (const Dye dye : dyes)
            inDye[dye].insert(slide[dye]);
    std::vector<int> inBoth;
    std::ranges::set_intersection(inDye.cy3, inDye.cy5, std::back_inserter(inBoth));
    return inBoth == std::vector{group};
}

/// Each value against the first.
Comparison anyOf(const Factors& factors, int column) {
    std::vector<int> order(valuesIn(factors, column).size());
    std::ranges::iota(order, 0);
    if (column == Level::dyeGroups) {
        if (const std::vector<int> common = factors.groupsOnEverySlide();
            common.size() == 1 && !isLinkInChain(factors, common.front()))
            std::erase(order, common.front());
    } else if (const std::vector<double> numbers = factors.columns[column].numbers(); !numbers.empty()) {
        std::ranges::stable_sort(order, {}, [&](int value) { return numbers[value]; });
    }
    Comparison comparison{{.columns = {headingOf(factors, column)}, .kind = Kind::Any}, {column}};
    for (const int value : std::span(order).subspan(1))
        comparison.differences.push_back({{{{{column, value}}}, 1}, {{{{column, order.front()}}}, -1}});
    return comparison;
}

Comparison askOfColumn(const Factors& factors, std::string_view heading, Kind kind) {
    const auto own = factors.find(heading);
    if (!own && !(factors.areRatios() && isOneOf(heading, {"Cy3", "Cy5"})))
        throw Error(Message("the sheet has no column {0}. It has {1}", heading, factors.describe()));
    const int column = own ? static_cast<int>(*own) : Level::dyeGroups;
    if (valuesIn(factors, column).size() < 2)
        throw Error(Message("{0} has no two different values to compare", heading));
    const bool isSlope = kind == Kind::Slope || (own && factors.columns[column].isMeasurement());
    return isSlope ? slopeOn(factors, column) : anyOf(factors, column);
}

} // namespace

const std::vector<std::string>& valuesIn(const Factors& factors, int column) {
    return column == Level::dyeGroups ? factors.groups : factors.columns[column].values;
}

std::string headingOf(const Factors& factors, int column) {
    return column == Level::dyeGroups ? std::string(dyeGroupsHeading) : factors.columns[column].column;
}

Comparison ratioOfSets(const Factors& factors, std::span<const GroupSet> sets) {
    constexpr std::array signs{1.0, -1.0, -1.0, 1.0};
    Comparison comparison{plainestContrast(factors, sets), {}, {{}}};
    std::set<int> columns;
    for (std::size_t index = 0; index < sets.size(); ++index) {
        comparison.differences.front().push_back({sets[index], signs.at(index)});
        for (const std::vector<Level>& part : sets[index])
            for (const Level level : part)
                columns.insert(level.column);
    }
    comparison.columns.assign(columns.begin(), columns.end());
    for (const int column : columns)
        if (column != Level::dyeGroups)
            comparison.contrast.columns.push_back(factors.columns[column].column);
    return comparison;
}

Comparison parseComparison(const Factors& factors, std::string_view text) {
    text = trimmed(text);
    if (const Parser::Sets sets = Parser(factors).contrast(text); !sets.empty())
        return ratioOfSets(factors, settleAll(factors, sets, text));
    if (const auto column = after(Contrast::anyPrefix, text))
        return askOfColumn(factors, *column, Kind::Any);
    if (const auto column = after(Contrast::slopePrefix, text))
        return askOfColumn(factors, *column, Kind::Slope);
    if (factors.find(text))
        return askOfColumn(factors, text, Kind::Any);
    if (factors.areRatios() && factors.columns.empty())
        throw Error(Message("the contrast {0} is not of the form A/B for two of the samples: {1}", text,
                            joined(factors.groups)));
    throw Error(Message("the contrast {0} is not of the form A/B or (A/B)/(C/D) for values in the sheet. {1}",
                        text, factors.describe()));
}

} // namespace spotcheck
