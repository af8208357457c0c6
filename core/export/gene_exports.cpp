#include "core/export/gene_exports.h"

#include "core/design/contrasts.h"
#include "core/export/array_tables.h"
#include "core/formats/tables/gene_writer.h"

#include <fmt/format.h>

#include <set>

namespace spotcheck {
namespace {

/// These formats have no quoting, so a cell cannot hold a tab or a line end.
std::string cell(std::string text) {
    std::ranges::replace_if(text, [](char c) { return c == '\t' || c == '\n' || c == '\r'; }, ' ');
    return text;
}

/// The columns that hold a log ratio, or a log intensity, for each array.
class SlideColumns {
public:
    SlideColumns(const Analysis& analysis, const Contrast& asked) : m_analysis(analysis) {
        const std::vector<std::string> samples = arrayHeadings(analysis.experiment);
        for (const ArrayData& array : analysis.experiment) {
            const auto [contrast, sign] = directionOf(array.hybridisation, analysis.experiment, asked);
            m_headings += '\t';
            m_headings += cell(array.isRatio() ? fmt::format("{} log2({})", array.name(), contrast.text())
                                               : samples[m_signs.size()]);
            m_signs.push_back(array.isRatio() ? sign : 1);
        }
    }

    [[nodiscard]] std::string headings() const { return m_headings + '\n'; }

    /// A missing value is an empty cell.
    [[nodiscard]] std::string row(std::size_t matrixRow) const {
        std::string text;
        for (std::size_t array = 0; const auto& [value, weight] : m_analysis.matrix->row(matrixRow)) {
            text += weight > 0 ? fmt::format("\t{:.4f}", m_signs[array] * value + 0.0) : "\t";
            ++array;
        }
        return text + '\n';
    }

private:
    const Analysis& m_analysis;
    std::vector<int> m_signs;
    std::string m_headings;
};

} // namespace

std::string genesText(const Analyses& analyses, const Settings& settings, WhichGenes which,
                      SheetFormat format) {
    std::vector<GeneRows> parts;
    for (const Analysis& analysis : analyses)
        for (const Calls& calls : analysis.calls) {
            const GeneTable& table = calls.table;
            parts.push_back(
                {&table,
                 which == WhichGenes::All ? table.all() : table.list(settings.thresholds, settings.limits),
                 analysis.channel});
        }
    return geneTableText(parts, settings.thresholds, format);
}

std::string clusterText(const Analysis& analysis, const GeneTable& table,
                        std::span<const std::size_t> genes) {
    const SlideColumns columns(analysis, table.contrast);
    std::string text = "UNIQID\tNAME\tGWEIGHT" + columns.headings() + "EWEIGHT\t\t";
    for (std::size_t slide = 0; slide < analysis.experiment.size(); ++slide)
        text += "\t1";
    text += '\n';
    std::set<std::size_t> written; // above-controls lists a gene once for each array.
    for (const std::size_t index : genes)
        if (const std::size_t row = table.matrixRowOf(index); written.insert(row).second) {
            const Gene& gene = analysis.matrix->genes[row];
            text += fmt::format("{}\t{}\t1{}", cell(gene.key()), cell(gene.probe.name), columns.row(row));
        }
    return text;
}

std::string geoMatrixText(const Analysis& analysis) {
    const SlideColumns columns(analysis, analysis.calls.front().table.contrast);
    std::string text = "ID_REF" + columns.headings();
    for (std::size_t row = 0; row < analysis.matrix->genes.size(); ++row)
        text += cell(analysis.matrix->genes[row].key()) + columns.row(row);
    return text;
}

std::string rankedListText(const GeneTable& table) {
    if (table.isByArray())
        throw Error(Message("above-controls gives a list for each array, and a ranked list (rnk) needs one"));
    std::map<std::string, float> scores;
    for (std::size_t gene = 0; gene < table.genes.size(); ++gene) {
        const Probe& probe = table.genes[gene].probe;
        const std::string& name = isPlaceholder(probe.name) ? probe.id : probe.name;
        const float score = table.results[gene].rankScore;
        if (probe.type == ProbeType::Gene && !isPlaceholder(name) && !std::isnan(score))
            if (float& best = scores[cell(name)]; std::abs(score) > std::abs(best))
                best = score;
    }
    std::vector<std::pair<std::string, float>> ranked(scores.begin(), scores.end());
    std::ranges::stable_sort(ranked, std::greater(), [](const auto& entry) { return entry.second; });
    std::string text =
        cell(fmt::format("# log2({}), scored by {}", table.contrast.text(), nameOf(table.filter))) + '\n';
    for (const auto& [name, score] : ranked)
        text += fmt::format("{}\t{}\n", name, score);
    return text;
}

std::string idsText(const GeneTable& table, std::span<const std::size_t> genes) {
    std::set<std::string> seen;
    std::string text;
    for (const std::size_t gene : genes)
        if (const std::string& id = table.genes[gene].probe.id; !isPlaceholder(id) && seen.insert(id).second)
            text += TableWriter().text(cell(id)).endRow().take(); // They are often pasted into a spreadsheet.
    return text;
}

std::string sweepText(const Sweep& sweep, SheetFormat format) {
    TableWriter out(format);
    out.words({"filter", "n", "called", "positives_found", "positives", "false_calls", "negatives", "auc"})
        .endRow();
    for (const FilterSweep& filter : sweep.filters)
        for (const CallCounts& counts : filter.byN.empty() ? std::vector{filter.atThresholds} : filter.byN) {
            out.word(filter.name()).number(static_cast<float>(counts.n)).integer(counts.called);
            out.integer(counts.positivesFound).integer(sweep.positives).integer(counts.falseCalls);
            out.integer(sweep.negatives).number(static_cast<float>(filter.roc.area)).endRow();
        }
    return out.take();
}

} // namespace spotcheck
