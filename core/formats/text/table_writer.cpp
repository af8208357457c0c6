#include "core/formats/text/table_writer.h"

#include "core/base/parallel.h"
#include "core/base/statistics.h"

#include <fmt/compile.h>

#include <array>
#include <charconv>
#include <cmath>
#include <ostream>
#include <utility>

namespace spotcheck {
namespace {

/// Text that already has apostrophes before such a sign gets one more, so that reading is unambiguous.
bool needsGuard(std::string_view text) {
    const std::size_t first = text.find_first_not_of('\'');
    return first != std::string_view::npos &&
           std::string_view("=+-@\t\r").find(text[first]) != std::string_view::npos;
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

TableWriter& TableWriter::text(std::string_view value) {
    if (m_format == SheetFormat::Excel)
        return word(value);
    const bool quoted = std::ranges::any_of(value, [&](char letter) {
        return letter == '"' || letter == '\t' || letter == '\n' || letter == '\r' || letter == separator();
    });
    if (quoted)
        m_text += '"';
    if (needsGuard(value))
        m_text += '\'';
    if (!quoted)
        return word(value);
    for (const char letter : value)
        m_text.append(letter == '"' ? 2 : 1, letter);
    return word("\"");
}

TableWriter& TableWriter::word(std::string_view value) {
    if (m_format == SheetFormat::Excel)
        m_cells.emplace_back(std::string(value));
    else
        m_text.append(value).push_back(separator());
    return *this;
}

TableWriter& TableWriter::digits(std::string_view value) {
    if (m_format != SheetFormat::Excel)
        return word(value);
    m_cells.emplace_back(parseNumber(value).value_or(missing));
    return *this;
}

TableWriter& TableWriter::words(std::initializer_list<std::string_view> values) {
    for (const std::string_view value : values)
        word(value);
    return *this;
}

TableWriter& TableWriter::number(float value) {
    if (!std::isfinite(value))
        return digits("NA");
    std::array<char, 32> text{};
    return digits({text.data(), fmt::format_to(text.data(), FMT_COMPILE("{}"), value + 0.0F)}); // No -0.
}

TableWriter& TableWriter::precise(double value) {
    if (!std::isfinite(value))
        return digits("NA");
    std::array<char, 32> text{};
    return digits(
        {text.data(),
         std::to_chars(text.data(), text.data() + text.size(), value, std::chars_format::general, 10).ptr});
}

TableWriter& TableWriter::integer(long long value) {
    const fmt::format_int text(value);
    return digits({text.data(), text.size()});
}

TableWriter& TableWriter::endRow() {
    if (m_format == SheetFormat::Excel)
        m_cells.emplace_back(RowEnd());
    else
        m_text.back() = '\n';
    return *this;
}

std::string TableWriter::take() {
    return m_format == SheetFormat::Excel ? workbookBytes(m_cells) : std::move(m_text);
}

void TableWriter::rows(std::size_t count, const std::function<void(TableWriter&, std::size_t)>& writeRow) {
    constexpr std::size_t runLength = 512, batchLength = 32 * runLength;
    for (std::size_t first = 0; first < count; first += batchLength) {
        std::vector<TableWriter> parts(batchLength / runLength, TableWriter(m_format));
        parallelRuns(std::min(batchLength, count - first), runLength,
                     [&](std::size_t begin, std::size_t end) {
                         TableWriter part(m_format);
                         for (std::size_t index = first + begin; index < first + end; ++index) {
                             writeRow(part, index);
                             part.endRow();
                         }
                         parts[begin / runLength] = std::move(part);
                     });
        if (m_stream)
            *m_stream << std::exchange(m_text, {});
        else if (first == 0)
            m_text.reserve(m_text.size() + parts.front().m_text.size() * (count / runLength + 1) * 5 / 4);
        for (TableWriter& part : parts) {
            if (m_stream)
                *m_stream << part.m_text;
            else
                m_text += part.m_text;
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
