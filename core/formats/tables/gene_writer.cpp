#include "core/formats/tables/gene_writer.h"

namespace spotcheck {

std::string geneTableText(const GeneTable& table, const Thresholds& thresholds,
                          std::span<const std::size_t> genes, SheetFormat format) {
    TableWriter out(format);
    out.words({"id", "name", "type", "block", "row", "column", "contrast", "log2_ratio", "log2_intensity",
               "replicates", "score", "p_value", "fdr", "call", "sd", "floored", "filter", "dye_bias"});
    if (table.filter == Filter::Integrated)
        out.words({"posterior_mean", "posterior_sd"});
    out.endRow();

    const std::string contrast = table.contrast.text();
    out.rows(genes.size(), [&](TableWriter& row, std::size_t index) {
        const std::size_t gene = genes[index];
        const auto& [position, id, name, type] = table.genes[gene].probe;
        const GeneResult& result = table.results[gene];
        row.text(id)
            .text(name)
            .name(type)
            .integer(position.block)
            .integer(position.row)
            .integer(position.column);
        row.text(contrast).number(result.log2Ratio).number(result.log2Intensity).integer(result.replicates);
        row.number(result.score).probability(result.pValue).probability(result.fdr);
        row.name(table.call(gene, thresholds)).number(result.sd).integer(result.flooredReplicates);
        row.name(table.filter).number(result.dyeBias);
        if (table.filter == Filter::Integrated)
            row.number(result.posteriorMean).number(result.posteriorSd);
    });
    return out.take();
}

} // namespace spotcheck
