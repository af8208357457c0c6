#pragma once

#include "core/base/error.h"

namespace spotcheck {

/// By its first bytes, so that files can be sorted without being opened as databases.
[[nodiscard]] bool isProjectFile(const Path& file);

} // namespace spotcheck
