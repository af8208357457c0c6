#pragma once

#include "core/io/text_table.h"
#include "core/model/spot_table.h"

namespace spotcheck {

/// Which columns of a program's table hold what. An empty list means that it has no such column.
struct TableFormat {
    using Names = TextTable::Names;

    /// What a format has beyond plain columns.
    enum class Dialect {
        Plain,
        GenePix,  // Lengths in micrometres.
        Spotcheck // Types, verdicts, labels and features; formula guards on text.
    };
    enum class FlagCode {
        GenePix, // -50 not found, -75 absent, other negatives bad.
        NonZeroIsBad
    };

    Dialect dialect = Dialect::Plain;
    PerDye<Names> foreground;
    PerDye<Names> background;
    PerDye<Names> saturated;
    PerDye<std::array<Names, furtherStatistics.size()>> further;
    Names pixelCount;
    float saturatedUnit = 1.0F; // The share that a value of 1 stands for.
    Names block{"Block"};
    Names blockRow; // With blockColumn, in place of a block number.
    Names blockColumn;
    Names row{"Row"};
    Names column{"Column", "Col"};
    Names id{"ID"};
    Names name{"Name"};
    Names x;
    Names y;
    Names diameter;
    Names flags{"Flags"};
    FlagCode flagCode = FlagCode::GenePix;
};

/// The format that has this heading line, if any has.
[[nodiscard]] std::optional<TableFormat> recogniseTable(const Headings& headings);

} // namespace spotcheck
