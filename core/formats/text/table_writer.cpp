#include "core/formats/text/table_writer.h"

#include "core/base/parallel.h"
#include "core/base/statistics.h"

#include <fmt/compile.h>

#include <charconv>
#include <cmath>
#include <ostream>
#include <utility>

namespace spotcheck {
namespace {

constexpr std::size_t mostDigits = 32;

/// Text that already has apostrophes before such a sign gets one more, so that reading is unambiguous.
bool needsGuard(std::string_view text) {
    const std::size_t first = text.find_first_not_of('\'');
    return first != std::string_view::npos &&
           std::string_view("=+-@\t\r").find(text[first]) != std::string_view::npos;
}

/// The fewest digits that read back as the same number. Inlined, it would slow every call for a whole number.
template <class Number>
[[gnu::noinline]] char* putShortest(char* start, Number value) {
    return fmt::format_to(start, FMT_COMPILE("{}"), value);
}

} // namespace

SheetFormat sheetFormatFor(const Path& file, std::string_view offered) {
    const std::string extension = file.extension().string();
    if (isOneOf(extension, {"", ".tsv", ".txt", ".tab"}))
        return SheetFormat::Tsv;
    if (isOneOf(extension, {".csv"}))
        return SheetFormat::Csv;
    if (isOneOf(extension, {".xlsx"}))
        return SheetFormat::Excel;
    throw Error(
        file, Message("{0} is not a format that this table can be written in; use {1}", extension, offered));
}

char* TableWriter::roomFor(std::size_t letters) {
    if (m_length + letters >= m_text.size()) [[unlikely]]
        m_text.resize(2 * (m_length + letters + 1));
    return m_text.data() + m_length;
}

void TableWriter::append(std::string_view letters) {
    std::ranges::copy(letters, roomFor(letters.size()));
    m_length += letters.size();
}

TableWriter& TableWriter::endCell(char* end) {
    *end = separator();
    m_length = end + 1 - m_text.data();
    return *this;
}

TableWriter& TableWriter::endNumber(char* end) {
    if (m_format != SheetFormat::Excel) [[likely]]
        return endCell(end);
    m_cells.emplace_back(parseNumber({m_text.data() + m_length, end}).value_or(missing));
    return *this;
}

TableWriter& TableWriter::text(std::string_view value) {
    if (m_format == SheetFormat::Excel)
        return word(value);
    const bool quoted = std::ranges::any_of(value, [&](char letter) {
        return letter == '"' || letter == '\t' || letter == '\n' || letter == '\r' || letter == separator();
    });
    if (quoted)
        append("\"");
    if (needsGuard(value))
        append("'");
    if (!quoted)
        return word(value);
    for (const char& letter : value)
        append(letter == '"' ? "\"\"" : std::string_view(&letter, 1));
    return word("\"");
}

TableWriter& TableWriter::word(std::string_view value) {
    if (m_format != SheetFormat::Excel) [[likely]]
        return endCell(std::ranges::copy(value, roomFor(value.size())).out);
    m_cells.emplace_back(std::string(value));
    return *this;
}

TableWriter& TableWriter::words(std::initializer_list<std::string_view> values) {
    for (const std::string_view value : values)
        word(value);
    return *this;
}

TableWriter& TableWriter::number(float value) {
    constexpr float largestExact = 1 << 24;
    constexpr std::string_view notAvailable = "NA";
    char* const start = roomFor(mostDigits);
    if (!std::isfinite(value))
        return endNumber(std::ranges::copy(notAvailable, start).out);
    // Counts are mostly whole, and then far quicker to write. This also takes the sign off -0.
    if (std::abs(value) < largestExact && value == static_cast<float>(static_cast<int>(value)))
        return endNumber(fmt::format_to(start, FMT_COMPILE("{}"), static_cast<int>(value)));
    return endNumber(putShortest(start, value));
}

TableWriter& TableWriter::precise(double value) {
    constexpr int significantDigits = 10;
    if (!std::isfinite(value))
        return number(missing);
    char* const start = roomFor(mostDigits);
    // Most are logarithms, for which it is far quicker to round first.
    for (const auto& [least, scale] : {std::pair{10.0, 1e8}, {1.0, 1e9}, {0.1, 1e10}, {0.01, 1e11}})
        if (std::abs(value) >= least && std::abs(value) < 10 * least)
            return endNumber(putShortest(start, std::rint(value * scale) / scale));
    return endNumber(
        std::to_chars(start, start + mostDigits, value, std::chars_format::general, significantDigits).ptr);
}

TableWriter& TableWriter::integer(long long value) {
    return endNumber(fmt::format_to(roomFor(mostDigits), FMT_COMPILE("{}"), value));
}

TableWriter& TableWriter::endRow() {
    if (m_format == SheetFormat::Excel)
        m_cells.emplace_back(RowEnd());
    else
        m_text[m_length - 1] = '\n';
    return *this;
}

void TableWriter::passOn() {
    for (const TableWriter& part : std::exchange(m_waiting, {}))
        *m_stream << part.written();
}

std::string TableWriter::take() {
    if (m_format == SheetFormat::Excel)
        return workbookBytes(m_cells);
    passOn();
    m_text.resize(std::exchange(m_length, 0));
    return std::exchange(m_text, {});
}

void TableWriter::rows(std::size_t count, const std::function<void(TableWriter&, std::size_t)>& writeRow) {
    constexpr std::size_t rowsPerPart = 256;
    constexpr std::size_t rowsPerBatch = 32 * rowsPerPart;
    const auto partFrom = [&](std::size_t begin) {
        const std::size_t end = std::min(count, begin + rowsPerPart);
        TableWriter part(m_format);
        for (std::size_t index = begin; index < end; ++index) {
            writeRow(part, index);
            part.endRow();
            if (index == begin) // The others are about as long.
                part.m_text.resize(part.m_length * (end - begin) * 5 / 4 + mostDigits);
        }
        return part;
    };
    for (std::size_t first = 0; first < count; first += rowsPerBatch) {
        std::vector<TableWriter> parts((std::min(rowsPerBatch, count - first) + rowsPerPart - 1) /
                                       rowsPerPart);
        // The first task writes the batch before, while the rest format this one.
        parallelFor(1 + parts.size(), [&](std::size_t task) {
            if (task == 0)
                passOn();
            else
                parts[task - 1] = partFrom(first + (task - 1) * rowsPerPart);
        });
        if (m_stream) {
            *m_stream << take();
            m_waiting = std::move(parts);
            continue;
        }
        if (first == 0)
            m_text.resize(m_length + parts.front().m_text.size() * (count / rowsPerPart + 1));
        for (TableWriter& part : parts) {
            append(part.written());
            std::ranges::move(part.m_cells, std::back_inserter(m_cells));
        }
    }
}

std::string withoutFormulaGuard(std::string text) {
    if (text.starts_with('\'') && needsGuard(text))
        text.erase(0, 1);
    return text;
}

} // namespace spotcheck
