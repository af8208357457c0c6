#include "core/model/spot_types.h"

#include "core/base/text.h"

#include <re2/re2.h>

#include <functional>
#include <numeric>

namespace spotcheck {
namespace {

/// It also matches as plain text, so that "(+)E1A*" needs no backslashes.
class Pattern {
public:
    explicit Pattern(const std::string& text)
        : m_asWritten(withWildcards(text, false), RE2::Quiet),
          m_asPlainText(withWildcards(text, true), RE2::Quiet) {}

    [[nodiscard]] bool matches(const std::string& cell) const {
        return (m_asWritten.ok() && RE2::FullMatch(cell, m_asWritten)) ||
               (m_asPlainText.ok() && RE2::FullMatch(cell, m_asPlainText));
    }

private:
    static std::string withWildcards(std::string text, bool isPlain) {
        if (isPlain)
            text = RE2::QuoteMeta(text);
        RE2::GlobalReplace(&text, isPlain ? R"(\\\*)" : R"(\*)", ".*");
        return text;
    }

    RE2 m_asWritten;
    RE2 m_asPlainText;
};

using CellOf = std::function<std::string(const Probe&)>;

/// Null for a column that is nowhere.
CellOf columnHeaded(const std::string& heading, const ProbeColumns& others) {
    if (const auto column = others.find(heading); column != others.end())
        return [&cells = column->second](const Probe& probe) {
            const auto cell = cells.find(probe.position);
            return cell == cells.end() ? "" : cell->second;
        };
    if (isOneOf(heading, {"ID", "ProbeName", "Gene ID"}))
        return &Probe::id;
    if (isOneOf(heading, {"Name", "GeneName", "SystematicName"}))
        return &Probe::name;
    for (const auto& [name, part] : {std::pair{"Block", &Position::block},
                                     {"Row", &Position::row},
                                     {"Column", &Position::column},
                                     {"Col", &Position::column}})
        if (equalIgnoringCase(heading, name))
            return [own = part](const Probe& probe) { return std::to_string(probe.position.*own); };
    if (!equalIgnoringCase(heading, "ControlType"))
        return nullptr;
    return [](const Probe& probe) {
        if (probe.type == ProbeType::Gene)
            return "0";
        return probe.type == ProbeType::Control ? "1" : "-1";
    };
}

std::vector<std::size_t> matchesOf(const SpotTypeRule& rule, const SpotTable& table,
                                   const ProbeColumns& others, Notes& notes) {
    std::optional<std::vector<std::size_t>> matching;
    std::vector<std::string> terms;
    for (const auto& [heading, text] : rule.patterns) {
        const CellOf cellOf = columnHeaded(heading, others);
        if (!cellOf) {
            notes.emplace_back(
                "The SpotTypes file has the column {0}, which the slides and their GAL lack. It is not used",
                heading);
            continue;
        }
        if (!matching) {
            matching.emplace(table.size());
            std::iota(matching->begin(), matching->end(), 0);
        }
        const Pattern pattern(text);
        std::erase_if(*matching, [&](std::size_t i) { return !pattern.matches(cellOf(table[i].probe)); });
        terms.push_back(std::string(heading).append(" = ").append(text));
    }
    if (matching && matching->empty())
        notes.emplace_back("No probe matches the spot type with {0}. Letter case counts", joined(terms));
    return matching.value_or(std::vector<std::size_t>());
}

} // namespace

SpotTable withSpotTypes(SpotTable table, std::span<const SpotTypeRule> rules, const ProbeColumns& others,
                        Notes& notes) {
    if (rules.empty())
        return table;
    std::vector<Spot> spots = *table.spots;
    for (const SpotTypeRule& rule : rules) {
        const std::vector<std::size_t> matching = matchesOf(rule, table, others, notes);
        const bool areTheGenes = rule.isGuess && 2 * matching.size() > spots.size();
        for (const std::size_t i : matching)
            spots[i].probe.type = areTheGenes ? ProbeType::Gene : rule.type;
    }
    table.spots = std::make_shared<std::vector<Spot>>(std::move(spots));
    return table;
}

} // namespace spotcheck
