#pragma once

#include "core/call/fs.h"
#include "core/call/genes.h"

namespace spotcheck {

struct CallOptions {
    std::string contrast;         // "A/B"; empty for the one that the samples imply.
    std::optional<Filter> filter; // Nothing for the one that suits the design.
    GroupBy groupBy = GroupBy::Id;

    bool operator==(const CallOptions&) const = default;
};

struct Calls {
    GeneTable table;
    std::vector<RankSpace> rankSpaces;        // By slide. They have columns only if the filter is an Fs one.
    std::vector<std::vector<int>> geneOfSpot; // By slide and spot; -1 for an unprinted position.
};

/// Scores every gene. Throws if the design does not allow the contrast, or the filter that was asked for.
[[nodiscard]] Calls callGenes(const Experiment& experiment, std::span<const SlideRatios> ratios,
                              const CallOptions& options, Notes& notes);

} // namespace spotcheck
