#pragma once

#include "core/formats/text/text_table.h"
#include "core/model/sample_sheet.h"
#include "core/model/slide_source.h"

namespace spotcheck {

/// One row of a targets file.
struct Target {
    SlideSource source;
    Hybridisation hybridisation;
    std::string scanSet; // Rows that share a value are scans of one slide.
    SheetOrigin origin;
};

/// Whether a heading is one of ours, and so cannot be that of a column of the user's own.
[[nodiscard]] bool isReservedColumn(std::string_view heading);

[[nodiscard]] bool isDyeHeading(std::string_view heading);
[[nodiscard]] bool isTargetsHeading(const Headings& headings);

/// Reads a sample sheet, which is limma's targets file with any further columns. Its paths are relative to
/// itself.
[[nodiscard]] std::vector<Target> readTargets(const Path& file);

// What a cell of these columns means. They throw for text that means nothing.
[[nodiscard]] BlockSet blocksFromCell(std::string_view text);
[[nodiscard]] std::string channelFromCell(std::string_view text);

} // namespace spotcheck
