#pragma once

#include "core/stats/call_genes.h"

namespace spotcheck {

/// Scores the genes by one of the filters that start from a linear model. Returns false, with nothing done,
/// if that is `weighted-t` and the contrast has no replication. Throws if the filter cannot follow the
/// design.
[[nodiscard]] bool scoreByModel(const CallInput& input, Filter filter, Calls& calls, Notes& notes,
                                const Progress& progress);

} // namespace spotcheck
