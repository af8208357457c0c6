#pragma once

#include "core/pipeline/project.h"
#include "core/storage/database.h"

// How a slide's grid and spots lie in the project file.

namespace spotcheck {

/// Where few spots differ from those `before`, as after a grid edit, only they are written.
void writeMeasurements(Database& database, const ProjectSlide& slide, const ProjectSlide* before);

/// For slides that have their IDs and sources.
void readMeasurements(Database& database, std::span<ProjectSlide> slides);

} // namespace spotcheck
