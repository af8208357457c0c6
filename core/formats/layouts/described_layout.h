#pragma once

#include "core/model/layout.h"

#include <string_view>

namespace spotcheck {

/// A layout as a user describes it. Blocks in one row have as many rows of spots, and so for columns.
struct LayoutDescription {
    std::vector<int> rows; // Of spots, in each row of blocks.
    std::vector<int> columns;
    double gapPitches = 1.0; // Between blocks, beyond the pitch itself.
};

/// The sizes of `count` blocks, from one number for all or from one for each, as in "3, 4, 3". Throws for
/// other text.
[[nodiscard]] std::vector<int> parseBlockSizes(std::string_view text, int count);

/// The layout, named from cells that were copied from a spreadsheet:
/// - a table with Row, Column and ID or Name, and perhaps Block; or with Well and ID or Name;
/// - a map of the whole array or of one block, with or without its letters and numbers, and perhaps with one
/// cell
///   for each pair of spots;
/// - a list, block by block and row by row.
/// With no text, each spot is named by its row's letter and its column's number. Throws if the text fits in
/// no way.
[[nodiscard]] Layout describedLayout(const LayoutDescription& description, std::string_view pasted);

} // namespace spotcheck
