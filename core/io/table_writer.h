#pragma once

#include "core/base/error.h"
#include "core/base/text.h"

#include <functional>
#include <span>
#include <string>

namespace spotcheck {

enum class Separator : char { Tab = '\t', Comma = ',' };

/// The separator that an output's extension asks for. Throws for an extension that is not a table's.
[[nodiscard]] Separator separatorFor(const Path& file, std::string_view offered = ".tsv or .csv");

/// Builds a table that R, pandas and spreadsheets read with no options.
class TableWriter {
public:
    explicit TableWriter(Separator separator = Separator::Tab) : m_separator(separator) {}

    /// Users' text: quoted where needed, and with an apostrophe before what would pass for a formula.
    TableWriter& text(std::string_view value);
    /// Our own text, which needs neither.
    TableWriter& word(std::string_view value);
    TableWriter& words(std::initializer_list<std::string_view> values);
    TableWriter& name(NamedEnum auto value) { return word(nameOf(value)); }
    /// The shortest digits that read back as the same float; NA for NaN.
    TableWriter& number(float value);
    /// Six digits, for p-values, whose range is beyond a float's.
    TableWriter& probability(double value);
    TableWriter& integer(long long value);
    void endRow();

    /// Adds `count` rows, formatted on all cores. writeRow(writer, index) need not end its row.
    void rows(std::size_t count, const std::function<void(TableWriter&, std::size_t)>& writeRow);

    [[nodiscard]] std::string take() { return std::move(m_text); }

private:
    Separator m_separator;
    std::string m_text;
};

/// Takes off the apostrophe that TableWriter::text() put on.
[[nodiscard]] std::string withoutFormulaGuard(std::string text);

} // namespace spotcheck
