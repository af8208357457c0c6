#pragma once

#include "core/pipeline/project.h"
#include "core/storage/database.h"

namespace spotcheck {

// How slides lie in the project file; docs/project-files.md describes the tables.

/// Empty ones, in the place of any that an earlier version left.
void createSlideTables(Database& database);

/// Turns the records of `before` into those of `after`, touching only what differs.
void writeSlides(Database& database, std::span<const Slide> before, std::span<const Slide> after);

/// `readSpots` reads what differs between the format's versions.
[[nodiscard]] std::vector<Slide> readSlides(Database& database,
                                            const std::function<void(Database&, Slide&)>& readSpots);

} // namespace spotcheck
