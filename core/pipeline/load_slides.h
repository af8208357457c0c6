#pragma once

#include "core/base/progress.h"
#include "core/formats/sheets/targets.h"
#include "core/pipeline/project.h"

namespace spotcheck {

enum class OnGridFailure {
    Throw,
    Keep // The slide, without spots, for the user to grid by hand.
};

/// A further array on the glass of a slide that has been read.
[[nodiscard]] ProjectSlide asAnotherArray(ProjectSlide slide, const Hybridisation& hybridisation);

/// The targets in order, split into runs that can be loaded apart: each scanned slide alone, with its further
/// scans and arrays, and tables together.
[[nodiscard]] std::vector<std::vector<Target>> inBatches(std::span<const Target> targets);

/// Reads each target's table, or reads, grids and measures its scan.
[[nodiscard]] std::vector<ProjectSlide> loadSlides(std::span<const Target> targets,
                                                   const Progress& progress = {},
                                                   OnGridFailure onFailure = OnGridFailure::Throw);

} // namespace spotcheck
