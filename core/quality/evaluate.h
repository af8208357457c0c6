#pragma once

#include "core/base/progress.h"
#include "core/quality/model.h"

namespace spotcheck {

struct Evaluation {
    ClassifierKind kind = ClassifierKind::Default;
    std::optional<Prior> prior; // Where it is not the options' own.
    std::size_t folds = 0;      // As many as the labels, for leave-one-out.
    int goodKept = 0, goodLost = 0, badCaught = 0, badMissed = 0;
    std::vector<Point> roc; // Share of bad spots caught (y) against share of good ones lost (x).
    double auc = missing;

    [[nodiscard]] double accuracy() const {
        return 1.0 * (goodKept + badCaught) / (goodKept + goodLost + badCaught + badMissed);
    }
    /// "naive", or "naive-uniform".
    [[nodiscard]] std::string name() const;
};

/// Judges each example by a model trained without it, feature search and all: leave-one-out, or for very
/// many labels 20 folds.
[[nodiscard]] Evaluation crossValidate(const Model& start, const TrainOptions& options,
                                       std::span<const Example> examples, const Progress& progress = {});

/// The paper's comparison, with our default first. Throws without two good and two bad labels.
[[nodiscard]] std::vector<Evaluation> compareClassifiers(const Model& start, const TrainOptions& options,
                                                         std::span<const Example> examples,
                                                         const Progress& progress = {});

/// The accuracy (y) on all the examples when only the first x are learnt from, each judged without itself.
[[nodiscard]] std::vector<Point> learningCurve(const Model& start, const TrainOptions& options,
                                               std::span<const Example> examples,
                                               const Progress& progress = {});

} // namespace spotcheck
