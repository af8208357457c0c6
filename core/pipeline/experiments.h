#pragma once

#include "core/pipeline/pipeline.h"

namespace spotcheck {

/// Sorts the included arrays into the ratios and each channel's intensities, with their verdicts and what
/// should be said of their slides. Throws if the sheet does not fit the slides.
[[nodiscard]] Analyses gatherExperiments(const Project& project, const Judgement& judgement);

} // namespace spotcheck
