#pragma once

#include "core/base/error.h"

namespace spotcheck {

/// For a project file that holds what no Spotcheck wrote. The cause is a Message, or text.
[[nodiscard]] Error damagedProject(const auto& cause) {
    return Error(Message("the project is damaged: {0}", cause));
}

} // namespace spotcheck
