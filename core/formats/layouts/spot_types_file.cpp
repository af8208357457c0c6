#include "core/formats/layouts/spot_types_file.h"

#include "core/base/text.h"

namespace spotcheck {
namespace {

ProbeType typeNamed(std::string_view name) {
    const auto mentions = [lower = lowerCase(name)](std::initializer_list<const char*> words) {
        return std::ranges::any_of(words, [&](const char* w) { return lower.find(w) != std::string::npos; });
    };
    if (mentions({"blank", "empty"}))
        return ProbeType::Blank;
    if (mentions({"neg", "buffer", "water"}))
        return ProbeType::Negative;
    if (isOneOf(name, {"gene", "genes", "cDNA", "oligo", "probe", "probes", "clone", "EST", "ORF"}))
        return ProbeType::Gene;
    return ProbeType::Control;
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
    using enum ProbeField;
    const std::map<ProbeField, TextTable::Column> columns{
        {Id, text.textColumn({"ID", "ProbeName", "Gene ID"})},
        {Name, text.textColumn({"Name", "GeneName", "SystematicName"})},
        {Block, text.textColumn({"Block"})},
        {Row, text.textColumn({"Row"})},
        {Column, text.textColumn({"Column", "Col"})},
        {ControlType, text.textColumn({"ControlType"})}};
    text.readRows();
    std::vector<SpotTypeRule> rules;
    for (std::size_t row = 0; row < text.rowCount(); ++row) {
        if (text.text(row, type).empty())
            throw text.errorAt(row, Message("no type under SpotType"));
        SpotTypeRule rule{typeNamed(text.text(row, type))};
        for (const auto& [field, column] : columns)
            if (const std::string pattern = text.text(row, column); !pattern.empty() && pattern != "*")
                rule.patterns[field] = pattern;
        if (!rule.patterns.empty())
            rules.push_back(rule);
        else if (row > 0 && rule.type != ProbeType::Gene)
            throw text.errorAt(row, Message("the type {0} has no pattern under any of {1}",
                                            text.text(row, type), joined(namesOf(Id))));
    }
    return rules;
}

} // namespace spotcheck
