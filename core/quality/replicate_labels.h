#pragma once

#include "core/model/experiment.h"

#include <span>

namespace spotcheck {

struct ReplicateLabel {
    SpotRef spot;
    bool strays = false; // By two-fold or more from the median of the others.
};

/// For each measured spot that has two or more replicates, most of them clear of the noise. These are the
/// spots of its probe on its own array, and on arrays that the sheet gives the same samples, in either dye.
/// So a real change is never a stray.
[[nodiscard]] std::vector<ReplicateLabel> labelByReplicates(const Experiment& experiment,
                                                            std::span<const ArrayValues> values);

} // namespace spotcheck
