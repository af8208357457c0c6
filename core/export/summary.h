#pragma once

#include "core/pipeline/pipeline.h"

namespace spotcheck {

/// The settings as one analysis used them, with nothing left automatic.
[[nodiscard]] Settings settingsUsed(const Project& project, const Analysis& analysis);

/// summary.json. `otherInputs` are the files besides the slides' own that went into it.
[[nodiscard]] std::string summaryText(const Project& project, const Analyses& analyses,
                                      std::span<const Path> otherInputs);

} // namespace spotcheck
