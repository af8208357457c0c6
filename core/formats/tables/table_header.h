#pragma once

#include "core/formats/tables/table_formats.h"

namespace spotcheck {

struct TableHeader {
    TableFormat format;
    bool dyeUnknown = false; // It has one channel, and nothing says which dye that is.
    bool hasPlaces = false;
    Notes notes;
};

/// Finds the heading line, and reads the dyes and the scale from the lines around it. Throws if the table is
/// in no known format and `given` does not name a foreground, or if it lacks a column that is given.
[[nodiscard]] TableHeader readTableHeader(TextTable& text, const GivenColumns& given = {});

/// The same from as little of a file as will do.
[[nodiscard]] TableHeader readTableHeader(const Path& file, const GivenColumns& given = {});

} // namespace spotcheck
