#pragma once

#include "core/base/progress.h"
#include "core/formats/sheets/targets.h"
#include "core/measure/measure_spots.h"
#include "core/pipeline/project.h"

namespace spotcheck {

enum class OnGridFailure {
    Throw,
    Keep // The slide, without spots, for the user to grid by hand.
};

/// Ways to follow the work on each scanned slide, or to spare it. Any may be empty.
struct ScanHooks {
    /// Is given a slide that has only its source and hashes. Gives it as it was measured before, if it was.
    std::function<std::optional<Slide>(const Slide&)> recall;
    std::function<void(const Slide&, const std::shared_ptr<const Scan>&)> onOpened;
    SpotsFound onFound;
    /// Before the slide is compared with the others.
    std::function<void(const Slide&)> onMeasured;
    bool needsHashes = true; // Only a slide that is saved or reported does.
};

/// The targets in order, split into runs that can be loaded apart: each scanned slide alone, with its further
/// scans and arrays, and tables together.
[[nodiscard]] std::vector<std::vector<Target>> inBatches(std::span<const Target> targets);

/// Reads each slide's table, or reads, grids and measures its scan, once however many targets name it. The
/// slides are numbered from 1, and the sheet has an array for each target.
[[nodiscard]] Project loadSlides(std::span<const Target> targets, const Progress& progress = {},
                                 OnGridFailure onFailure = OnGridFailure::Throw, const ScanHooks& hooks = {});

} // namespace spotcheck
