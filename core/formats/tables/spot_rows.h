#pragma once

#include "core/formats/tables/table_formats.h"

namespace spotcheck {

/// One line of a table of spots.
struct SpotRow {
    std::size_t line = 0;
    int slide = 1;
    Spot spot;
    Verdict verdict;
    std::optional<Label> label;
    bool isDoubtful = false;
};

struct SpotRows {
    std::vector<SpotRow> rows; // In the file's order.
    Channels channels;
    Addressing addressing = Addressing::ByPosition;
    int blocksAcross = 0; // Unless the table says.
};

/// Reads the rows under the headings that have been found.
[[nodiscard]] SpotRows readSpotRows(TextTable& text, const TableFormat& format);

} // namespace spotcheck
