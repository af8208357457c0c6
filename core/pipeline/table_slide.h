#pragma once

#include "core/pipeline/project.h"

namespace spotcheck {

/// Reads a slide's table, or its table for each dye, and names the spots from the layout or an .ann file.
void readTables(Slide& slide, const std::optional<Layout>& layout);

} // namespace spotcheck
