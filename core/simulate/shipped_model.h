#pragma once

#include "core/base/progress.h"
#include "core/quality/model.h"

#include <filesystem>

namespace spotcheck {

/// Makes resources/default-model.json: counts the spots of simulated slides of many styles by their planted
/// truth, adds labelled real ones, and scales the counts down so that a user's labels can outweigh them.
/// `realLabels` has the columns scan, block, row, column, label and weight. `replicateSlides` may be empty;
/// it has the columns set, file, cy5, gal and blocks, and the slides of a set are loaded together. The files
/// that both name are relative to `scanFolder`.
[[nodiscard]] Model trainShippedModel(const std::filesystem::path& realLabels,
                                      const std::filesystem::path& replicateSlides,
                                      const std::filesystem::path& scanFolder, const Progress& progress = {});

} // namespace spotcheck
