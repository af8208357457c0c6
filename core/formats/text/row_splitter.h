#pragma once

#include <string_view>
#include <vector>

namespace spotcheck {

/// One cell as it stands in the text.
struct RawCell {
    std::string_view text; // Trimmed, and without the quotes around it.
    bool quoted = false;   // If so, quotes within it may be doubled.
};

/// Cuts delimited text into rows of cells. Lines end in LF, CRLF or CR. A quote that opens a cell but is
/// not closed at the cell's end is an ordinary character, as in the name `"5 prime`.
class RowSplitter {
public:
    RowSplitter(std::string_view text, char separator) : m_text(text), m_separator(separator) {}

    /// False at the end of the text.
    bool next();

    [[nodiscard]] const std::vector<RawCell>& cells() const { return m_cells; }
    /// The number of cells up to the last that holds something.
    [[nodiscard]] std::size_t filledWidth() const;
    /// Where the row starts, counted from 1.
    [[nodiscard]] int lineNumber() const { return m_rowLine; }
    /// Whether the text stops before this row's line end.
    [[nodiscard]] bool unterminated() const { return m_unterminated; }
    /// Everything before this row.
    [[nodiscard]] std::string_view textBefore() const { return m_text.substr(0, m_rowStart); }

private:
    [[nodiscard]] bool endsCell(std::size_t at) const;
    bool takeQuotedCell();
    /// Notes each separator in the rest of the line, and its end. Gives their count. No branch depends on
    /// where the separators are, since that would be guessed wrong for most cells.
    std::size_t findCellEnds();
    /// False if the row goes on in a later line, after a cell with a line end in it.
    bool takeCellsOfLine();

    std::string_view m_text;
    char m_separator;
    std::size_t m_at = 0;
    std::size_t m_rowStart = 0;
    int m_line = 1;
    int m_rowLine = 0;
    int m_separatorsOfRows = 2; // Half those of the row before.
    bool m_unterminated = false;
    std::vector<RawCell> m_cells;
    std::vector<std::size_t> m_cellEnds;
};

} // namespace spotcheck
