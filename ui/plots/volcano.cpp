#include "ui/plots/volcano.h"

#include "ui/common/wording.h"

#include <QCoreApplication>

namespace spotcheck {

namespace {

bool risesWithP(const GeneTable& table) {
    return cutOf(table.filter) == Cut::Fdr && table.filter != Filter::Integrated;
}

} // namespace

QString volcanoHeightTitle(const GeneTable& table) {
    if (risesWithP(table))
        return QCoreApplication::translate("Plots", "−log₁₀ p");
    return table.filter == Filter::Fold ? QCoreApplication::translate("Plots", "A: mean log₂ intensity")
                                        : scoreTitle(table);
}

double volcanoHeight(const GeneTable& table, std::size_t gene) {
    constexpr double leastPValue = 1e-300; // Keeps the logarithm finite.
    const GeneResult& result = table.results[gene];
    if (risesWithP(table))
        return -std::log10(std::max(result.pValue, leastPValue));
    return table.filter == Filter::Fold ? result.log2Intensity : result.score;
}

std::vector<Chart::Guide> volcanoThresholds(const Snapshot& snapshot) {
    if (!snapshot.calls())
        return {};
    const GeneTable& table = snapshot.calls()->table;
    const Settings& settings = snapshot.project().settings;
    const Cut cut = cutOf(table.filter);
    std::vector<Chart::Guide> lines;
    const double fold =
        std::max(settings.limits.leastFoldChange, cut == Cut::Fold ? settings.thresholds.foldChange : 1);
    if (fold > 1)
        lines = {{{std::log2(fold), 0}, {0, 1}}, {{-std::log2(fold), 0}, {0, 1}}};
    if (cut == Cut::N || cut == Cut::LogOdds)
        lines.push_back({{0, cut == Cut::N ? settings.thresholds.n : settings.thresholds.logOdds}});
    if (table.filter == Filter::Slice) // Its score has a sign.
        lines.push_back({{0, -settings.thresholds.n}});
    // An FDR cuts at the weakest gene that it calls.
    double lowest = missing;
    for (std::size_t gene = 0; cut == Cut::Fdr && gene < table.genes.size(); ++gene)
        if (isChange(table.call(gene, settings.thresholds)))
            lowest = std::fmin(lowest, volcanoHeight(table, gene));
    if (!std::isnan(lowest))
        lines.push_back({{0, lowest}});
    return lines;
}

} // namespace spotcheck
