#pragma once

#include "core/model/experiment.h"

namespace spotcheck {

/// One channel's numbers on one array.
struct QuantileColumn {
    Path file;
    std::vector<double> values;
    std::vector<bool> weighs; // Whether each has a say in the distribution.
};

/// Gives every column the same distribution, the mean of theirs, as limma's normalizeQuantiles does.
void equaliseQuantiles(std::span<QuantileColumn> columns);

} // namespace spotcheck
