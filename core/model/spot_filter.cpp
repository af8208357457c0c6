#include "core/model/spot_filter.h"

#include <ranges>

namespace spotcheck {

namespace {

enum class Relation { Under, AtMost, Over, AtLeast, Is, IsNot, Contains };

/// One that begins another comes after it.
constexpr auto relationWords =
    std::to_array<std::pair<std::string_view, Relation>>({{"<=", Relation::AtMost},
                                                          {"≤", Relation::AtMost},
                                                          {" at most ", Relation::AtMost},
                                                          {">=", Relation::AtLeast},
                                                          {"≥", Relation::AtLeast},
                                                          {" at least ", Relation::AtLeast},
                                                          {"<", Relation::Under},
                                                          {" under ", Relation::Under},
                                                          {" below ", Relation::Under},
                                                          {" less than ", Relation::Under},
                                                          {">", Relation::Over},
                                                          {" over ", Relation::Over},
                                                          {" above ", Relation::Over},
                                                          {" more than ", Relation::Over},
                                                          {"!=", Relation::IsNot},
                                                          {" is not ", Relation::IsNot},
                                                          {" contains ", Relation::Contains},
                                                          {"==", Relation::Is},
                                                          {"=", Relation::Is},
                                                          {" is ", Relation::Is}});

/// The place of `word`, in any letter case and outside quotation marks.
std::size_t findUnquoted(std::string_view text, std::string_view word) {
    bool isQuoted = false;
    for (std::size_t place = 0; place < text.size(); ++place) {
        isQuoted = isQuoted != (text[place] == '"');
        if (!isQuoted && equalIgnoringCase(text.substr(place, word.size()), word))
            return place;
    }
    return std::string_view::npos;
}

std::vector<std::string_view> splitAtWord(std::string_view text, std::string_view word) {
    std::vector<std::string_view> parts;
    for (std::size_t place = findUnquoted(text, word); place != std::string_view::npos;
         place = findUnquoted(text, word)) {
        parts.push_back(text.substr(0, place));
        text.remove_prefix(place + word.size());
    }
    parts.push_back(text);
    return parts;
}

struct Clause {
    std::string_view subject;
    Relation relation;
    std::string_view object;
};

Clause readClause(std::string_view text) {
    for (const auto& [word, relation] : relationWords)
        if (const std::size_t place = findUnquoted(text, word); place != std::string_view::npos) {
            std::string_view subject = trimmed(text.substr(0, place));
            if (subject.ends_with(" is")) // "Is under".
                subject.remove_suffix(3);
            std::string_view object = trimmed(text.substr(place + word.size()));
            if (object.size() > 1 && object.starts_with('"') && object.ends_with('"'))
                object = object.substr(1, object.size() - 2);
            if (!subject.empty() && !object.empty())
                return {subject, relation, object};
        }
    throw Error(Message("“{0}” is not a condition. Write one as in: signal to noise under 3", trimmed(text)));
}

/// Without what people write in different ways: letter case, spaces and punctuation.
std::string plainName(std::string_view name) {
    std::string plain = lowerCase(name);
    std::erase_if(plain, [](char letter) { return std::string_view(" _-,()").contains(letter); });
    return plain;
}

std::function<std::string_view(const Spot&, const Verdict&)> textNamed(std::string_view name) {
    if (name == "name")
        return [](const Spot& spot, const Verdict&) { return std::string_view(spot.probe.name); };
    if (name == "id")
        return [](const Spot& spot, const Verdict&) { return std::string_view(spot.probe.id); };
    if (name == "type")
        return [](const Spot& spot, const Verdict&) { return nameOf(spot.probe.type); };
    if (name == "status" || name == "quality")
        return [](const Spot&, const Verdict& verdict) { return nameOf(verdict.status); };
    return {};
}

std::vector<SpotColumn> withPositions(std::vector<SpotColumn> columns) {
    for (const auto& [name, part] :
         {std::pair{"block", &Position::block}, {"row", &Position::row}, {"column", &Position::column}})
        columns.push_back({name, {}, [part](const Spot& spot, const Verdict&, const SpotValue&) {
                               return spot.probe.position.*part;
                           }});
    return columns;
}

bool holds(Relation relation, float value, float limit) {
    switch (relation) {
    case Relation::Under:
        return value < limit;
    case Relation::AtMost:
        return value <= limit;
    case Relation::Over:
        return value > limit;
    case Relation::AtLeast:
        return value >= limit;
    case Relation::IsNot:
        return value < limit || value > limit;
    default:
        return value == limit;
    }
}

struct Limit {
    std::string column;
    float value;
};

/// Takes the unit off the number, and into the choice of the column.
Limit readLimit(const Clause& clause) {
    const std::size_t digits =
        std::min(clause.object.find_first_not_of("+-.0123456789"), clause.object.size());
    const std::string_view unit = trimmed(clause.object.substr(digits));
    const std::optional<double> number = parseNumber(clause.object.substr(0, digits));
    std::string column = plainName(clause.subject);
    const bool inUm =
        isOneOf(unit, {"µm", "μm", "um"}) && isOneOf(column, {"diameter", "diameterum", "diameterµm"});
    const bool inPixels = isOneOf(unit, {"px", "pixels"}) && column == "diameter";
    const bool isShare = column.contains("saturated") || column.contains("good");
    const bool inPercent = unit == "%" && isShare;
    if (!number || clause.relation == Relation::Contains || !(unit.empty() || inUm || inPixels || inPercent))
        throw Error(Message("“{0}” cannot be compared with “{1}”. Give a number, such as 2.5", clause.subject,
                            clause.object));
    if (column == "diameter" && unit.empty())
        throw Error(Message("give the diameter's unit: µm or px"));
    if (isShare && !inPercent && *number > 1)
        throw Error(Message("“{0}” runs from 0 to 1. For a percentage, add %", clause.subject));
    return {inUm ? "diameterum" : column, static_cast<float>(inPercent ? *number / 100 : *number)};
}

} // namespace

SpotFilter::SpotFilter(std::string_view rule, const SpotTable& table, bool asRatio) : m_table(table) {
    const std::vector<SpotColumn> columns = withPositions(spotColumns(table, asRatio));
    const std::string text = withPlainSpaces(rule);
    for (const std::string_view alternative : splitAtWord(text, " or ")) {
        std::vector<Condition>& conditions = m_alternatives.emplace_back();
        for (const std::string_view condition : splitAtWord(alternative, " and "))
            conditions.push_back(readCondition(condition, columns));
    }
}

SpotFilter::Condition SpotFilter::readCondition(std::string_view text, std::span<const SpotColumn> columns) {
    const Clause clause = readClause(text);
    const Relation relation = clause.relation;
    if (const auto textOf = textNamed(plainName(clause.subject))) {
        if (relation != Relation::Is && relation != Relation::IsNot && relation != Relation::Contains)
            throw Error(
                Message("“{0}” is text: follow it with “is”, “is not” or “contains”", clause.subject));
        return [=, wanted = lowerCase(clause.object)](const Spot& spot, const Verdict& verdict,
                                                      const SpotValue&) {
            const std::string_view own = textOf(spot, verdict);
            if (relation == Relation::Contains)
                return lowerCase(own).contains(wanted);
            return equalIgnoringCase(own, wanted) == (relation == Relation::Is);
        };
    }
    const Limit limit = readLimit(clause);
    const auto column = std::ranges::find_if(columns, [&](const SpotColumn& own) {
        return plainName(own.name) == limit.column || plainName(own.title.text()) == limit.column;
    });
    if (column == columns.end() && isOneOf(limit.column, {"diameterum", "diameterµm"}))
        throw Error(Message("the slide's files do not give the size of a pixel, so give the diameter in px"));
    if (column == columns.end())
        throw Error(Message("the spots have no measurement called “{0}”", clause.subject));
    m_needsValues = m_needsValues || column->followsNormalising;
    const auto lacksIt = [&](std::size_t spot) {
        return std::isnan(column->valueOf(m_table[spot], m_table.verdicts[spot], {}));
    };
    if (!column->followsNormalising && std::ranges::all_of(std::views::iota(0UZ, m_table.size()), lacksIt))
        m_lacking = clause.subject;
    return [relation, valueOf = column->valueOf,
            limit = limit.value](const Spot& spot, const Verdict& verdict, const SpotValue& value) {
        return holds(relation, valueOf(spot, verdict, value), limit);
    };
}

bool SpotFilter::matches(std::size_t spot, const SpotValue& value) const {
    const auto isMet = [&](const Condition& condition) {
        return condition(m_table[spot], m_table.verdicts[spot], value);
    };
    return std::ranges::any_of(m_alternatives, [&](const std::vector<Condition>& conditions) {
        return std::ranges::all_of(conditions, isMet);
    });
}

} // namespace spotcheck
