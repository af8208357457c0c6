#pragma once

#include "core/pipeline/project.h"

namespace spotcheck {

/// The slides that have labels, whole and with their features, for `train` and `evaluate`. The unlabelled
/// spots go too, since each spot is judged against the rest of its slide.
[[nodiscard]] std::string trainingDataText(std::span<const SpotTable> judged);

/// Adds another project's labels to the slides that both have, known by their files' content. Gives the
/// number taken; where an expert has labelled a spot in both, the later label holds.
int mergeLabels(Project& project, const Project& other);

/// Adds the manual flags of a GPR of this slide, 100 as good and -100 as bad, in the name "GenePix". Throws
/// if the file's IDs are not the slide's.
int mergeGenePixFlags(Slide& slide, const Path& gpr);

} // namespace spotcheck
