#include "core/formats/tables/spot_reader.h"

#include "core/formats/tables/spot_rows.h"
#include "core/formats/tables/table_header.h"

namespace spotcheck {
namespace {

/// A channel that is zero throughout was not scanned. A spot that lacks a value which others have is bad.
void settleMissingValues(std::span<SpotRow> rows, Channels& channels) {
    for (const Channel channel : Channels(channels)) {
        const auto any = [&](auto test) {
            return std::ranges::any_of(rows,
                                       [&](const SpotRow& row) { return test(row.spot.signal[channel]); });
        };
        const bool scanned = any([](const Signal& signal) { return std::abs(signal.foreground) > 0; });
        const bool hasBackground = any([](const Signal& signal) { return !std::isnan(signal.background); });
        if (!scanned)
            channels.remove(channel);
        for (SpotRow& row : rows) {
            Signal& signal = row.spot.signal[channel];
            if (!scanned)
                signal = {};
            else if (isUsable(row.verdict.status) &&
                     (std::isnan(signal.foreground) || (hasBackground && std::isnan(signal.background))))
                row.verdict = {Status::Bad, Reason::NoValue};
        }
    }
}

/// QuantArray's `Ignore Filter` is in a table above its data, with the spots in the same order.
void flagIgnoredSpots(const TextTable& data, std::span<SpotRow> rows) {
    TextTable text(data.file(), data.wholeText());
    if (data.headings().has("Ignore Filter") ||
        !text.findHeadings([](const Headings& headings) { return headings.has("Ignore Filter"); }))
        return;
    const auto filter = text.numberColumn({"Ignore Filter"});
    text.readRows();
    if (text.rowCount() != rows.size())
        throw Error(data.file(), Message("has {0} spots under Measurements, but {1} under Data",
                                         text.rowCount(), rows.size()));
    for (std::size_t i = 0; i < rows.size(); ++i)
        if (text.number(i, filter) == 0 && isUsable(rows[i].verdict.status))
            rows[i].verdict = {Status::Bad, Reason::Flagged};
}

SpotTable assemble(std::span<SpotRow> rows, const Channels& channels, Addressing addressing,
                   const TextTable& text) {
    SpotTable table{.channels = channels, .addressing = addressing};
    settleMissingValues(rows, table.channels);
    std::vector<Spot> spots;
    spots.reserve(rows.size());
    for (SpotRow& row : rows) {
        if (!spots.empty() && spots.back().probe.position == row.spot.probe.position)
            throw text.errorAt(row.line, Message("{0} is listed twice", row.spot.probe.position.inWords()));
        if (row.label)
            table.labels[spots.size()] = *row.label;
        if (row.isDoubtful)
            table.doubtfulBlocks.insert(row.spot.probe.position.block);
        table.verdicts.push_back(row.verdict);
        spots.push_back(std::move(row.spot));
    }
    table.spots = std::make_shared<std::vector<Spot>>(std::move(spots));
    return table;
}

} // namespace

std::vector<SpotTable> readSpotTables(TextTable& text) {
    return readSpotTables(text, readTableHeader(text).format);
}

std::vector<SpotTable> readSpotTables(TextTable& text, const TableFormat& format) {
    auto [rows, channels, addressing, blocksAcross] = readSpotRows(text, format);
    if (format.dialect == TableFormat::Dialect::QuantArray)
        flagIgnoredSpots(text, rows);
    const auto order = [](const SpotRow& row) { return std::pair(row.slide, row.spot.probe.position); };
    if (!std::ranges::is_sorted(rows, {}, order))
        std::ranges::stable_sort(rows, {}, order);

    std::vector<SpotTable> tables;
    for (auto first = rows.begin(); first != rows.end();) {
        const auto end = std::ranges::upper_bound(rows, first->slide, {}, &SpotRow::slide);
        tables.push_back(assemble({first, end}, channels, addressing, text));
        tables.back().pixelSizeUm = format.pixelSizeUm;
        tables.back().blocksAcross = blocksAcross;
        first = end;
    }
    return tables;
}

SpotTable readSpotTable(TextTable& text, const TableFormat& format) {
    std::vector<SpotTable> tables = readSpotTables(text, format);
    if (tables.size() > 1)
        throw Error(text.file(), Message("holds {0} slides, where one was expected", tables.size()));
    if (tables.front().channels.empty())
        throw Error(text.file(), Message("has no foreground value in any channel"));
    return std::move(tables.front());
}

SpotTable readSpotTable(const Path& file) {
    TextTable text(file);
    return readSpotTable(text, readTableHeader(text).format);
}

} // namespace spotcheck
