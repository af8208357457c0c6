#pragma once

#include "core/base/error.h"

#include <optional>

namespace spotcheck {

/// The top of a table whose columns are not known.
struct TablePreview {
    std::vector<std::string> headings;
    std::vector<std::vector<std::string>> rows;
};

/// Nothing unless a line of words stands over lines that have numbers.
[[nodiscard]] std::optional<TablePreview> previewOf(const Path& file);

} // namespace spotcheck
