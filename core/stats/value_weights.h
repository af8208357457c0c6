#pragma once

#include "core/stats/chosen_model.h"
#include "core/stats/model_data.h"

namespace spotcheck {

/// The weight of each datum, gene by gene: 1 / the variance of its noise, and 0 where it is missing.
///
/// That variance is its row's. With Weighting::ByNoise it is multiplied by three curves that are learnt from
/// the residuals: of its level, of its own standard error among data of that level, and of its number of
/// spots.
[[nodiscard]] std::vector<float> valueWeightsOf(const ModelData& data, const ChosenModel& model);

} // namespace spotcheck
