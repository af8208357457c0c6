#pragma once

#include "core/pipeline/pipeline.h"

namespace spotcheck {

/// Whether it is a scan with a layout, and nothing proved which way up it lies.
[[nodiscard]] bool namesCouldNotBeChecked(const Slide& slide);

/// Sorts the included arrays into the ratios and each channel's intensities, with their verdicts and what
/// should be said of their slides. Throws if the sheet does not fit the slides.
[[nodiscard]] Analyses gatherExperiments(const Project& project, const Judgement& judgement);

} // namespace spotcheck
