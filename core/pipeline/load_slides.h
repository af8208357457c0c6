#pragma once

#include "core/base/progress.h"
#include "core/formats/sheets/targets.h"
#include "core/pipeline/project.h"

namespace spotcheck {

enum class OnGridFailure {
    Throw,
    Keep // The slide, without spots, for the user to grid by hand.
};

/// The targets in order, split into runs that can be loaded apart: each scanned slide alone, with its further
/// scans and arrays, and tables together.
[[nodiscard]] std::vector<std::vector<Target>> inBatches(std::span<const Target> targets);

/// Reads each slide's table, or reads, grids and measures its scan, once however many targets name it. The
/// slides are numbered from 1, and the sheet has an array for each target.
[[nodiscard]] Project loadSlides(std::span<const Target> targets, const Progress& progress = {},
                                 OnGridFailure onFailure = OnGridFailure::Throw);

} // namespace spotcheck
