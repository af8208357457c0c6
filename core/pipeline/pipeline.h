#pragma once

#include "core/base/progress.h"
#include "core/compare/sample_check.h"
#include "core/pipeline/project.h"
#include "core/quality/slide_checks.h"

namespace spotcheck {

/// The project's model trained on its labels, and what it makes of every spot.
struct Judgement {
    Model model;
    std::vector<Example> examples; // The labels that count, oldest first.
    Notes notes;
    Notes onRules;

    // These are by slide.
    std::vector<SlideVersion> versions;
    std::vector<SlideVerdict> slides;
    std::vector<SpotTable> tables; // A slide without a scan keeps its file's verdicts.
    std::vector<std::shared_ptr<const std::vector<Observation>>>
        observations; // Null unless it was measured here.
    std::vector<std::shared_ptr<const std::vector<DamagedRegion>>> regions; // Likewise.

    [[nodiscard]] std::optional<std::size_t> indexOf(SlideVersion version) const;
};

/// With a `frozen` model, labels overrule it on their own spots but do not train it. An `earlier` judgement
/// lends the observations of the slides that have not changed.
[[nodiscard]] Judgement judge(const Project& project, const std::optional<Model>& frozen = std::nullopt,
                              const Judgement* earlier = nullptr);

/// How many spots are bad in one judgement and not in the other, on the slides that both have.
[[nodiscard]] std::size_t countChangedCalls(const Judgement& before, const Judgement& after);

/// One matrix and what follows from it: that of the ratios, or of one channel's intensities.
struct Analysis {
    std::string channel;                // Empty for ratios.
    Experiment experiment;              // The included arrays.
    std::vector<SlideVerdict> verdicts; // Of each.
    std::vector<Suspect> suspects;
    std::map<SlideId, std::map<int, std::size_t>> arrayOfBlock; // The way back from a slide to them.
    std::vector<ArrayValues> values;
    NormaliseOptions normalisedBy;
    std::optional<Matrix> matrix;
    std::vector<Calls> calls; // One for each contrast.
    Notes notes;
    std::optional<Error> failure;  // Why there are no calls, and perhaps no matrix or values either.
    bool nothingToCompare = false; // That is all the failure is.

    /// Null if there are none. Its weights are those that the tables of spots and slides show.
    [[nodiscard]] const Calls* firstCalls() const { return calls.empty() ? nullptr : &calls.front(); }
    /// Needs the matrix.
    [[nodiscard]] CallInput callInput() const { return {experiment, values, *matrix}; }
};

/// The ratios if there are any, and each channel's intensities. There is always one, if only to hold a
/// failure.
using Analyses = std::vector<Analysis>;

/// Normalises and calls genes, as far as the slides and the sheet allow.
[[nodiscard]] Analyses analyse(const Project& project, const Judgement& judgement,
                               const Progress& progress = {});

/// Each note once, after its channel's name unless all have it. Having nothing to compare is one, and so is
/// each model.
[[nodiscard]] Notes notesOf(const Analyses& analyses);

/// Throws the first failure, other than having nothing to compare.
void requireSuccess(const Analyses& analyses);

} // namespace spotcheck
