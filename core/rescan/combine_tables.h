#pragma once

#include "core/model/experiment.h"

namespace spotcheck {

/// One table from those of a slide's scans, by the spot model. Throws if they are not of one slide.
[[nodiscard]] SpotTable combineTables(const Experiment& scans);

/// Throws unless the spots' `scans`, which come from these files, show one slide and no scan twice.
void requireOneSlide(std::span<const Spot> spots, const Channels& channels, std::span<const Path> files);

} // namespace spotcheck
