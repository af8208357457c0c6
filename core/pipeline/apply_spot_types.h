#pragma once

#include "core/pipeline/project.h"

namespace spotcheck {

/// Gives the slide's probes their types. The rules may name any column of its table or its GAL.
void applySpotTypes(Slide& slide, std::span<const SpotTypeRule> rules);

} // namespace spotcheck
