#pragma once

#include "core/formats/text/table_writer.h"
#include "core/model/array_spots.h"

namespace spotcheck {

/// The table that `measure` and `convert` write.
[[nodiscard]] std::string spotTableText(const SpotTable& table, SheetFormat format = SheetFormat::Tsv);

/// One array's rows in a table of several.
struct SpotRowsOf {
    int number = 0; // Under `slide`.
    ArraySpots spots;
    /// Writes a spot's cells under the further headings, if there are any.
    std::function<void(TableWriter& row, std::size_t spot)> writeFurther;
};

/// The same with `slide` in front, and further columns behind.
void writeSpotsOfArrays(TableWriter& out, std::span<const SpotRowsOf> arrays,
                        std::span<const std::string> furtherHeadings = {});

} // namespace spotcheck
