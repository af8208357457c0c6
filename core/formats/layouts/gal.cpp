#include "core/formats/layouts/gal.h"

#include "core/formats/text/axon_text.h"

#include <fmt/format.h>

#include <set>

namespace spotcheck {
namespace {

/// Applies `BlockN= x, y, diameter, columns, column pitch, rows, row pitch`. Headers are often stale, so a
/// block never shrinks below the rows that are listed for it.
void applyHeader(const TextTable& table, std::vector<BlockLayout>& blocks) {
    constexpr std::size_t xAt = 0, yAt = 1, columnsAt = 3, columnPitchAt = 4, rowsAt = 5, rowPitchAt = 6;
    constexpr std::size_t fieldCount = 7;
    const auto records = table.headerRecords();
    for (std::size_t block = 0;; ++block) {
        const auto record = records.find("block" + std::to_string(block + 1));
        if (record == records.end())
            return;
        const std::vector<double> values = numbersIn(record->second);
        if (values.size() != fieldCount || std::min(values[columnsAt], values[rowsAt]) < 1 ||
            values[columnsAt] * values[rowsAt] > maxSpots)
            throw Error(table.file(),
                        Message("the header line of block {0} should hold x, y, diameter, columns, "
                                "column pitch, rows and row pitch",
                                block + 1));
        blocks.resize(std::max(blocks.size(), block + 1));
        Shape& spots = blocks[block].spots;
        spots = {std::max(spots.rows, static_cast<int>(values[rowsAt])),
                 std::max(spots.columns, static_cast<int>(values[columnsAt]))};
        if (values[columnPitchAt] > 0 && values[rowPitchAt] > 0)
            blocks[block].originPitches =
                Point{values[xAt] / values[columnPitchAt], values[yAt] / values[rowPitchAt]};
    }
}

} // namespace

bool isGalHeading(const Headings& headings) {
    return headings.has("Row") && headings.has("Column") && (headings.has("ID") || headings.has("Name"));
}

Layout readGal(const Path& file) {
    TextTable table(file);
    if (!table.findHeadings(isGalHeading))
        throw Error(file, Message("is not a GAL: no line has the headings Row, Column and ID"));
    const auto block = table.numberColumn({"Block"}), row = table.numberColumn({"Row"});
    const auto column = table.numberColumn({"Column"});
    const auto id = table.textColumn({"ID", "Name"}), name = table.textColumn({"Name"});
    const auto controlType = table.textColumn({"ControlType"});
    table.readRows();

    std::vector<BlockLayout> blocks;
    std::vector<Probe> probes;
    std::set<Position> seen;
    for (std::size_t line = 0; line < table.rowCount(); ++line) {
        const Position position{table.checkedBlock(line, table.ordinal(line, block)),
                                table.ordinal(line, row), table.ordinal(line, column)};
        if (seen.insert(seen.end(), position); seen.size() == line)
            throw table.errorAt(line, Message("{0} is listed twice", position.inWords()));
        probes.push_back(makeProbe(position, table.text(line, id), table.text(line, name)));
        probes.back().type = typeOfControl(table.text(line, controlType)).value_or(probes.back().type);
        blocks.resize(std::max<std::size_t>(blocks.size(), position.block));
        Shape& spots = blocks[position.block - 1].spots;
        spots = {std::max(spots.rows, position.row), std::max(spots.columns, position.column)};
    }
    const std::size_t listedBlocks = blocks.size();
    applyHeader(table, blocks);
    for (std::size_t i = 0; i < listedBlocks; ++i)
        if (blocks[i].spots.rows == 0)
            throw Error(file, Message("lists block {0} but not block {1}", listedBlocks, i + 1));
    return blaming(file, [&] { return Layout::of(std::move(blocks), std::move(probes)); });
}

std::string galText(const Layout& layout, const PrintGeometry& geometry) {
    std::vector<std::string> records{"Type=GenePix ArrayList V1.0",
                                     fmt::format("BlockCount={}", layout.probes.back().position.block),
                                     "BlockType=0"};
    const Point pitch = geometry.pitchUm;
    for (std::size_t i = 0; i < layout.blocks.size(); ++i)
        if (const auto& [spots, origin] = layout.blocks[i]; origin)
            records.push_back(fmt::format("Block{}= {:.0f}, {:.0f}, {:.0f}, {}, {:.5g}, {}, {:.5g}", i + 1,
                                          origin->x * pitch.x, origin->y * pitch.y, geometry.diameterUm,
                                          spots.columns, pitch.x, spots.rows, pitch.y));
    std::string text = axonHeader(records, {"Block", "Row", "Column", "ID", "Name"});
    for (const auto& [position, id, name, type] : layout.probes)
        text += fmt::format("{}\t{}\t{}\t{}\t{}\n", position.block, position.row, position.column,
                            axonCell(id), axonCell(name));
    return text;
}

} // namespace spotcheck
