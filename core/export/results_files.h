#pragma once

#include "core/pipeline/pipeline.h"

#include <set>

namespace spotcheck {

inline constexpr std::array resultFileNames{"genes.tsv",  "gene-list.tsv",  "spots.tsv",   "slides.tsv",
                                            "matrix.tsv", "replicates.tsv", "summary.json"};

/// What can be written beside them.
enum class Extra { Csv, Excel, Cluster, Rnk, Geo, Sweep, Figures };
constexpr auto namesOf(Extra) {
    return std::array{"csv", "xlsx", "cluster", "rnk", "geo", "sweep", "figures"};
}

/// Writes those files, all or none. With nothing to compare there are no genes, and those of an earlier run
/// are removed. Throws if the analysis failed in any other way. `otherInputs` are the files besides the
/// slides' own that went into it, such as the targets file. `figures` are the contents of further files, by
/// name.
void writeResults(const Project& project, const Analyses& analyses, const Path& folder,
                  std::span<const Path> otherInputs = {}, const std::set<Extra>& extras = {},
                  const std::map<std::string, std::string>& figures = {});

} // namespace spotcheck
