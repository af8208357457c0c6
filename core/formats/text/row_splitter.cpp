#include "core/formats/text/row_splitter.h"

#include "core/base/text.h"

namespace spotcheck {

bool RowSplitter::endsCell(std::size_t at) const {
    return at == m_text.size() || m_text[at] == m_separator || m_text[at] == '\n' || m_text[at] == '\r';
}

bool RowSplitter::takeQuotedCell() {
    std::size_t open = m_at;
    while (open < m_text.size() && m_text[open] == ' ')
        ++open;
    if (open == m_text.size() || m_text[open] != '"')
        return false;

    // A stray quote would swallow rows up to the next one. Only rows have many separators around
    // a line end; in prose, a comma or semicolon has a space after it.
    constexpr int mostLinesInACell = 20;
    const std::size_t end = std::min(m_text.size(), open + 32'768); // As in Excel.
    int lineEnds = 0, separators = 0;
    for (std::size_t at = open + 1;
         at < end && (lineEnds == 0 || separators < m_separatorsOfRows) && lineEnds <= mostLinesInACell;
         ++at) {
        const char letter = m_text[at];
        const char following = at + 1 < m_text.size() ? m_text[at + 1] : '\0';
        lineEnds += letter == '\n' || (letter == '\r' && following != '\n');
        separators += letter == m_separator && (letter == '\t' || following != ' ');
        if (letter != '"')
            continue;
        if (following == '"') {
            ++at;
            continue;
        }
        std::size_t after = at + 1;
        while (after < m_text.size() && m_text[after] == ' ')
            ++after;
        if (endsCell(after)) {
            m_cells.push_back({trimmed(m_text.substr(open + 1, at - open - 1)), true});
            m_at = after;
            m_line += lineEnds;
            return true;
        }
    }
    return false;
}

bool RowSplitter::next() {
    if (m_at >= m_text.size())
        return false;
    m_separatorsOfRows = std::max(2, static_cast<int>(m_cells.size()) / 2);
    m_cells.clear();
    m_rowStart = m_at;
    m_rowLine = m_line;
    const auto plain = [](char letter) {
        return letter > '"' && letter <= '~';
    }; // Neither a space, a quote nor non-ASCII.
    for (;; ++m_at) {
        if ((m_at < m_text.size() && plain(m_text[m_at])) || !takeQuotedCell()) {
            std::size_t end = m_at;
            while (!endsCell(end))
                ++end;
            const std::string_view cell(m_text.data() + m_at, end - m_at);
            const bool tidy = cell.empty() || (plain(cell.front()) && plain(cell.back()));
            m_cells.emplace_back().text = tidy ? cell : trimmed(cell); // A temporary would stall the store.
            m_at = end;
        }
        if (m_at == m_text.size() || m_text[m_at] != m_separator)
            break;
    }
    m_unterminated = m_at == m_text.size();
    m_at += m_text.substr(m_at).starts_with("\r\n") ? 2 : 1;
    ++m_line;
    return true;
}

std::size_t RowSplitter::filledWidth() const {
    std::size_t width = m_cells.size();
    while (width > 0 && m_cells[width - 1].text.empty())
        --width;
    return width;
}

} // namespace spotcheck
