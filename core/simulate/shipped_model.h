#pragma once

#include "core/base/progress.h"
#include "core/quality/model.h"

#include <filesystem>

namespace spotcheck {

/// Makes resources/default-model.json: counts the spots of simulated slides of many styles by their planted
/// truth, adds labelled real ones, and scales the counts down so that a user's labels can outweigh them.
/// `realLabels` has the columns scan, block, row, column, label and weight; the scans are in `scanFolder`.
[[nodiscard]] Model trainShippedModel(const std::filesystem::path& realLabels,
                                      const std::filesystem::path& scanFolder, const Progress& progress = {});

} // namespace spotcheck
