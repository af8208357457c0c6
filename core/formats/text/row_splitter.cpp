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
    constexpr std::size_t mostLettersInACell = 32'768; // As in Excel.
    const std::size_t end = std::min(m_text.size(), open + mostLettersInACell);
    int lineEnds = 0, separators = 0;
    for (std::size_t at = open + 1;
         at < end && (lineEnds == 0 || separators < m_separatorsOfRows) && lineEnds <= mostLinesInACell;
         ++at) {
        const char letter = m_text[at];
        const char following = at + 1 < m_text.size() ? m_text[at + 1] : '\0';
        lineEnds += letter == '\n' || (letter == '\r' && following != '\n');
        separators += letter == m_separator && (letter == '\t' || following != ' ');
        if (letter != '"' || (m_separator == ' ' && m_text[at - 1] == '\\'))
            continue;
        if (following == '"') {
            ++at;
            continue;
        }
        std::size_t after = at + 1;
        while (!endsCell(after) && m_text[after] == ' ')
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

std::size_t RowSplitter::findCellEnds() {
    constexpr std::size_t lettersAtATime = 64;
    const char separator = m_separator;
    const std::string_view text = m_text;
    std::size_t count = 0;
    std::size_t at = m_at;
    for (bool lineGoesOn = true; lineGoesOn;) {
        if (m_cellEnds.size() <= count + lettersAtATime)
            m_cellEnds.resize(2 * (count + lettersAtATime));
        std::size_t* const ends = m_cellEnds.data();
        const std::size_t stop = std::min(at + lettersAtATime, text.size());
        for (; at < stop && text[at] != '\n' && text[at] != '\r'; ++at) {
            ends[count] = at;
            count += text[at] == separator ? 1 : 0;
        }
        lineGoesOn = at == stop && at < text.size();
    }
    m_cellEnds[count] = at;
    return count + 1;
}

bool RowSplitter::takeCellsOfLine() {
    const auto isPlain = [](char letter) {
        return letter > '"' && letter <= '~';
    }; // No space, quote or non-ASCII.
    const std::size_t count = findCellEnds();
    for (std::size_t cell = 0; cell < count; ++cell) {
        const std::size_t end = m_cellEnds[cell];
        if (end < m_at) // It was within quotes.
            continue;
        const std::string_view letters(m_text.data() + m_at, end - m_at);
        const bool isTidy = letters.empty() || (isPlain(letters.front()) && isPlain(letters.back()));
        if (isTidy || !takeQuotedCell()) {
            m_cells.emplace_back().text =
                isTidy ? letters : trimmed(letters); // A temporary would stall the store.
            m_at = end;
        }
        if (m_at == m_text.size() || m_text[m_at] != m_separator)
            return true;
        ++m_at;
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
    while (!takeCellsOfLine()) {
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
