#pragma once

#include "core/pipeline/project.h"

namespace spotcheck {

/// The spots whose replicates say whether they are good, less those that an expert has labelled or that lie
/// where signal is lost. Throws if there are too few to learn from.
[[nodiscard]] std::vector<Example> examplesFromReplicates(const Project& project);

} // namespace spotcheck
