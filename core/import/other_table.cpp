#include "core/import/other_table.h"

#include "core/base/text.h"
#include "core/formats/text/input_file.h"
#include "core/formats/text/row_splitter.h"

#include <span>

namespace spotcheck {
namespace {

using Line = std::vector<std::string>;

bool hasNumber(const Line& line) {
    return std::ranges::any_of(line, [](std::string cell) {
        std::ranges::replace(cell, ',', '.');
        return parseNumber(cell).has_value();
    });
}

TablePreview widestIn(std::string_view text, char separator) {
    constexpr std::size_t mostLines = 300, rowsShown = 8, rowsTried = 3;
    std::vector<Line> lines;
    for (RowSplitter rows(text, separator); lines.size() < mostLines && rows.next();) {
        Line line;
        for (const RawCell& cell : std::span(rows.cells()).first(rows.filledWidth()))
            line.push_back(withPlainSpaces(cell.text));
        if (!line.empty())
            lines.push_back(std::move(line));
    }
    TablePreview widest;
    for (std::size_t i = 0; i + 1 < lines.size(); ++i) {
        const auto below = std::span(lines).subspan(i + 1, std::min(rowsShown, lines.size() - i - 1));
        const auto isRow = [&](const Line& line) {
            return hasNumber(line) && 2 * line.size() > lines[i].size();
        };
        if (lines[i].size() > widest.headings.size() && !hasNumber(lines[i]) &&
            std::ranges::all_of(below.first(std::min(rowsTried, below.size())), isRow))
            widest = {lines[i], {below.begin(), below.end()}};
    }
    return widest;
}

} // namespace

std::optional<TablePreview> previewOf(const Path& file) {
    const std::string text = readText(file, headerBytes);
    TablePreview widest;
    for (const char separator : {'\t', ';', ','})
        if (TablePreview own = widestIn(text, separator); own.headings.size() > widest.headings.size())
            widest = std::move(own);
    return widest.headings.size() > 1 ? std::optional(widest) : std::nullopt;
}

} // namespace spotcheck
