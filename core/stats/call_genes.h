#pragma once

#include "core/design/comparison.h"
#include "core/stats/fs.h"
#include "core/stats/integrated.h"
#include "core/stats/matrix.h"
#include "core/stats/outliers.h"

namespace spotcheck {

struct CallOptions {
    std::vector<std::string>
        contrasts;                // As parseComparison reads them; none for the one that the sheet implies.
    std::optional<Filter> filter; // Nothing for the one that suits the design.
    GroupBy groupBy = GroupBy::Id;
    Outliers outliers = Outliers::WithinSlides;
    bool cutoffForFs = false;         // Adds the paper's F1 to Fs. MASH always has it.
    std::optional<double> cutoffRank; // Nothing for each slide's own.
    SamplerOptions sampler;
    Adjustment adjustment;
    std::optional<double> testFold; // Nothing for 1, or for 2 where dye bias cannot be told from change.

    bool operator==(const CallOptions&) const = default;
};

/// The result of one contrast.
struct Calls {
    GeneTable table;
    std::vector<RankSpace> rankSpaces;        // By array.
    std::vector<std::vector<int>> geneOfSpot; // By array and spot; -1 for an unprinted position.
    Comparison comparison;
    CallOptions options;
    std::optional<Message> model;    // What was fitted and why, unless the filter has no model.
    std::vector<float> arrayWeights; // Empty unless the values are weighted, as is the next.
    std::vector<float> valueWeights; // As the matrix's cells.

    [[nodiscard]] float weightOfArray(std::size_t array) const {
        return arrayWeights.empty() ? 1.0F : arrayWeights[array];
    }
    /// Of the value that the spot is part of, if it counts.
    [[nodiscard]] float weightOf(SpotRef ref) const {
        const int gene = geneOfSpot[ref.array][ref.spot];
        return valueWeights.empty() || gene < 0 ? 1.0F : valueWeights[gene * arrayWeights.size() + ref.array];
    }
};

/// Scores every gene in each contrast. Throws if the design does not allow one, or the filter that was asked
/// for.
[[nodiscard]] std::vector<Calls> callGenes(const CallInput& input, const CallOptions& options, Notes& notes,
                                           const Progress& progress = {});

/// Scores the same genes again, by calls.options.
void scoreGenes(const CallInput& input, Calls& calls, Notes& notes, const Progress& progress = {});

} // namespace spotcheck
