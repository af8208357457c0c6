#pragma once

#include "core/quality/observations.h"

#include <span>

namespace spotcheck {

/// By spot: log P(what it shows | it lies in such a region) - log P(what it shows | it does not).
using Evidence = std::vector<float>;

/// For each degree of such damage. There is none on a slide that cannot show the kind.
[[nodiscard]] std::vector<Evidence> evidenceFor(RegionKind kind, const SpotTable& table,
                                                std::span<const Observation> observations);

} // namespace spotcheck
