#pragma once

#include "core/base/error.h"
#include "core/base/statistics.h"
#include "core/formats/text/number_style.h"
#include "core/formats/text/row_splitter.h"

#include <functional>
#include <limits>
#include <map>
#include <optional>
#include <span>
#include <string>
#include <vector>

namespace spotcheck {

/// A heading line. Names are compared without regard to letter case, and a space equals the dot or
/// underscore that R and databases put in its place.
struct Headings {
    std::vector<std::string> names;

    [[nodiscard]] std::optional<std::size_t> find(std::string_view name) const;
    [[nodiscard]] bool has(std::string_view name) const { return find(name).has_value(); }
};

/// The one reader of delimited text. Find the heading line, choose columns, read the rows, then ask for
/// cells. The separator (tab, comma or semicolon) is whichever gives the heading line.
class TextTable {
public:
    /// A chosen column. One that the file lacks is false, and all its cells are empty.
    struct Column {
        int slot = -1;
        explicit operator bool() const { return slot >= 0; }
    };
    /// Alternative headings of one column, the preferred one first.
    using Names = std::vector<std::string>;

    explicit TextTable(const Path& file);
    TextTable(Path file, std::string text);
    TextTable(const TextTable&) = delete;
    TextTable& operator=(const TextTable&) = delete;

    /// Looks near the top for the first line that `accept` takes.
    bool findHeadings(const std::function<bool(const Headings&)>& accept);
    [[nodiscard]] const Headings& headings() const { return m_headings; }

    /// The `Key=Value` lines above the headings, by key in lower case.
    [[nodiscard]] std::map<std::string, std::string> headerRecords() const;

    /// The lines above the headings and the REMARK lines below them, as cells.
    [[nodiscard]] std::vector<std::vector<std::string>> descriptiveLines() const;

    /// Every one of these that the file has.
    std::vector<Column> textColumns(const Names& names);
    Column textColumn(const Names& names) { return choose(names, false); }
    /// By its place, for headings that may be repeated.
    Column textColumnAt(std::size_t index);
    /// The unheaded first column that R and pandas write.
    Column rowNames();
    Column numberColumn(const Names& names) { return choose(names, true); }

    /// Passes over empty rows and comments, and stops at a line such as END DATA. Throws if there are no
    /// rows, or one is cut short or too long.
    void readRows();

    [[nodiscard]] std::size_t rowCount() const { return m_lineNumbers.size(); }
    [[nodiscard]] std::string text(std::size_t row, Column column) const;
    /// Of the first column that holds more than `NA` or the like, or else of the last.
    [[nodiscard]] std::string firstFilled(std::size_t row, std::span<const Column> columns) const;
    /// NaN for an empty cell, `NA` and the like. Throws for other text.
    [[nodiscard]] float number(std::size_t row, Column column) const {
        if (!column)
            return missing;
        const std::int32_t whole = m_cells[row * m_chosen.size() + column.slot].whole;
        return whole != KeptCell::notWhole ? static_cast<float>(whole) : numberInStyle(row, column);
    }
    /// A block, row or column: a whole number from 1. `fallback` if the file lacks the column.
    [[nodiscard]] int ordinal(std::size_t row, Column column, int fallback = 1) const;

    /// The number of a row's block, unless it is beyond the limit.
    [[nodiscard]] int checkedBlock(std::size_t row, int block) const;

    /// How many times the heading line has been repeated above a row.
    [[nodiscard]] int sectionOf(std::size_t row) const;
    [[nodiscard]] const std::string& wholeText() const { return m_text; }

    [[nodiscard]] int lineOf(std::size_t row) const { return m_lineNumbers[row]; }
    [[nodiscard]] const Path& file() const { return m_file; }
    [[nodiscard]] Error errorAt(std::size_t row, const Message& cause) const;

private:
    /// A RawCell in half the room.
    struct KeptCell {
        static constexpr std::int32_t notWhole = -1;
        std::int32_t whole = notWhole; // Its number if it has digits alone, as most have.
        std::uint32_t begin = 0;
        std::uint32_t size : 31 = 0;
        std::uint32_t isQuoted : 1 = 0;
    };
    struct Choice {
        std::size_t index;
        bool numeric;
    };
    /// For a cell before those that have headings, as R writes it.
    static constexpr std::size_t beforeFirstHeading = std::numeric_limits<std::size_t>::max();

    Column choose(const Names& names, bool numeric);
    void checkWidth(const RowSplitter& rows, std::size_t rowNameCells, std::size_t widthBefore) const;
    void keepCells(std::span<const RawCell> cells, std::size_t rowNameCells);
    [[nodiscard]] float numberInStyle(std::size_t row, Column column) const;
    void observeOtherColumns();
    [[nodiscard]] bool repeatsHeadings(const RowSplitter& rows) const;
    void requireNoSecondTable(RowSplitter rows) const;
    [[nodiscard]] RawCell rawOf(const KeptCell& kept) const;
    [[nodiscard]] RawCell cell(std::size_t row, Column column) const;
    [[nodiscard]] Error errorInLine(int line, const Message& cause) const;

    Path m_file;
    std::string m_text;
    char m_separator = '\t';
    std::optional<RowSplitter> m_headingRow;
    Headings m_headings;
    std::vector<Choice> m_chosen;
    std::vector<KeptCell> m_cells; // Of the chosen columns, row by row.
    std::vector<int> m_lineNumbers;
    std::vector<std::size_t> m_sectionStarts; // Rows.
    NumberStyle m_numberStyle;
};

/// The numbers in a header record's value, such as "500, 500, 100".
[[nodiscard]] std::vector<double> numbersIn(std::string_view value);

} // namespace spotcheck
