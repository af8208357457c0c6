#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

namespace spotcheck {

/// A cell of the sheet as a finite number, with a decimal point or a decimal comma.
[[nodiscard]] std::optional<double> numberInCell(std::string_view cell);

/// The first cell such as 1,000, if the others do not show what its mark means.
[[nodiscard]] std::optional<std::string> unclearNumberAmong(std::span<const std::string> cells);

/// Empty unless all are numbers, and none is unclear.
[[nodiscard]] std::vector<double> numbersOfColumn(std::span<const std::string> cells);

} // namespace spotcheck
