#pragma once

#include "core/base/message.h"

#include <optional>
#include <span>
#include <string>
#include <vector>

namespace spotcheck {

/// A cell of the sheet as a finite number, with a decimal point or a decimal comma.
[[nodiscard]] std::optional<double> numberInCell(std::string_view cell);

/// Names the first cell such as 1,000 whose mark no other cell explains, and says how to write it.
[[nodiscard]] std::optional<Message> doubtAboutNumbers(std::span<const std::string> cells,
                                                       std::string_view heading);

/// Empty unless all are numbers, and any doubt about them is one of their common unit alone.
[[nodiscard]] std::vector<double> numbersOfColumn(std::span<const std::string> cells);

/// Whether all are numbers, and not those of patients, animals or the like. Only the heading can show whether
/// 1, 3, 4 and 8 are donors or doses.
[[nodiscard]] bool canBeQuantity(std::span<const std::string> cells, const std::string& heading);

} // namespace spotcheck
