#pragma once

#include "core/pipeline/project.h"
#include "core/storage/database.h"

// How a slide's grid and spots lie in the project file.

namespace spotcheck {

/// Where few spots differ from those `before`, as after a grid edit, only their parts are written.
void writeMeasurements(Database& database, const Slide& slide, const Slide* before);

/// For a slide that has its ID.
void readMeasurements(Database& database, Slide& slide);

/// Throws for spots that the rest of the program could not work with.
void requireSoundMeasurements(const Slide& slide);

} // namespace spotcheck
