#pragma once

#include "core/model/gene_table.h"

namespace spotcheck {

/// Of the net signals of a gene's sound spots on one array. Outliers are among them, or the scatter would be
/// flattered.
struct ReplicateSummary {
    int count = 0;
    double mean = missing; // Counts, as are the next two.
    double median = missing;
    double sd = missing;
    double cv = missing; // sd / mean, where the mean is above zero.
};

/// `values` are those of the array. `side` is the dye of a ratio; for an intensity, either will do.
[[nodiscard]] ReplicateSummary summariseReplicates(const Gene& gene, std::size_t array,
                                                   const ArrayValues& values, Dye side = Dye::Cy3);

} // namespace spotcheck
