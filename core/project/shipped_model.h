#pragma once

#include "core/base/progress.h"
#include "core/quality/network.h"

namespace spotcheck {

/// Makes resources/default-model.json: measures simulated slides of many styles, counts their spots by
/// the planted truth, and scales the counts down so that a user's labels can outweigh them.
[[nodiscard]] Network trainShippedModel(const Progress& progress = {});

} // namespace spotcheck
