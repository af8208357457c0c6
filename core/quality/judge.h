#pragma once

#include "core/quality/network.h"

namespace spotcheck {

/// The table with the model's verdict on every spot that has features, and then its labels applied.
[[nodiscard]] SpotTable judged(SpotTable table, std::span<const Observation> observations,
                               const Classifier& classifier);

/// The table with each label overruling its spot's verdict. No label can give a spot values that it lacks.
[[nodiscard]] SpotTable withLabelsApplied(SpotTable table);

/// The labelled spots that have features to learn from.
[[nodiscard]] std::vector<Example> examplesIn(const SpotTable& table,
                                              std::span<const Observation> observations);

struct ReasonWeight {
    Reason reason;
    float logOdds; // Positive speaks for the spot.
};

/// The evidence on a spot, summed over the dyes for each reason; what speaks most against it comes first.
[[nodiscard]] std::vector<ReasonWeight> weighReasons(const Observation& observation,
                                                     const Classifier& classifier);

/// The spots that the model has judged, those nearest to even odds first.
[[nodiscard]] std::vector<std::size_t> orderByDoubt(const SpotTable& table);

} // namespace spotcheck
