#pragma once

#include "core/formats/text/table_writer.h"
#include "core/pipeline/pipeline.h"
#include "core/stats/sweep.h"

namespace spotcheck {

enum class WhichGenes { All, Listed };

/// genes.tsv or gene-list.tsv, with the genes of each channel in turn.
[[nodiscard]] std::string genesText(const Analyses& analyses, const Settings& settings, WhichGenes which,
                                    SheetFormat format = SheetFormat::Tsv);

// Files for other programs, whose text is written as it is. The analysis must have calls.

/// For Cluster and TreeView: each gene's mean log ratio, or log intensity, on each array.
[[nodiscard]] std::string clusterText(const Analysis& analysis, const GeneTable& table,
                                      std::span<const std::size_t> genes);

/// The same for all genes, as GEO's matrix.
[[nodiscard]] std::string geoMatrixText(const Analysis& analysis);

/// For GSEA: each name once, with the rank score of its clone that lies furthest from zero. Controls are
/// left out.
[[nodiscard]] std::string rankedListText(const GeneTable& table);

/// One to a line, each once.
[[nodiscard]] std::string idsText(const GeneTable& table, std::span<const std::size_t> genes);

/// Every filter's counts at each n, or at its own threshold.
[[nodiscard]] std::string sweepText(const Sweep& sweep, SheetFormat format = SheetFormat::Tsv);

} // namespace spotcheck
