#pragma once

#include "core/formats/sheets/targets.h"
#include "core/formats/text/table_writer.h"

namespace spotcheck {

/// The sheet that reads back as these targets, from `folder`. Throws if some are ratios and others are not.
[[nodiscard]] std::string sheetText(std::span<const Target> targets, const Path& folder,
                                    SheetFormat format = SheetFormat::Tsv);

} // namespace spotcheck
