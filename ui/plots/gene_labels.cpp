#include "ui/plots/gene_labels.h"

#include "ui/common/wording.h"

#include <ranges>

namespace spotcheck {

GeneLabels geneLabels(const Snapshot& snapshot, SlideId slide, const FigureStyle& style) {
    const SlideResults results = snapshot.resultsOf(slide);
    if (!results.calls)
        return {.unknown = style.namedGenes};
    const GeneTable& table = results.calls->table;
    const auto spotsOf = [&](std::size_t gene) {
        return std::ranges::equal_range(table.genes[gene].spots, results.arrayIndex, {}, &SpotRef::array);
    };
    GeneLabels labels;
    const auto add = [&](std::size_t gene, const QString& text) {
        const auto refs = spotsOf(gene);
        const SpotRef ref =
            std::ranges::max(refs, {}, [&](SpotRef own) { return (*results.values)[own.spot].counts(); });
        if (!std::ranges::contains(labels.spots | std::views::values, text))
            labels.spots.emplace_back(results.array->spots.indexInSlide(ref.spot), text);
    };
    for (const QString& name : style.namedGenes) {
        const std::string wanted = name.toStdString();
        std::optional<std::size_t> best;
        for (std::size_t gene = 0; gene < table.genes.size(); ++gene) {
            const Probe& probe = table.genes[gene].probe;
            const bool isIt = equalIgnoringCase(probe.name, wanted) || equalIgnoringCase(probe.id, wanted);
            if (isIt && !spotsOf(gene).empty() && (!best || table.strength(gene) > table.strength(*best)))
                best = gene;
        }
        if (best)
            add(*best, titleOf(table.genes[*best].probe));
        else
            labels.unknown << name;
    }
    const std::vector<std::size_t> listed =
        style.topGenes > 0 ? snapshot.geneList() : std::vector<std::size_t>();
    for (const std::size_t gene : listed | std::views::filter([&](std::size_t own) {
                                      return !spotsOf(own).empty();
                                  }) | std::views::take(style.topGenes))
        add(gene, titleOf(table.genes[gene].probe));
    return labels;
}

} // namespace spotcheck
