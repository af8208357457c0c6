#pragma once

#include "core/base/error.h"
#include "core/base/text.h"
#include "core/formats/text/workbook.h"

#include <functional>
#include <span>
#include <string>

namespace spotcheck {

enum class SheetFormat { Tsv, Csv, Excel };

/// The format that an output's extension asks for. Throws for an extension that is not a table's.
[[nodiscard]] SheetFormat sheetFormatFor(const Path& file, std::string_view offered = ".tsv, .csv or .xlsx");

/// Builds a table that R, pandas and spreadsheets read with no options.
class TableWriter {
public:
    explicit TableWriter(SheetFormat format = SheetFormat::Tsv) : m_format(format) {}
    /// For TSV that is too long to hold: rows() passes it on as it comes.
    explicit TableWriter(std::ostream& stream) : m_format(SheetFormat::Tsv), m_stream(&stream) {}

    /// Users' text: quoted where needed, and with an apostrophe before what would pass for a formula.
    TableWriter& text(std::string_view value);
    /// Our own text, which needs neither.
    TableWriter& word(std::string_view value);
    TableWriter& words(std::initializer_list<std::string_view> values);
    TableWriter& name(NamedEnum auto value) { return word(nameOf(value)); }
    /// The shortest digits that read back as the same float; NA for NaN.
    TableWriter& number(float value);
    /// Ten digits, where a float has too little range or precision, as for p-values.
    TableWriter& precise(double value);
    TableWriter& integer(long long value);
    TableWriter& endRow();

    /// Adds `count` rows, formatted on all cores. writeRow(writer, index) need not end its row.
    void rows(std::size_t count, const std::function<void(TableWriter&, std::size_t)>& writeRow);

    /// The whole file, or what has not been passed on.
    [[nodiscard]] std::string take();

private:
    [[nodiscard]] char separator() const { return m_format == SheetFormat::Csv ? ',' : '\t'; }
    /// Where the next letters go, with room for that many and a separator.
    [[nodiscard]] char* roomFor(std::size_t letters);
    /// After letters have been put there, up to `end`.
    TableWriter& endCell(char* end);
    /// The same for a number's digits.
    TableWriter& endNumber(char* end);
    [[nodiscard]] std::string_view written() const { return {m_text.data(), m_length}; }
    void append(std::string_view letters);
    void passOn();

    SheetFormat m_format;
    std::ostream* m_stream = nullptr;
    std::string m_text; // Its first m_length letters are written, and the rest is room.
    std::size_t m_length = 0;
    std::vector<TableWriter> m_waiting; // Rows that come before that text, and are yet to be passed on.
    std::vector<WorkbookCell> m_cells;  // In its place, for Excel.
};

/// Takes off the apostrophe that TableWriter::text() put on.
[[nodiscard]] std::string withoutFormulaGuard(std::string text);

} // namespace spotcheck
