#pragma once

#include "core/base/error.h"

namespace spotcheck {

/// Every .xlsx file has this member.
inline constexpr std::string_view workbookPart = "xl/workbook.xml";
/// The line after each sheet in workbookText().
inline constexpr std::string_view endOfSheet = "End Sheet";

[[nodiscard]] bool isWorkbook(const Path& file);

/// The cells of the sheet with that name, or if it is empty of all that are not hidden, with tabs between
/// them. Numbers have decimal points, dates are as in 2024-12-31, and a cell merged over rows is in each.
[[nodiscard]] std::string workbookText(const Path& file, const std::string& sheet);

} // namespace spotcheck
