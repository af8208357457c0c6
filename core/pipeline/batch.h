#pragma once

#include "core/base/progress.h"
#include "core/pipeline/project.h"

namespace spotcheck {

/// Lets the slides of one print run help each other. Scans with no layout get one between them, the clear
/// ones lend their spacing to the faint ones, and each is checked against the others' pattern of bright
/// spots. Only the slides that `mayChange` are changed.
void settleTogether(std::vector<Slide>& slides, const std::set<SlideId>& mayChange,
                    const Progress& progress = {});

} // namespace spotcheck
