#pragma once

#include "core/base/progress.h"
#include "core/project/project.h"

namespace spotcheck {

/// The project's model trained on its labels, and what it makes of every spot.
struct Judgement {
    Network model;
    std::size_t exampleCount = 0;     // The labels that trained it.
    std::size_t rightWhenLeftOut = 0; // Of those.
    std::vector<SpotTable> tables;    // By slide. A slide without a scan keeps its file's verdicts.
};

[[nodiscard]] Judgement judge(const Project& project);

struct Analysis {
    Experiment experiment;         // The included slides.
    std::vector<SlideId> slideIds; // Of each.
    std::vector<SlideRatios> ratios;
    std::optional<Calls> calls;
    Notes notes;
    std::optional<Error> failure; // Why there are no calls, or no ratios either.
};

/// Normalises and calls genes, as far as the slides allow.
[[nodiscard]] Analysis analyse(const Project& project, const Judgement& judgement,
                               const Progress& progress = {});

} // namespace spotcheck
