#include "core/formats/layouts/spot_types_file.h"

#include "core/base/text.h"

namespace spotcheck {
namespace {

/// Nothing for a name that says nothing.
std::optional<ProbeType> typeNamed(std::string_view name) {
    const auto mentions = [lower = lowerCase(name)](std::initializer_list<const char*> words) {
        return std::ranges::any_of(words, [&](const char* w) { return lower.find(w) != std::string::npos; });
    };
    if (mentions({"blank", "empty"}))
        return ProbeType::Blank;
    if (mentions({"neg", "buffer", "water"}))
        return ProbeType::Negative;
    if (isOneOf(name, {"gene", "genes", "cDNA", "oligo", "probe", "probes", "clone", "EST", "ORF", "mouse",
                       "human", "rat", "yeast"}))
        return ProbeType::Gene;
    if (mentions({"control", "ctrl", "pos", "spike", "calib", "ratio", "housekeep", "landing"}))
        return ProbeType::Control;
    return std::nullopt;
}

} // namespace

bool isSpotTypesHeading(const Headings& headings) {
    return headings.has("SpotType") || headings.has("Spot Type");
}

std::vector<SpotTypeRule> readSpotTypes(const Path& file) {
    TextTable text(file);
    if (!text.findHeadings(isSpotTypesHeading))
        throw Error(file, Message("is not a SpotTypes file: no line has the heading SpotType"));
    const auto type = text.textColumn({"SpotType", "Spot Type"});
    std::map<std::string, TextTable::Column> columns;
    for (const std::string& heading : text.headings().names) // The rest say how limma draws the spots.
        if (!isSpotTypesHeading({{heading}}) && !isOneOf(heading, {"", "Color", "Colour", "cex", "pch"}))
            columns[heading] = text.textColumn({heading});
    text.readRows();
    std::string ofGenes; // The type of the rule that matches everything.
    std::vector<SpotTypeRule> rules;
    for (std::size_t row = 0; row < text.rowCount(); ++row) {
        if (text.text(row, type).empty())
            throw text.errorAt(row, Message("no type under SpotType"));
        const std::string name = text.text(row, type);
        const auto named = name == ofGenes ? ProbeType::Gene : typeNamed(name);
        SpotTypeRule rule{.type = named.value_or(ProbeType::Control), .isGuess = !named};
        for (const auto& [field, column] : columns)
            if (const std::string pattern = text.text(row, column); !pattern.empty() && pattern != "*")
                rule.patterns[field] = pattern;
        if (!rule.patterns.empty())
            rules.push_back(rule);
        else if (row == 0 || rule.type == ProbeType::Gene)
            ofGenes = name;
        else
            throw text.errorAt(row,
                               Message("the type {0} has no pattern, and would match every probe", name));
    }
    return rules;
}

} // namespace spotcheck
