#pragma once

#include "core/explore/value_table.h"

namespace spotcheck {

/// Nodes under leaves() are rows, and node leaves() + i is merge i.
struct Dendrogram {
    struct Merge {
        std::size_t left;
        std::size_t right;
        double height;
    };

    std::vector<Merge> merges;      // From the lowest.
    std::vector<std::size_t> order; // Of the rows, such that no branches cross.

    [[nodiscard]] std::size_t leaves() const { return order.size(); }
    /// Rows as they come, without a tree.
    [[nodiscard]] static Dendrogram unclustered(std::size_t rows);
};

/// Complete linkage on Euclidean distances, as R's hclust(dist(x)). Where only k of n columns have both
/// values, d = sqrt(n / k sum (x - y)^2); rows with none in common are as far apart as any. Time and memory
/// go as rows^2.
[[nodiscard]] Dendrogram clusterRows(const ValueTable& table);

} // namespace spotcheck
