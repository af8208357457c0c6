#pragma once

#include "core/formats/tables/table_formats.h"

namespace spotcheck {

/// What one line of a table of spots says besides the spot itself.
struct SpotRow {
    std::size_t line = 0;
    int slide = 1;
    Verdict verdict;
    std::optional<Label> label;
    bool isDoubtful = false;
};

struct SpotRows {
    std::vector<SpotRow> rows; // In the file's order.
    std::vector<Spot> spots;   // By line.
    Channels channels;
    Addressing addressing = Addressing::ByPosition;
    int blocksAcross = 0; // Unless the table says.
};

/// Reads the rows under the headings that have been found.
[[nodiscard]] SpotRows readSpotRows(TextTable& text, const TableFormat& format);

} // namespace spotcheck
