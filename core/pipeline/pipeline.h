#pragma once

#include "core/base/progress.h"
#include "core/pipeline/project.h"
#include "core/quality/slide_checks.h"

namespace spotcheck {

/// The project's model trained on its labels, and what it makes of every spot.
struct Judgement {
    Model model;
    std::vector<Example> examples; // The labels that count, oldest first.
    Notes notes;
    std::vector<SlideVerdict> slides;
    std::vector<SpotTable> tables; // By slide. A slide without a scan keeps its file's verdicts.
};

/// With a `frozen` model, labels overrule it on their own spots but do not train it.
[[nodiscard]] Judgement judge(const Project& project, const std::optional<Model>& frozen = std::nullopt);

/// How many spots are bad in one judgement and not in the other, on the slides that both have.
[[nodiscard]] std::size_t countChangedCalls(const Judgement& before, const Judgement& after);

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
