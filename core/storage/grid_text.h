#pragma once

#include "core/model/grid.h"

#include <string>

namespace spotcheck {

/// As JSON. Empty text stands for a slide that has no scan.
[[nodiscard]] std::string gridText(const std::optional<Grid>& grid);
[[nodiscard]] std::optional<Grid> parseGrid(const std::string& text);

} // namespace spotcheck
