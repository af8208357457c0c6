#pragma once

#include "core/formats/text/table_writer.h"
#include "core/model/gene_table.h"

namespace spotcheck {

/// Some rows of a table of genes.
struct GeneRows {
    const GeneTable* table;
    std::vector<std::size_t> genes;
    std::string channel; // Empty for ratios.
};

/// genes.tsv, or gene-list.tsv.
[[nodiscard]] std::string geneTableText(std::span<const GeneRows> parts, const Thresholds& thresholds,
                                        SheetFormat format = SheetFormat::Tsv);

} // namespace spotcheck
