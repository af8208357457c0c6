#pragma once

#include "core/pipeline/project.h"
#include "core/storage/database.h"

namespace spotcheck {

/// Gives `project`, which has its settings, the slides and the sample sheet of a file of version 1 or 2.
/// Those held a slide once for each of its arrays. The copies become one slide, unless that would move or
/// lose a label.
void readVersion2Slides(Database& database, Project& project);

} // namespace spotcheck
