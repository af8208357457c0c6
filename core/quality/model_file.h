#pragma once

#include "core/base/error.h"
#include "core/quality/network.h"

namespace spotcheck {

/// The model that the program ships with.
[[nodiscard]] const Network& defaultModel();

[[nodiscard]] Network readModel(const Path& file);
[[nodiscard]] Network parseModel(std::string_view json);
[[nodiscard]] std::string modelText(const Network& network);

} // namespace spotcheck
