#pragma once

#include "core/base/error.h"

#include <vector>

namespace spotcheck {

/// Runs the window until it is closed, and gives the exit status.
int runWindow(char* programName, const std::vector<Path>& files, bool demo);

} // namespace spotcheck
