#pragma once

#include "core/io/table_writer.h"
#include "core/model/gene_table.h"

namespace spotcheck {

enum class GeneRows { All, Called };

/// genes.tsv, or gene-list.tsv with the strongest first.
[[nodiscard]] std::string geneTableText(const GeneTable& table, const Thresholds& thresholds, GeneRows rows,
                                        Separator separator = Separator::Tab);

} // namespace spotcheck
