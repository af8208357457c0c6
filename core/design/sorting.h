#pragma once

#include "core/model/experiment.h"

namespace spotcheck {

/// Numbers come first, by their size, then words in any letter case, with runs of digits as numbers: 2, 10,
/// day2, Day10. Blanks are last.
[[nodiscard]] bool sortsBefore(std::string_view a, std::string_view b);

/// Whether the sheet would imply another contrast, or none, with its rows in a new order. `order` lists the
/// old rows.
[[nodiscard]] bool orderChangesContrast(const Experiment& experiment, std::span<const std::size_t> order);

} // namespace spotcheck
