#pragma once

#include <string_view>

namespace spotcheck {

[[nodiscard]] std::string_view programVersion();

/// resources/default-model.json, compiled in.
[[nodiscard]] std::string_view defaultModelJson();

} // namespace spotcheck
