#pragma once

#include "core/model/gene_table.h"
#include "core/stats/outliers.h"

namespace spotcheck {

enum class GroupBy : std::uint8_t { Id, Spot };
constexpr auto namesOf(GroupBy) {
    return std::array{"id", "spot"};
}

/// What is analysed: probes by observations. Everything after it is the same for ratios and for intensities.
struct Matrix {
    struct Cell {
        double value = missing; // The mean of the gene's spots that count on the array.
        float weight = 0.0F;    // 0 where it is missing.
    };

    SharedList<Gene> genes;
    std::size_t arrays = 0;
    std::vector<Cell> cells;     // Gene by gene.
    std::vector<int> printRunOf; // By array, from 0.

    [[nodiscard]] int printRuns() const { return std::ranges::max(printRunOf) + 1; }
    /// Of a gene's values on all arrays but one.
    [[nodiscard]] double medianWithout(std::size_t gene, std::size_t array) const;
    [[nodiscard]] std::span<const Cell> row(std::size_t gene) const {
        return std::span(cells).subspan(gene * arrays, arrays);
    }
};

/// What genes are called from.
struct CallInput {
    const Experiment& experiment;
    std::span<const ArrayValues> values;
    const Matrix& matrix;
};

/// How many genes a thread takes at a time.
inline constexpr std::size_t genesPerRun = 512;

/// Spots are replicates when they share an ID, unless it is a placeholder or has several names. Unprinted
/// positions are no gene's. The outliers among `values` are marked, and left out.
[[nodiscard]] Matrix buildMatrix(const Experiment& experiment, std::span<ArrayValues> values, GroupBy groupBy,
                                 Outliers outliers, Notes& notes);

/// An array's file, with its folder if another has the same name.
[[nodiscard]] std::string distinctFileOf(std::size_t array, const Experiment& experiment);
/// Its name, with its folder likewise.
[[nodiscard]] std::string distinctNameOf(std::size_t array, const Experiment& experiment);

/// Calls visit(array, spots) with a gene's spots on each array that has any.
template <class Visitor>
void forEachArrayOf(const Gene& gene, const Visitor& visit) {
    for (auto first = gene.spots.begin(); first != gene.spots.end();) {
        const auto end =
            std::find_if(first, gene.spots.end(), [&](SpotRef ref) { return ref.array != first->array; });
        visit(first->array, std::span(first, end));
        first = end;
    }
}

} // namespace spotcheck
