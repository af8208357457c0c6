#include "core/formats/tables/spot_reader.h"

#include "core/formats/tables/spot_rows.h"
#include "core/formats/tables/table_header.h"

#include <ranges>
#include <utility>

namespace spotcheck {
namespace {

/// A channel that is zero throughout was not scanned. A spot that lacks a value which others have is bad.
void settleMissingValues(std::vector<Spot>& spots, SpotTable& table) {
    for (const Channel channel : Channels(table.channels)) {
        const auto any = [&](auto test) {
            return std::ranges::any_of(spots, [&](const Spot& spot) { return test(spot.signal[channel]); });
        };
        const bool scanned = any([](const Signal& signal) { return std::abs(signal.foreground) > 0; });
        const bool hasBackground = any([](const Signal& signal) { return !std::isnan(signal.background); });
        if (!scanned)
            table.channels.remove(channel);
        for (auto&& [spot, verdict] : std::views::zip(spots, table.verdicts)) {
            Signal& signal = spot.signal[channel];
            if (!scanned)
                signal = {};
            else if (isUsable(verdict.status) &&
                     (std::isnan(signal.foreground) || (hasBackground && std::isnan(signal.background))))
                verdict = {Status::Bad, Reason::NoValue};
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

/// Moves the spots of some rows out of those of the whole file.
std::vector<Spot> takeSpots(std::span<const SpotRow> rows, std::vector<Spot>& byLine) {
    if (rows.size() == byLine.size() && std::ranges::is_sorted(rows, {}, &SpotRow::line))
        return std::exchange(byLine, {});
    std::vector<Spot> spots;
    spots.reserve(rows.size());
    for (const SpotRow& row : rows)
        spots.push_back(std::move(byLine[row.line]));
    return spots;
}

/// Fills a table that has its channels.
void assemble(SpotTable& table, std::span<const SpotRow> rows, std::vector<Spot> spots,
              const TextTable& text) {
    table.verdicts.reserve(rows.size());
    for (std::size_t i = 0; i < rows.size(); ++i) {
        const SpotRow& row = rows[i];
        const Position position = spots[i].probe.position;
        if (i > 0 && spots[i - 1].probe.position == position)
            throw text.errorAt(row.line, Message("{0} is listed twice", position.inWords()));
        if (row.label)
            table.labels[i] = *row.label;
        if (row.isDoubtful)
            table.doubtfulBlocks.insert(position.block);
        table.verdicts.push_back(row.verdict);
    }
    settleMissingValues(spots, table);
    table.spots = std::make_shared<std::vector<Spot>>(std::move(spots));
}

} // namespace

std::vector<SpotTable> readSpotTables(TextTable& text) {
    return readSpotTables(text, readTableHeader(text).format);
}

std::vector<SpotTable> readSpotTables(TextTable& text, const TableFormat& format) {
    auto [rows, spots, channels, addressing, blocksAcross] = readSpotRows(text, format);
    if (format.dialect == TableFormat::Dialect::QuantArray)
        flagIgnoredSpots(text, rows);
    const auto order = [&](const SpotRow& row) {
        return std::pair(row.slide, spots[row.line].probe.position);
    };
    if (!std::ranges::is_sorted(rows, {}, order))
        std::ranges::stable_sort(rows, {}, order);

    std::vector<SpotTable> tables;
    for (auto first = rows.begin(); first != rows.end();) {
        const auto end = std::ranges::upper_bound(rows, first->slide, {}, &SpotRow::slide);
        SpotTable& table = tables.emplace_back(SpotTable{.channels = channels,
                                                         .addressing = addressing,
                                                         .pixelSizeUm = format.pixelSizeUm,
                                                         .blocksAcross = blocksAcross});
        assemble(table, {first, end}, takeSpots({first, end}, spots), text);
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
