#pragma once

#include "core/stats/fs.h"
#include "core/stats/integrated.h"
#include "core/stats/matrix.h"
#include "core/stats/outliers.h"

namespace spotcheck {

struct CallOptions {
    std::string contrast;         // "A/B"; empty for the one that the samples imply.
    std::optional<Filter> filter; // Nothing for the one that suits the design.
    GroupBy groupBy = GroupBy::Id;
    Outliers outliers = Outliers::WithinSlides;
    bool cutoffForFs = false;         // Adds the paper's F1 to Fs. MASH always has it.
    std::optional<double> cutoffRank; // Nothing for each slide's own.
    SamplerOptions sampler;

    bool operator==(const CallOptions&) const = default;
};

struct Calls {
    GeneTable table;
    std::vector<RankSpace> rankSpaces;        // By array.
    std::vector<std::vector<int>> geneOfSpot; // By array and spot; -1 for an unprinted position.
};

/// What genes are called from.
struct CallInput {
    const Experiment& experiment;
    std::span<const ArrayValues> values;
    const Matrix& matrix;
};

/// Scores every gene. Throws if the design does not allow the contrast, or the filter that was asked for.
[[nodiscard]] Calls callGenes(const CallInput& input, const CallOptions& options, Notes& notes,
                              const Progress& progress = {});

/// Scores the same genes again, by the options' filter.
void scoreGenes(const CallInput& input, const CallOptions& options, Calls& calls, Notes& notes,
                const Progress& progress = {});

} // namespace spotcheck
