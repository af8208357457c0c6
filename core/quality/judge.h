#pragma once

#include "core/quality/model.h"

namespace spotcheck {

/// The table with the model's verdict on every spot that has features, and then its labels applied.
[[nodiscard]] SpotTable judged(SpotTable table, std::span<const Observation> observations,
                               const Classifier& classifier);

/// The table with each label overruling its spot's verdict. No label can give a spot values that it lacks.
[[nodiscard]] SpotTable withLabelsApplied(SpotTable table);

/// The table with every printed spot in one of the regions called bad, whatever its label.
[[nodiscard]] SpotTable withRegionsExcluded(SpotTable table, std::span<const ExcludedRegion> regions);

[[nodiscard]] bool isExcluded(const Spot& spot, std::span<const ExcludedRegion> regions);

/// In the order of the spots, the labelled ones that have features to learn from.
[[nodiscard]] std::vector<Example> examplesIn(const SpotTable& table,
                                              std::span<const Observation> observations);

struct ReasonWeight {
    Reason reason;
    float logOdds; // Positive speaks for the spot.
};

/// The evidence on a spot, summed over the channels for each reason; what speaks most against it comes first.
[[nodiscard]] std::vector<ReasonWeight> weighReasons(const Observation& observation,
                                                     const Classifier& classifier);

/// The spots that the model has judged, in the order in which labels would teach it most: the most doubtful
/// first, but each put back for every spot before it that is doubted for the same reasons.
[[nodiscard]] std::vector<std::size_t>
orderByDoubt(const SpotTable& table, std::span<const Observation> observations, const Classifier& classifier);

} // namespace spotcheck
