#pragma once

#include "core/pipeline/pipeline.h"

namespace spotcheck {

/// What was done, as a paragraph for a paper.
[[nodiscard]] std::string methodsParagraph(const Project& project, const Judgement& judgement,
                                           const Analyses& analyses);

/// The settings that had an effect, each under the name of its option, with the values that the slides differ
/// in side by side.
[[nodiscard]] std::vector<std::pair<std::string, std::string>>
settingsInEffect(const Project& project, const Judgement& judgement, const Analyses& analyses);

} // namespace spotcheck
