#include "core/quality/evaluate.h"

#include "core/base/error.h"
#include "core/base/parallel.h"
#include "core/base/roc.h"
#include "core/base/text.h"

namespace spotcheck {
namespace {

/// Log odds less the cut's, for each example, from models trained on the first `learnt` without its fold.
std::vector<double> heldOutMargins(const Model& start, const TrainOptions& options,
                                   std::span<const Example> examples, std::size_t learnt, std::size_t folds,
                                   const Progress& progress) {
    std::vector<double> margins(examples.size());
    parallelFor(folds, [&](std::size_t fold) {
        progress.throwIfCancelled();
        std::vector<Example> others;
        for (std::size_t i = 0; i < learnt; ++i)
            if (i % folds != fold)
                others.push_back(examples[i]);
        const Classifier classifier(canTrain(start, options, others) ? train(start, options, others) : start);
        for (std::size_t i = fold; i < examples.size(); i += folds)
            margins[i] = classifier.logOddsGood(examples[i].observation) - logit(classifier.cut());
    });
    return margins;
}

Evaluation tally(std::span<const Example> examples, const std::vector<double>& margins) {
    Evaluation result;
    std::vector<RankedCase> cases;
    for (std::size_t i = 0; i < examples.size(); ++i) {
        const bool kept = margins[i] >= 0;
        ++(examples[i].good ? (kept ? result.goodKept : result.goodLost)
                            : (kept ? result.badMissed : result.badCaught));
        cases.push_back({-margins[i], !examples[i].good});
    }
    Roc roc = rocOf(std::move(cases));
    result.roc = std::move(roc.curve);
    result.auc = roc.area;
    return result;
}

} // namespace

std::string Evaluation::name() const {
    return prior ? std::string(nameOf(kind)).append("-").append(nameOf(*prior)) : std::string(nameOf(kind));
}

Evaluation crossValidate(const Model& start, const TrainOptions& options, std::span<const Example> examples,
                         const Progress& progress) {
    constexpr std::size_t mostForLeaveOneOut = 500;
    constexpr std::size_t foldsOfMany = 20;
    const std::size_t folds = examples.size() <= mostForLeaveOneOut ? examples.size() : foldsOfMany;
    Evaluation result =
        tally(examples, heldOutMargins(start, options, examples, examples.size(), folds, progress));
    result.kind = options.kind.value_or(start.kind);
    result.folds = folds;
    return result;
}

std::vector<Evaluation> compareClassifiers(const Model& start, const TrainOptions& options,
                                           std::span<const Example> examples, const Progress& progress) {
    const auto good = std::ranges::count(examples, true, &Example::good), bad = std::ssize(examples) - good;
    if (std::min(good, bad) < 2)
        throw Error(Message(
            "comparing classifiers needs two good and two bad labels, and there are {0} and {1}", good, bad));
    std::vector<Evaluation> results;
    constexpr std::size_t kinds = namesOf(ClassifierKind{}).size();
    for (std::size_t i = 0; i < kinds; ++i) {
        TrainOptions own = options;
        own.kind = static_cast<ClassifierKind>(i);
        progress.report(1.0 * i / kinds, Message("Cross-validating {0}", nameOf(*own.kind)));
        results.push_back(crossValidate(start, own, examples, progress));
        if (own.kind == ClassifierKind::Naive && own.prior != Prior::Uniform) {
            own.prior = Prior::Uniform;
            results.emplace_back(crossValidate(start, own, examples, progress)).prior = own.prior;
        }
    }
    return results;
}

std::vector<Point> learningCurve(const Model& start, const TrainOptions& options,
                                 std::span<const Example> examples, const Progress& progress) {
    constexpr std::size_t mostPoints = 12;
    constexpr std::size_t mostFolds = 10;
    const std::size_t points = std::min(examples.size(), mostPoints);
    const std::size_t folds = std::min(examples.size(), mostFolds);
    std::vector<Point> curve;
    for (std::size_t i = 0; points > 0 && i <= points; ++i) {
        const std::size_t learnt = examples.size() * i / points;
        const auto margins = heldOutMargins(start, options, examples, learnt, folds, progress);
        curve.push_back({1.0 * learnt, tally(examples, margins).accuracy()});
    }
    return curve;
}

} // namespace spotcheck
