#include "core/formats/text/text_table.h"

#include "core/base/text.h"
#include "core/formats/text/input_file.h"
#include "core/formats/text/workbook_reader.h"
#include "core/model/layout.h"

#include <cctype>
#include <charconv>
#include <cmath>
#include <utility>

namespace spotcheck {
namespace {

constexpr int maxHeaderLines = 5000; // A GAL has a header line for each block.

bool meansMissing(std::string_view cell) {
    return cell.starts_with('#') || // A spreadsheet's #N/A, #DIV/0! and so on.
           isOneOf(cell, {"", "NA", "N/A", "null", "none", "Error", "-", "."});
}

/// R puts a dot for every sign in a heading, as in F635...Sat.
bool isRsFormOf(std::string_view heading, std::string_view name) {
    return std::ranges::equal(heading, name, [](char written, char wanted) {
        return lowerCase(written) == lowerCase(wanted) ||
               (written == '.' && std::isalnum(static_cast<unsigned char>(wanted)) == 0);
    });
}

bool sameHeading(std::string_view a, std::string_view b) {
    if (isRsFormOf(a, b))
        return true;
    const auto isGap = [](char letter) { return letter == ' ' || letter == '.' || letter == '_'; };
    const auto take = [&](std::string_view& text) { // A run of gaps is one space.
        const char letter = isGap(text.front()) ? ' ' : lowerCase(text.front());
        text.remove_prefix(1);
        while (letter == ' ' && !text.empty() && isGap(text.front()))
            text.remove_prefix(1);
        return letter;
    };
    while (!a.empty() && !b.empty())
        if (take(a) != take(b))
            return false;
    return a.empty() && b.empty();
}

/// Of a cell that has a few digits and nothing else; negative for any other. An optional would stall the
/// processor on every cell.
std::int32_t plainDigitsIn(std::string_view cell) {
    if (cell.empty() || cell.size() > std::numeric_limits<std::int32_t>::digits10)
        return -1;
    std::int32_t number = 0;
    for (const char letter : cell) {
        if (letter < '0' || letter > '9')
            return -1;
        number = 10 * number + (letter - '0');
    }
    return number;
}

bool isRemark(const RowSplitter& rows) {
    return equalIgnoringCase(rows.cells()[0].text, "REMARK");
}

bool endsSection(const RowSplitter& rows) {
    return rows.filledWidth() == 1 &&
           isOneOf(rows.cells()[0].text,
                   {"End Data", "End Raw Data", "End Measurements", "!sample_table_end", endOfSheet});
}

} // namespace

std::optional<std::size_t> Headings::find(std::string_view name) const {
    for (std::size_t i = 0; i < names.size(); ++i)
        if (sameHeading(names[i], name))
            return i;
    return std::nullopt;
}

TextTable::TextTable(const Path& file) : TextTable(file, readText(file)) {}

TextTable::TextTable(Path file, std::string text) : m_file(std::move(file)), m_text(std::move(text)) {}

bool TextTable::findHeadings(const std::function<bool(const Headings&)>& accept) {
    // QuantArray lists every spot before its data, and a workbook may have other sheets first.
    const bool isLate = m_text.ends_with(std::string(endOfSheet) + '\n') ||
                        std::string_view(m_text).substr(0, headerBytes).contains("Begin Measurements");
    bool wasTriedUnsplit = false;
    // R's write.table puts spaces between cells, and quotes around every heading.
    const std::string_view separators = m_text.starts_with('"') ? "\t,; " : "\t,;";
    for (const char separator : separators) {
        // Separators that are not in the text all leave its lines whole.
        if (!m_text.contains(separator) && std::exchange(wasTriedUnsplit, true))
            continue;
        RowSplitter rows(m_text, separator);
        while (rows.next() && (rows.lineNumber() <= maxHeaderLines || isLate)) {
            m_headings.names.resize(rows.filledWidth());
            for (std::size_t i = 0; i < m_headings.names.size(); ++i)
                m_headings.names[i] = withPlainSpaces(rows.cells()[i].text);
            if (accept(m_headings)) {
                m_separator = separator;
                m_headingRow = rows;
                return true;
            }
        }
    }
    return false;
}

std::map<std::string, std::string> TextTable::headerRecords() const {
    std::map<std::string, std::string> records;
    for (std::string_view rest = m_headingRow->textBefore(); !rest.empty();) {
        std::string line(rest.substr(0, rest.find_first_of("\r\n")));
        rest.remove_prefix(std::min(rest.size(), line.size() + 1));
        std::erase(line, '"');
        if (const std::size_t sign = line.find('='); sign != std::string::npos)
            records[lowerCase(trimmed(line.substr(0, sign)))] = trimmed(line.substr(sign + 1));
    }
    return records;
}

std::vector<std::vector<std::string>> TextTable::descriptiveLines() const {
    std::vector<std::vector<std::string>> lines;
    const int headingLine = m_headingRow->lineNumber();
    for (RowSplitter rows(m_text, m_separator); rows.next();) {
        if (rows.lineNumber() == headingLine || rows.filledWidth() == 0)
            continue;
        if (rows.lineNumber() > headingLine && !isRemark(rows))
            break;
        lines.emplace_back();
        for (const RawCell& cell : std::span(rows.cells()).first(rows.filledWidth()))
            lines.back().emplace_back(cell.text);
    }
    return lines;
}

std::vector<TextTable::Column> TextTable::textColumns(const Names& names) {
    std::vector<Column> columns;
    for (const std::string& name : names)
        if (const Column column = textColumn({name}))
            columns.push_back(column);
    return columns;
}

TextTable::Column TextTable::textColumnAt(std::size_t index) {
    m_chosen.push_back({index, false});
    return {static_cast<int>(m_chosen.size()) - 1};
}

TextTable::Column TextTable::rowNames() {
    return textColumnAt(m_headings.names.front().empty() ? 0 : beforeFirstHeading);
}

TextTable::Column TextTable::choose(const Names& names, bool numeric) {
    for (const std::string& name : names) {
        const auto index = m_headings.find(name);
        if (!index)
            continue;
        const auto same = [&](const std::string& heading) { return sameHeading(heading, name); };
        if (std::ranges::count_if(m_headings.names, same) > 1)
            throw Error(m_file, Message("has more than one column headed {0}", name));
        m_chosen.push_back({*index, numeric});
        return {static_cast<int>(m_chosen.size()) - 1};
    }
    return {};
}

void TextTable::checkWidth(const RowSplitter& rows, std::size_t rowNameCells, std::size_t widthBefore) const {
    const std::size_t width = rows.cells().size(), expected = m_headings.names.size() + rowNameCells;
    if (rows.unterminated() && width < std::min(expected, widthBefore))
        throw errorInLine(rows.lineNumber(), Message("the file ends in the middle of a row"));
    // Editors drop empty cells at a line's end, which is harmless unless a number is among them.
    const bool lacksNumber = std::ranges::any_of(m_chosen, [&](const Choice& choice) {
        return choice.numeric && choice.index + rowNameCells >= width;
    });
    const bool overflows = rows.filledWidth() > m_headingRow->cells().size() + rowNameCells;
    if (lacksNumber || overflows || (rowNameCells > 0 && width < expected))
        throw errorInLine(rows.lineNumber(), Message("{0} cells under {1} headings", width, expected));
}

void TextTable::keepCells(std::span<const RawCell> cells, std::size_t rowNameCells) {
    for (const Choice& choice : m_chosen) {
        KeptCell& kept = m_cells.emplace_back();
        const bool isRowName = choice.index == beforeFirstHeading;
        const std::size_t index = isRowName ? 0 : choice.index + rowNameCells;
        if (index >= cells.size() || (isRowName && rowNameCells == 0))
            continue;
        const RawCell& own = cells[index];
        kept = {.begin = static_cast<std::uint32_t>(own.text.data() - m_text.data()),
                .size = static_cast<std::uint32_t>(own.text.size()),
                .isQuoted = own.quoted ? 1U : 0U};
        if (!choice.numeric)
            continue;
        if (const std::int32_t whole = plainDigitsIn(own.text); whole >= 0) {
            kept.whole = whole;
            m_numberStyle.observeDigits(own.text.size());
        } else {
            m_numberStyle.observe(own.text);
        }
    }
}

void TextTable::readRows() {
    RowSplitter rows = *m_headingRow;
    std::size_t rowNameCells = 0, widthBefore = m_headings.names.size();
    m_cells.reserve(
        std::min(m_text.size() / 4, (std::ranges::count(m_text, '\n') + std::size_t{1}) * m_chosen.size()));
    while (rows.next() && !endsSection(rows)) {
        const std::vector<RawCell>& cells = rows.cells();
        const std::size_t filled = rows.filledWidth();
        if (filled == 0 ||
            ((cells[0].text.starts_with('#') || isRemark(rows)) && filled < m_headings.names.size()))
            continue;
        if (repeatsHeadings(rows)) {
            m_sectionStarts.push_back(rowCount());
            continue;
        }
        if (m_lineNumbers.empty() && filled == m_headingRow->cells().size() + 1)
            rowNameCells = 1; // R writes row names under no heading.
        if (m_lineNumbers.size() == maxSpots)
            throw Error(m_file, Message("has more than {0} rows", maxSpots));
        checkWidth(rows, rowNameCells, widthBefore);
        widthBefore = cells.size();
        m_lineNumbers.push_back(rows.lineNumber());
        keepCells(cells, rowNameCells);
    }
    if (m_lineNumbers.empty())
        throw Error(m_file, Message("has headings but no rows"));
    requireNoSecondTable(rows);
    if (m_text.ends_with(std::string(endOfSheet) + '\n')) // A workbook's numbers have decimal points.
        m_numberStyle.observeDecimalMark('.');
    if (m_numberStyle.undecided())
        observeOtherColumns();
}

bool TextTable::repeatsHeadings(const RowSplitter& rows) const {
    const auto isHeading = [&](const Choice& choice) {
        if (choice.index == beforeFirstHeading)
            return true;
        return choice.index < rows.cells().size() &&
               rows.cells()[choice.index].text == m_headings.names[choice.index];
    };
    return m_chosen.size() > 1 && std::ranges::all_of(m_chosen, isHeading);
}

void TextTable::requireNoSecondTable(RowSplitter rows) const {
    while (rows.next())
        if (repeatsHeadings(rows))
            throw Error(m_file, Message("holds several such tables, where one was expected. Name its sheet "
                                        "or sample after the file, as in {0}",
                                        m_file.filename().string() + "/NAME"));
}

int TextTable::sectionOf(std::size_t row) const {
    return static_cast<int>(std::ranges::upper_bound(m_sectionStarts, row) - m_sectionStarts.begin());
}

/// They may show how numbers are written. Several rows have a say, since a name can look like a number.
void TextTable::observeOtherColumns() {
    constexpr std::size_t leastRows = 100;
    NumberStyle style = m_numberStyle;
    RowSplitter rows = *m_headingRow;
    for (std::size_t row = 0; row < rowCount() && (row < leastRows || style.undecided()) && rows.next();) {
        if (rows.lineNumber() != m_lineNumbers[row])
            continue;
        ++row;
        for (const RawCell& other : rows.cells())
            if (other.text.find_first_not_of("0123456789.,-") == std::string_view::npos &&
                std::ranges::count(other.text, '.') + std::ranges::count(other.text, ',') == 1)
                style.observe(other.text);
    }
    // Where 850 stands beside 1,200 and nothing has other than three decimals, a date or a name does not
    // prove that 1.2 is meant.
    constexpr int leastHundreds = 100, thousand = 1000;
    const auto isWholeHundreds = [](const KeptCell& kept) { return kept.whole >= leastHundreds; };
    const auto becomesFraction = [&](const KeptCell& kept) {
        const std::string_view own = rawOf(kept).text;
        return m_numberStyle.isAmbiguous(own) && std::abs(style.parse(own).value_or(thousand)) < thousand;
    };
    if (std::ranges::none_of(m_cells, isWholeHundreds) || std::ranges::none_of(m_cells, becomesFraction))
        m_numberStyle = style;
}

RawCell TextTable::rawOf(const KeptCell& kept) const {
    return {{m_text.data() + kept.begin, kept.size}, kept.isQuoted != 0};
}

RawCell TextTable::cell(std::size_t row, Column column) const {
    return rawOf(column ? m_cells[row * m_chosen.size() + column.slot] : KeptCell());
}

std::string TextTable::text(std::size_t row, Column column) const {
    const RawCell raw = cell(row, column);
    std::string result = withPlainSpaces(raw.text);
    if (!raw.quoted || !result.contains('"'))
        return result;
    // A quote within quotes is doubled, or by R's write.table put after a backslash.
    const char* const escaped = result.contains("\"\"") ? "\"\"" : "\\\"";
    for (std::size_t at = result.find(escaped); at != std::string::npos; at = result.find(escaped, at + 1))
        result.erase(at, 1);
    return result;
}

std::string TextTable::firstFilled(std::size_t row, std::span<const Column> columns) const {
    const auto filled = std::ranges::find_if(
        columns, [&](Column column) { return !isOneOf(cell(row, column).text, {"", "NA", "N/A", "null"}); });
    return columns.empty() ? "" : text(row, filled != columns.end() ? *filled : columns.back());
}

float TextTable::numberInStyle(std::size_t row, Column column) const {
    constexpr double largestNumber = 1e30;
    const std::string_view raw = cell(row, column).text;
    if (raw.empty() || raw == "NA")
        return missing;
    if (int whole = 0;
        std::from_chars(raw.begin(), raw.end(), whole) == std::from_chars_result{raw.end(), {}})
        return static_cast<float>(whole); // The same in every style.
    const std::string& heading = m_headings.names[m_chosen[column.slot].index];
    if (m_numberStyle.isAmbiguous(raw))
        throw errorAt(row, Message("the mark in \"{0}\" under {1} could mark decimals or thousands; save the "
                                   "file without thousands separators and with decimal points",
                                   raw, heading));
    if (const auto value = m_numberStyle.parse(raw))
        return std::abs(*value) < largestNumber ? static_cast<float>(*value) : missing;
    if (meansMissing(raw))
        return missing;
    throw errorAt(row, Message("\"{0}\" under {1} is not a number", raw, heading));
}

int TextTable::checkedBlock(std::size_t row, int block) const {
    if (block > maxBlocks)
        throw errorAt(row, Message("its block is beyond the limit of {0}", maxBlocks));
    return block;
}

int TextTable::ordinal(std::size_t row, Column column, int fallback) const {
    constexpr float largestOrdinal = 1e7F;
    if (!column)
        return fallback;
    const float value = number(row, column);
    if (value >= 1 && value <= largestOrdinal && value == std::floor(value))
        return static_cast<int>(value);
    throw errorAt(row, Message("\"{0}\" under {1} is not a whole number from 1", cell(row, column).text,
                               m_headings.names[m_chosen[column.slot].index]));
}

Error TextTable::errorAt(std::size_t row, const Message& cause) const {
    return errorInLine(m_lineNumbers[row], cause);
}

Error TextTable::errorInLine(int line, const Message& cause) const {
    return Error(m_file, Message("line {0}: {1}", line, cause));
}

std::vector<double> numbersIn(std::string_view value) {
    std::vector<double> numbers;
    while (!value.empty()) {
        const std::string_view word = value.substr(0, value.find_first_of(",;\t "));
        value.remove_prefix(std::min(value.size(), word.size() + 1));
        if (const auto number = parseNumber(word); number && std::isfinite(*number))
            numbers.push_back(*number);
    }
    return numbers;
}

} // namespace spotcheck
