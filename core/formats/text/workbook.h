#pragma once

#include <span>
#include <string>
#include <variant>

namespace spotcheck {

struct RowEnd {};
/// A NaN leaves the cell empty.
using WorkbookCell = std::variant<std::string, double, RowEnd>;

/// An .xlsx file of one sheet, whose first row is its headings. Text is in text cells, so that Excel makes
/// no date of SEPT2 even when it is edited.
[[nodiscard]] std::string workbookBytes(std::span<const WorkbookCell> cells);

} // namespace spotcheck
