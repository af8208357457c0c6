#pragma once

#include "core/pipeline/project.h"
#include "core/storage/database.h"

namespace spotcheck {

/// A slide's grid and spots from a project of version 1 or 2, which kept them as tab-separated text, with
/// later edits as patches. That text is read here and not by the reader of users' tables, which is free to
/// change.
void readVersion2Measurements(Database& database, Slide& slide);

} // namespace spotcheck
