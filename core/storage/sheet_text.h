#pragma once

#include "core/model/sample_sheet.h"

namespace spotcheck {

/// The sample sheet as JSON, for the project file.
[[nodiscard]] std::string sheetJsonText(const SampleSheet& sheet);
[[nodiscard]] SampleSheet parseSheetJson(const std::string& text);

} // namespace spotcheck
