#pragma once

#include "core/formats/tables/table_formats.h"

namespace spotcheck {

/// A table's format, with what the file says of its dyes and its scale.
struct TableHeader {
    TableFormat format;
    bool dyeUnknown = false; // It has one dye, and nothing says which. It is read as Cy3.
};

/// Finds the headings of a table of spots, and reads the lines around them. Throws if it is no such table.
[[nodiscard]] TableHeader readTableHeader(TextTable& text);

} // namespace spotcheck
