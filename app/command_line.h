#pragma once

#include "core/base/error.h"

#include <variant>

namespace spotcheck {

/// What the window is to start with.
struct WindowRequest {
    std::vector<Path> files;
    bool demo = false;
};

enum class ExitStatus { Done = 0, BadInput = 1, WrongUsage = 2 };

/// Runs the subcommand if there is one, and else says what the window should open.
[[nodiscard]] std::variant<ExitStatus, WindowRequest> runCommandLine(int argc, char** argv);

} // namespace spotcheck
