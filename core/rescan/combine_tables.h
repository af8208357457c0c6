#pragma once

#include "core/base/error.h"
#include "core/model/spot_table.h"

namespace spotcheck {

/// What one of a slide's scans gave.
struct ScanTable {
    Path file;
    SpotTable table;
};

/// One table from those of a slide's scans, by the spot model. Throws if they are not of one slide.
[[nodiscard]] SpotTable combineTables(std::span<const ScanTable> scans);

/// Throws unless the spots' `scans`, which come from these files, show one slide and no scan twice.
void requireOneSlide(std::span<const Spot> spots, const Channels& channels, std::span<const Path> files);

} // namespace spotcheck
