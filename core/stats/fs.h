#pragma once

#include "core/stats/rank_space.h"

// The filters of Fathallah-Shaykh 2005: Fs, and MASH before it.

namespace spotcheck {

/// Why the filter cannot be used on these slides, if it cannot.
[[nodiscard]] std::optional<Message> obstacleTo(Filter filter, std::span<const RankSpace> spaces);

/// Gives each spot its column of noise.
void fillColumns(std::span<RankSpace> spaces);

/// MASH has one column for all spots: about zero, with the largest SD that any replicate (a slide's first
/// spots of each gene, its second, and so on) has above the cutoff rank.
void fillMashColumns(std::span<RankSpace> spaces, std::span<const Gene> genes);

/// The score is the mean margin for `fs-mean`, and the least margin for `fs` and `mash`. With `useCutoff`,
/// the paper's F1 also applies.
[[nodiscard]] GeneResult scoreByMargins(const Gene& gene, std::span<const RankSpace> spaces, Filter filter,
                                        bool useCutoff = false);

/// The columns on a square mesh over the whole rank space, row by row from y = 1, for drawing the surfaces.
[[nodiscard]] std::vector<NoiseColumn> surfaceMesh(const RankSpace& space, int nodesPerSide);

} // namespace spotcheck
