#include "core/formats/tables/gene_writer.h"

namespace spotcheck {

std::string geneTableText(std::span<const GeneRows> parts, const Thresholds& thresholds, SheetFormat format) {
    const auto anyPart = [&](const auto& test) { return std::ranges::any_of(parts, test); };
    const bool withPosterior =
        anyPart([](const GeneRows& part) { return part.table->filter == Filter::Integrated; });
    const bool withChannel = anyPart([](const GeneRows& part) { return !part.channel.empty(); });
    const bool withSample = anyPart([](const GeneRows& part) { return part.table->isByArray(); });
    TableWriter out(format);
    out.words({"id", "name", "type", "block", "row", "column", "contrast", "log2_ratio", "log2_intensity",
               "replicates", "score", "p_value", "fdr", "call", "sd", "floored", "filter", "dye_bias"});
    if (withPosterior)
        out.words({"posterior_mean", "posterior_sd"});
    if (withChannel)
        out.word("channel");
    if (withSample)
        out.word("sample");
    out.endRow();

    for (const GeneRows& part : parts)
        out.rows(part.genes.size(), [&](TableWriter& row, std::size_t index) {
            const GeneTable& table = *part.table;
            const std::size_t gene = part.genes[index];
            const auto& [position, id, name, type] = table.genes[gene].probe;
            const GeneResult& result = table.results[gene];
            row.text(id)
                .text(name)
                .name(type)
                .integer(position.block)
                .integer(position.row)
                .integer(position.column);
            row.text(table.contrastOf(gene).text())
                .number(result.log2Ratio)
                .number(result.log2Intensity)
                .integer(result.replicates);
            row.number(result.score).precise(result.pValue).precise(result.fdr);
            row.name(table.call(gene, thresholds)).number(result.sd).integer(result.flooredReplicates);
            row.name(table.filter).number(result.dyeBias);
            if (withPosterior)
                row.number(result.posteriorMean).number(result.posteriorSd);
            if (withChannel)
                row.word(part.channel.empty() ? "NA" : part.channel);
            if (withSample)
                row.text(table.isByArray() ? table.sampleOf(gene) : "NA");
        });
    return out.take();
}

} // namespace spotcheck
