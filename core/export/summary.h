#pragma once

#include "core/pipeline/pipeline.h"

namespace spotcheck {

/// The settings as one analysis used them, with nothing left automatic.
[[nodiscard]] Settings settingsUsed(const Project& project, const Analysis& analysis);

/// summary.json. `otherInputs` are the files besides the slides' own that went into it.
[[nodiscard]] std::string summaryText(const Project& project, const Analyses& analyses,
                                      std::span<const Path> otherInputs,
                                      std::span<const std::string> outputs);

/// The files that a summary says were written with it; none if it is missing or is not ours.
[[nodiscard]] std::vector<std::string> outputsListedIn(const Path& summary);

} // namespace spotcheck
