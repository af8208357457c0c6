#include "core/stats/matrix.h"

#include "core/base/parallel.h"
#include "core/model/common_layout.h"

#include <tsl/robin_map.h>

#include <numeric>

namespace spotcheck {
namespace {

std::vector<Gene> groupGenes(const CommonLayout& layout, GroupBy groupBy) {
    constexpr std::uint32_t none = std::numeric_limits<std::uint32_t>::max();
    struct IdUse {
        std::string_view name;
        bool identifies = true;
        std::uint32_t gene = none;
    };
    tsl::robin_map<std::string_view, IdUse> uses(2 * layout.probes.size());
    for (const Probe& probe : layout.probes) {
        if (isPlaceholder(probe.id))
            continue;
        auto [entry, isNew] = uses.try_emplace(probe.id);
        IdUse& use = entry.value();
        use.identifies = use.identifies && (isNew || groupBy == GroupBy::Id);
        if (use.name.empty())
            use.name = probe.name;
        use.identifies = use.identifies && (probe.name.empty() || equalIgnoringCase(probe.name, use.name));
    }

    std::vector<std::uint32_t> order(layout.probes.size()), geneOf(order.size(), none);
    std::ranges::iota(order, 0);
    if (!std::ranges::is_sorted(layout.probes, {}, &Probe::position))
        std::ranges::stable_sort(order, {}, [&](std::uint32_t i) { return layout.probes[i].position; });
    std::vector<Gene> genes;
    genes.reserve(order.size());
    for (const std::uint32_t i : order) {
        const Probe& probe = layout.probes[i];
        if (isUnprinted(probe))
            continue;
        auto use = uses.find(probe.id);
        const bool shared = use != uses.end() && use->second.identifies;
        std::uint32_t& gene = shared ? use.value().gene : geneOf[i];
        if (gene == none) {
            gene = static_cast<std::uint32_t>(genes.size());
            genes.push_back({.probe = probe, .knownById = shared});
            genes.back().spots.reserve(layout.probeOf.size());
            if (shared)
                genes.back().probe.name = use->second.name;
        }
        geneOf[i] = gene;
    }
    for (std::size_t array = 0; array < layout.probeOf.size(); ++array)
        for (std::size_t spot = 0; spot < layout.probeOf[array].size(); ++spot)
            if (const std::uint32_t probe = layout.probeOf[array][spot]; geneOf[probe] != none)
                genes[geneOf[probe]].spots.emplace_back(array, spot);
    return genes;
}

void notePrintRuns(const Experiment& experiment, const Matrix& matrix, Notes& notes) {
    for (int run = 1; run < matrix.printRuns(); ++run) {
        std::vector<std::string> names;
        for (std::size_t array = 0; array < experiment.size(); ++array)
            if (matrix.printRunOf[array] == run)
                names.push_back(distinctNameOf(array, experiment));
        notes.emplace_back(
            "These have the probes of {0} in other places, so they are taken as another print run "
            "and joined by ID: {1}",
            distinctNameOf(0, experiment), joined(names));
    }
}

} // namespace

std::string distinctFileOf(std::size_t array, const Experiment& experiment) {
    const ArrayData& own = experiment[array];
    const bool isShared = std::ranges::any_of(experiment, [&](const ArrayData& other) {
        return other.file != own.file && other.file.filename() == own.file.filename();
    });
    return (isShared ? own.file.parent_path().filename() / own.file.filename() : own.file.filename())
        .generic_string();
}

std::string distinctNameOf(std::size_t array, const Experiment& experiment) {
    const BlockSet& blocks = experiment[array].hybridisation.blocks;
    return distinctFileOf(array, experiment) + (blocks.wholeSlide() ? "" : " [" + blocks.text() + "]");
}

double Matrix::medianWithout(std::size_t gene, std::size_t array) const {
    std::vector<double> others;
    for (std::size_t other = 0; other < arrays; ++other)
        if (const Cell& cell = row(gene)[other]; other != array && cell.weight > 0)
            others.push_back(cell.value);
    return median(others);
}

Matrix buildMatrix(const Experiment& experiment, std::span<ArrayValues> values, GroupBy groupBy,
                   Outliers outliers, Notes& notes) {
    const CommonLayout layout = matchArrays(experiment);
    Matrix matrix{groupGenes(layout, groupBy), experiment.size(), {}, layout.printRunOf};
    notePrintRuns(experiment, matrix, notes);
    markOutliers(experiment, matrix.genes, outliers, values, notes);
    matrix.cells.resize(matrix.genes.size() * matrix.arrays);
    parallelRuns(matrix.genes.size(), genesPerRun, [&](std::size_t begin, std::size_t end) {
        for (std::size_t gene = begin; gene < end; ++gene)
            forEachArrayOf(matrix.genes[gene], [&](std::size_t array, std::span<const SpotRef> spots) {
                Moments counted;
                for (const SpotRef ref : spots)
                    if (const SpotValue& own = values[array][ref.spot]; own.counts())
                        counted.add(own.value);
                matrix.cells[gene * matrix.arrays + array] = {counted.mean(),
                                                              counted.count > 0 ? 1.0F : 0.0F};
            });
    });
    return matrix;
}

} // namespace spotcheck
