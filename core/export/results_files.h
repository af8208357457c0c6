#pragma once

#include "core/pipeline/pipeline.h"

#include <set>

namespace spotcheck {

inline constexpr std::array resultFileNames{"genes.tsv", "gene-list.tsv", "spots.tsv", "summary.json"};

/// What can be written beside them.
enum class Extra { Csv, Excel, Cluster, Rnk, Geo, Sweep };
constexpr auto namesOf(Extra) {
    return std::array{"csv", "xlsx", "cluster", "rnk", "geo", "sweep"};
}

/// Writes those files, all or none. The analysis must have calls.
/// `otherInputs` are the files besides the slides' own that went into it, such as the targets file.
void writeResults(const Project& project, const Analysis& analysis, const Path& folder,
                  std::span<const Path> otherInputs = {}, const std::set<Extra>& extras = {});

} // namespace spotcheck
