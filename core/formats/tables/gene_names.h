#pragma once

#include "core/formats/text/text_table.h"
#include "core/model/spot_table.h"

namespace spotcheck {

/// Of a TIGR .ann file, which names the spots of a .mev file by their UID.
[[nodiscard]] bool isNamesHeading(const Headings& headings);

[[nodiscard]] bool isNamesFile(const Path& file);

/// The .ann file in a .mev file's folder that has its name or its `slide_type`, if there is just one.
[[nodiscard]] Path namesFileBeside(const Path& table);

/// Throws if the file knows none of the table's IDs.
[[nodiscard]] SpotTable withNames(SpotTable table, const Path& namesFile);

} // namespace spotcheck
