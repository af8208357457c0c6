#pragma once

#include "core/base/error.h"
#include "core/quality/model.h"

namespace spotcheck {

/// The model that the program ships with.
[[nodiscard]] const Model& defaultModel();

[[nodiscard]] Model readModel(const Path& file);
[[nodiscard]] Model parseModel(std::string_view json);
[[nodiscard]] std::string modelText(const Model& model);

} // namespace spotcheck
