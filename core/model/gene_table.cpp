#include "core/model/gene_table.h"

namespace spotcheck {

Call GeneTable::call(std::size_t gene, const Thresholds& thresholds) const {
    const GeneResult& result = results[gene];
    if (std::isnan(result.score))
        return Call::Insufficient;
    const bool passes = isFs(filter)             ? result.score > thresholds.n
                        : filter == Filter::Fold ? std::abs(result.score) >= std::log2(thresholds.foldChange)
                                                 : result.fdr < thresholds.fdr;
    if (!passes || !result.consistent)
        return Call::None;
    return result.log2Ratio > 0 ? Call::Up : Call::Down;
}

std::size_t GeneTable::count(Call wanted, const Thresholds& thresholds) const {
    std::size_t total = 0;
    for (std::size_t gene = 0; gene < genes.size(); ++gene)
        total += call(gene, thresholds) == wanted ? 1 : 0;
    return total;
}

float GeneTable::strength(std::size_t gene) const {
    const GeneResult& result = results[gene];
    if (std::isnan(result.score))
        return -std::numeric_limits<float>::infinity();
    return isFs(filter) ? result.score : std::abs(result.score);
}

std::vector<std::size_t> GeneTable::list(const Thresholds& thresholds) const {
    std::vector<std::size_t> called;
    for (std::size_t gene = 0; gene < genes.size(); ++gene)
        if (isChange(call(gene, thresholds)))
            called.push_back(gene);
    std::ranges::stable_sort(called, std::greater(), [&](std::size_t gene) { return strength(gene); });
    return called;
}

} // namespace spotcheck
