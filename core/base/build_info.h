#pragma once

#include <string_view>

namespace spotcheck {

[[nodiscard]] std::string_view programVersion();

/// Differs whenever the sources of core do.
[[nodiscard]] std::string_view buildFingerprint();

/// resources/default-model.json, compiled in.
[[nodiscard]] std::string_view defaultModelJson();

} // namespace spotcheck
