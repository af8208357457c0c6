#include "core/formats/layouts/described_layout.h"

#include "core/base/text.h"
#include "core/formats/layouts/gal.h"

#include <algorithm>
#include <cmath>
#include <ranges>
#include <set>

namespace spotcheck {
namespace {

using Cells = std::vector<std::vector<std::string>>;

/// The whole array as one rectangle, in which the gaps between blocks do not count.
class Whole {
public:
    explicit Whole(const LayoutDescription& description)
        : m_rows(linesOf(description.rows)), m_columns(linesOf(description.columns)),
          m_across(static_cast<int>(description.columns.size())) {}

    [[nodiscard]] Shape shape() const {
        return {static_cast<int>(m_rows.size()), static_cast<int>(m_columns.size())};
    }
    /// From 0. Throws if it lies outside.
    [[nodiscard]] Position positionAt(int row, int column) const {
        if (std::min(row, column) < 0 || row >= shape().rows || column >= shape().columns)
            throw Error(Message("row {0}, column {1} lies outside the layout", row + 1, column + 1));
        return {m_rows[row].rank * m_across + m_columns[column].rank + 1, m_rows[row].number,
                m_columns[column].number};
    }

private:
    struct Line {
        int rank;   // Of its block, from 0.
        int number; // In that, from 1.
    };

    static std::vector<Line> linesOf(const std::vector<int>& sizes) {
        std::vector<Line> lines;
        for (int rank = 0; rank < std::ssize(sizes); ++rank)
            for (int number = 1; number <= sizes[rank]; ++number)
                lines.push_back({rank, number});
        return lines;
    }

    std::vector<Line> m_rows, m_columns;
    int m_across;
};

std::vector<BlockLayout> blocksOf(const LayoutDescription& description) {
    std::vector<BlockLayout> blocks;
    Point origin;
    for (const int rows : description.rows) {
        origin.x = 0;
        for (const int columns : description.columns) {
            blocks.push_back({{rows, columns}, origin});
            origin.x += columns + description.gapPitches;
        }
        origin.y += rows + description.gapPitches;
    }
    return blocks;
}

constexpr int letterCount = 26;

/// A to Z, then AA.
std::string rowLetters(int row) {
    return (row < letterCount ? "" : rowLetters(row / letterCount - 1)) +
           static_cast<char>('A' + row % letterCount);
}

Probe probeNamed(Position position, std::string_view id, std::string_view name) {
    if (id.empty() && name.empty())
        return makeProbe(position, emptyId, "");
    return makeProbe(position, id.empty() ? name : id, name.empty() ? id : name);
}

/// "B07" as a row and a column from 0.
std::pair<int, int> parseWell(std::string_view well) {
    constexpr std::size_t mostLetters = 2;
    int row = 0;
    std::size_t letters = 0;
    for (; letters < std::min(well.size(), mostLetters) && lowerCase(well[letters]) >= 'a' &&
           lowerCase(well[letters]) <= 'z';
         ++letters)
        row = row * letterCount + lowerCase(well[letters]) - 'a' + 1;
    const std::optional<double> column = parseNumber(well.substr(letters));
    if (letters == 0 || !column || *column < 1 || *column > maxSpots || *column != std::floor(*column))
        throw Error(Message("{0} is not a well such as B7", well));
    return {row - 1, static_cast<int>(*column) - 1};
}

/// Nothing if the text has no such headings.
std::optional<std::vector<Probe>> probesInTable(std::string_view pasted, const Whole& whole) {
    TextTable table({}, std::string(pasted));
    const auto hasWells = [](const Headings& headings) {
        return headings.has("Well") && (headings.has("ID") || headings.has("Name"));
    };
    if (!table.findHeadings(
            [&](const Headings& headings) { return isGalHeading(headings) || hasWells(headings); }))
        return std::nullopt;
    const bool byWell = !isGalHeading(table.headings());
    const auto block = table.numberColumn({"Block"});
    const auto well = table.textColumn({byWell ? "Well" : "Row"}), column = table.textColumn({"Column"});
    const auto id = table.textColumn({"ID"}), name = table.textColumn({"Name"});
    table.readRows();
    std::vector<Probe> probes;
    std::set<Position> seen;
    for (std::size_t line = 0; line < table.rowCount(); ++line) {
        std::string place = table.text(line, well);
        if (const std::optional<double> row = parseNumber(place);
            !byWell && row >= 1 && row <= letterCount * letterCount)
            place = rowLetters(static_cast<int>(*row) - 1);
        const auto [row, across] = parseWell(byWell ? place : place + table.text(line, column));
        const Position position =
            block ? Position{table.ordinal(line, block), row + 1, across + 1} : whole.positionAt(row, across);
        if (!seen.insert(position).second)
            throw table.errorAt(line, Message("{0} is listed twice", position.inWords()));
        probes.push_back(probeNamed(position, table.text(line, id), table.text(line, name)));
    }
    return probes;
}

/// A spreadsheet copies its cells with tabs between them, and ends every row.
Cells cellsOf(std::string_view pasted) {
    if (pasted.ends_with('\n'))
        pasted.remove_suffix(1);
    Cells cells;
    std::size_t width = 0;
    for (const auto line : std::views::split(pasted, '\n')) {
        std::vector<std::string>& row = cells.emplace_back();
        for (const auto cell : std::views::split(line, '\t'))
            row.emplace_back(trimmed({cell.begin(), cell.end()}));
        width = std::max(width, row.size());
    }
    for (std::vector<std::string>& row : cells)
        row.resize(width);
    return cells;
}

/// Without a first column of A, B, C, nor a first row of 1, 2, 3.
Cells withoutLabels(Cells cells) {
    const auto numbersFrom = [&](std::size_t first) {
        const std::vector<std::string>& top = cells.front();
        for (std::size_t i = first; i < top.size(); ++i)
            if (parseNumber(top[i]) != static_cast<double>(i - first + 1))
                return false;
        return top.size() > first + 1 && cells.size() > 1;
    };
    const bool hasCorner = numbersFrom(1);
    if (hasCorner || numbersFrom(0))
        cells.erase(cells.begin());
    bool hasLetters = cells.front().size() > 1;
    for (int row = 0; row < std::ssize(cells); ++row)
        hasLetters = hasLetters && equalIgnoringCase(cells[row].front(), rowLetters(row));
    for (std::size_t row = 0; (hasCorner || hasLetters) && row < cells.size(); ++row)
        cells[row].erase(cells[row].begin());
    return cells;
}

/// Gives each position its name, if the cells are a map or a list of the right size.
bool nameFrom(const Cells& cells, const Whole& whole, Layout& layout) {
    const Shape given{static_cast<int>(std::ssize(cells)), static_cast<int>(cells.front().size())};
    const auto fits = [&](Shape shape) {
        return given.rows == shape.rows &&
               (given.columns == shape.columns || 2 * given.columns == shape.columns);
    };
    const auto named = [&](Position position, int row, int column) {
        return probeNamed(position, cells[row][column], "");
    };
    if (fits(whole.shape())) {
        const int spotsInACell = whole.shape().columns / given.columns;
        std::vector<Probe> probes;
        for (int row = 0; row < given.rows; ++row)
            for (int column = 0; column < whole.shape().columns; ++column)
                probes.push_back(named(whole.positionAt(row, column), row, column / spotsInACell));
        layout = Layout::of(layout.blocks, probes);
    } else if (given == Shape{static_cast<int>(layout.probes.size()), 1}) {
        for (int i = 0; i < given.rows; ++i)
            layout.probes[i] = named(layout.probes[i].position, i, 0);
    } else if (std::ranges::all_of(layout.blocks, fits, &BlockLayout::spots)) {
        for (Probe& probe : layout.probes) {
            const auto [block, row, column] = probe.position;
            probe = named(probe.position, row - 1,
                          (column - 1) * given.columns / layout.blocks[block - 1].spots.columns);
        }
    } else {
        return false;
    }
    return true;
}

} // namespace

std::vector<int> parseBlockSizes(std::string_view text, int count) {
    constexpr double mostLines = 2000;
    std::string spaced(text);
    std::ranges::replace_if(spaced, [](char character) { return character == ',' || character == ';'; }, ' ');
    std::vector<int> sizes;
    for (const auto word : std::views::split(spaced, ' ')) {
        if (word.empty())
            continue;
        const double size = parseNumber({word.begin(), word.end()}).value_or(0);
        if (!(size >= 1 && size <= mostLines) || size != std::floor(size))
            throw Error(Message("{0} is not a number of spots", std::string(word.begin(), word.end())));
        sizes.push_back(static_cast<int>(size));
    }
    if (sizes.size() == 1)
        sizes.resize(count, sizes.front());
    if (std::ssize(sizes) != count)
        throw Error(Message("give one size for all blocks, or one for each of the {0}", count));
    return sizes;
}

Layout describedLayout(const LayoutDescription& description, std::string_view pasted) {
    Layout layout = Layout::of(blocksOf(description), {});
    const Whole whole(description);
    if (trimmed(pasted).empty()) {
        std::vector<Probe> probes;
        for (int row = 0; row < whole.shape().rows; ++row)
            for (int column = 0; column < whole.shape().columns; ++column)
                probes.push_back(probeNamed(whole.positionAt(row, column),
                                            rowLetters(row) + std::to_string(column + 1), ""));
        return Layout::of(layout.blocks, probes);
    }
    if (const auto probes = probesInTable(pasted, whole))
        return Layout::of(layout.blocks, *probes);
    const Cells cells = cellsOf(pasted);
    const Cells inner = withoutLabels(cells);
    if (!nameFrom(inner, whole, layout) && !nameFrom(cells, whole, layout))
        throw Error(Message("the names have {0} rows and {1} columns, but the array has {2} and {3}",
                            inner.size(), inner.front().size(), whole.shape().rows, whole.shape().columns));
    return layout;
}

} // namespace spotcheck
