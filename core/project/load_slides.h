#pragma once

#include "core/base/progress.h"
#include "core/io/targets.h"
#include "core/project/project.h"

namespace spotcheck {

/// Reads each target's table, or reads, grids and measures its scan.
[[nodiscard]] std::vector<ProjectSlide> loadSlides(std::span<const Target> targets,
                                                   const Progress& progress = {});

} // namespace spotcheck
