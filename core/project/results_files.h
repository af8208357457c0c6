#pragma once

#include "core/project/pipeline.h"

namespace spotcheck {

inline constexpr std::array resultFileNames{"genes.tsv", "gene-list.tsv", "spots.tsv", "summary.json"};

/// Writes those files, all or none. The analysis must have calls.
/// `otherInputs` are the files besides the slides' own that went into it, such as the targets file.
void writeResults(const Project& project, const Analysis& analysis, const Path& folder,
                  std::span<const Path> otherInputs = {});

} // namespace spotcheck
