#pragma once

#include "core/formats/text/table_writer.h"
#include "core/model/gene_table.h"

namespace spotcheck {

/// genes.tsv, or gene-list.tsv: a row for each of `genes`.
[[nodiscard]] std::string geneTableText(const GeneTable& table, const Thresholds& thresholds,
                                        std::span<const std::size_t> genes,
                                        SheetFormat format = SheetFormat::Tsv);

} // namespace spotcheck
