#pragma once

#include "core/formats/tables/table_formats.h"
#include "core/formats/text/text_table.h"
#include "core/model/layout.h"
#include "core/model/spot_table.h"

namespace spotcheck {

/// Reads one slide from a table in any of the formats of table_formats.h, known by its headings.
[[nodiscard]] SpotTable readSpotTable(const Path& file);
[[nodiscard]] SpotTable readSpotTable(TextTable& text, const TableFormat& format);

/// The same, but also takes the spots.tsv of `analyse`, which holds several slides.
[[nodiscard]] std::vector<SpotTable> readSpotTables(TextTable& text);
[[nodiscard]] std::vector<SpotTable> readSpotTables(TextTable& text, const TableFormat& format);

} // namespace spotcheck
