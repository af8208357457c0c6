#pragma once

#include "core/model/spot_table.h"

namespace spotcheck {

/// A spot's features on scales that mean the same on every slide; `missing` where one says nothing.
using Observation = PerFeature<float>;

/// Whether a feature is observed as a robust z-score. The others, bleeding and signal over noise, are
/// observed as they are.
[[nodiscard]] bool isStandardised(Feature feature);

/// What a spot is bad for when this feature is the main evidence.
[[nodiscard]] Reason reasonOf(Feature feature);

/// Compares each spot with the spots of like brightness on its slide. A dye without signal gives no
/// evidence on shape, so a gene that is off in one sample is judged by the other dye.
[[nodiscard]] std::vector<Observation> observe(const SpotTable& table);

} // namespace spotcheck
