#pragma once

#include "core/base/progress.h"
#include "core/explore/value_table.h"

namespace spotcheck {

// How alike the arrays are, which are the columns of a table of genes.

struct PrincipalComponents {
    ValueTable scores;                  // Arrays by components.
    std::vector<double> varianceShares; // By component, from the largest.
    std::size_t genes = 0;              // That took part.
};

/// As R's prcomp(t(x)): each gene is centred, and not scaled. Genes with values on under half of the arrays
/// are left out, and other missing values count as the gene's mean. Each component's largest score is
/// positive. There are at most `count`.
[[nodiscard]] PrincipalComponents principalComponents(const ValueTable& table, std::size_t count,
                                                      const Progress& progress = {});

/// Pearson's r of each two arrays, over the genes that both have.
[[nodiscard]] ValueTable correlationsOfColumns(const ValueTable& table, const Progress& progress = {});

} // namespace spotcheck
