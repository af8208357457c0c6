#pragma once

#include "core/quality/observations.h"

#include <span>

namespace spotcheck {

/// By spot: log P(what it shows | it lies in such a region) - log P(what it shows | it does not).
using Evidence = std::vector<float>;

/// For each kind of damage, and each degree of it. A kind that the slide cannot show is left out.
[[nodiscard]] std::vector<std::pair<RegionKind, Evidence>>
evidenceOfRegions(const SpotTable& table, std::span<const Observation> observations);

} // namespace spotcheck
