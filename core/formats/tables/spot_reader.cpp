#include "core/formats/tables/spot_reader.h"

#include "core/formats/tables/spot_rows.h"
#include "core/formats/tables/table_header.h"

namespace spotcheck {
namespace {

/// A dye that is zero throughout was not scanned. A spot that lacks a value which others have is bad.
void settleMissingValues(std::span<SpotRow> rows) {
    for (const Dye dye : dyes) {
        const auto any = [&](auto test) {
            return std::ranges::any_of(rows, [&](const SpotRow& row) { return test(row.spot.signal[dye]); });
        };
        const bool scanned = any([](const Signal& signal) { return std::abs(signal.foreground) > 0; });
        const bool hasBackground = any([](const Signal& signal) { return !std::isnan(signal.background); });
        for (SpotRow& row : rows) {
            Signal& signal = row.spot.signal[dye];
            if (!scanned)
                signal = {};
            else if (isUsable(row.verdict.status) &&
                     (std::isnan(signal.foreground) || (hasBackground && std::isnan(signal.background))))
                row.verdict = {Status::Bad, Reason::NoValue};
        }
    }
}

SpotTable assemble(std::span<SpotRow> rows, Addressing addressing, const TextTable& text) {
    settleMissingValues(rows);
    SpotTable table{.addressing = addressing};
    std::vector<Spot> spots;
    spots.reserve(rows.size());
    for (SpotRow& row : rows) {
        if (!spots.empty() && spots.back().probe.position == row.spot.probe.position)
            throw text.errorAt(row.line, Message("{0} is listed twice", row.spot.probe.position.inWords()));
        if (row.label)
            table.labels[spots.size()] = *row.label;
        table.verdicts.push_back(row.verdict);
        spots.push_back(std::move(row.spot));
    }
    table.spots = std::make_shared<std::vector<Spot>>(std::move(spots));
    return table;
}

} // namespace

std::vector<SpotTable> readSpotTables(TextTable& text) {
    const TableFormat format = readTableHeader(text).format;
    auto [rows, addressing] = readSpotRows(text, format);
    const auto order = [](const SpotRow& row) { return std::pair(row.slide, row.spot.probe.position); };
    if (!std::ranges::is_sorted(rows, {}, order))
        std::ranges::stable_sort(rows, {}, order);

    std::vector<SpotTable> tables;
    for (auto first = rows.begin(); first != rows.end();) {
        const auto end = std::ranges::upper_bound(rows, first->slide, {}, &SpotRow::slide);
        tables.push_back(assemble({first, end}, addressing, text));
        tables.back().pixelSizeUm = format.pixelSizeUm;
        first = end;
    }
    return tables;
}

SpotTable readSpotTable(TextTable& text) {
    std::vector<SpotTable> tables = readSpotTables(text);
    if (tables.size() > 1)
        throw Error(text.file(), Message("holds {0} slides, where one was expected", tables.size()));
    return std::move(tables.front());
}

SpotTable readSpotTable(const Path& file) {
    TextTable text(file);
    SpotTable table = readSpotTable(text);
    if (!table.has(Dye::Cy3) && !table.has(Dye::Cy5))
        throw Error(file, Message("has no foreground value in either dye"));
    return table;
}

} // namespace spotcheck
