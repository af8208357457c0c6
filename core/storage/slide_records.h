#pragma once

#include "core/pipeline/project.h"
#include "core/storage/database.h"

namespace spotcheck {

// How slides lie in the project file; docs/formats.md describes the tables.

/// Those that the file lacks.
void createSlideTables(Database& database);

/// Turns the records of `before` into those of `after`, touching only what differs.
void writeSlides(Database& database, std::span<const ProjectSlide> before,
                 std::span<const ProjectSlide> after);

[[nodiscard]] std::vector<ProjectSlide> readSlides(Database& database);

} // namespace spotcheck
