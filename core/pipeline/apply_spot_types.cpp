#include "core/pipeline/apply_spot_types.h"

#include "core/formats/images/image_file.h"
#include "core/formats/layouts/gal.h"
#include "core/formats/tables/spot_rows.h"
#include "core/formats/tables/table_header.h"
#include "core/formats/text/input_file.h"

namespace spotcheck {
namespace {

using Chosen = std::map<std::string, TextTable::Column>;

Chosen choose(TextTable& text, const std::set<std::string>& headings) {
    Chosen chosen;
    for (const std::string& heading : headings)
        if (const auto column = text.textColumn({heading}))
            chosen[heading] = column;
    return chosen;
}

void addFromTable(const SlideSource& source, const std::set<std::string>& headings, ProbeColumns& columns) {
    TextTable text(source.mainFile());
    const TableFormat format = readTableHeader(text, source.setup.columns).format;
    const Chosen chosen = choose(text, headings);
    if (chosen.empty())
        return;
    const SpotRows read = readSpotRows(text, format);
    for (const SpotRow& row : read.rows)
        for (const auto& [heading, column] : chosen)
            columns[heading][read.spots[row.line].probe.position] = text.text(row.line, column);
}

void addFromGal(const Path& gal, const std::set<std::string>& headings, ProbeColumns& columns) {
    TextTable text(gal);
    if (!text.findHeadings(isGalHeading))
        return;
    const Chosen chosen = choose(text, headings);
    const auto block = text.numberColumn({"Block"}), row = text.numberColumn({"Row"}),
               column = text.numberColumn({"Column"});
    text.readRows();
    for (std::size_t line = 0; line < text.rowCount(); ++line)
        for (const auto& [heading, own] : chosen)
            columns[heading][{text.ordinal(line, block), text.ordinal(line, row),
                              text.ordinal(line, column)}] = text.text(line, own);
}

} // namespace

void applySpotTypes(Slide& slide, std::span<const SpotTypeRule> rules) {
    std::set<std::string> headings;
    for (const SpotTypeRule& rule : rules)
        for (const auto& [heading, pattern] : rule.patterns)
            if (!isOneOf(heading, {"ID", "Name", "Block", "Row", "Column"}))
                headings.insert(heading);
    ProbeColumns columns;
    const SlideSource& source = slide.source;
    if (!headings.empty() && inputExists(source.mainFile()) && !ImageFile::recognises(source.mainFile()))
        addFromTable(source, headings, columns);
    if (!headings.empty() && inputExists(source.setup.gal))
        addFromGal(source.setup.gal, headings, columns);
    Notes notes;
    slide.table = withSpotTypes(std::move(slide.table), rules, columns, notes);
    for (const Message& note : notes)
        if (std::ranges::count(slide.notes, note) == 0)
            slide.notes.push_back(note);
}

} // namespace spotcheck
