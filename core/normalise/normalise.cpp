#include "core/normalise/normalise.h"

#include "core/base/parallel.h"
#include "core/normalise/between_ratios.h"
#include "core/normalise/intensities.h"
#include "core/normalise/net_signal.h"
#include "core/normalise/within_slide.h"

namespace spotcheck {
namespace {

Normalised normaliseRatios(const Experiment& experiment, NormaliseOptions options, Notes& notes) {
    if (options.background == BackgroundCorrection::Automatic)
        options.background = BackgroundCorrection::Glog;
    if (options.between == BetweenSlides::Automatic)
        options.between = BetweenSlides::None;
    std::vector<ArrayValues> ratios(experiment.size());
    std::vector<Notes> arrayNotes(experiment.size());
    parallelFor(experiment.size(), [&](std::size_t index) {
        ratios[index] = rawRatios(experiment[index], options);
        normaliseWithin(experiment[index], options, ratios[index], arrayNotes[index]);
    });
    for (const Notes& own : arrayNotes)
        notes.insert(notes.end(), own.begin(), own.end());
    normaliseBetweenRatios(experiment, options.between, ratios);
    return {std::move(ratios), options};
}

} // namespace

Normalised normalise(const Experiment& experiment, const NormaliseOptions& options, Notes& notes) {
    const bool ratios = experiment.front().isRatio();
    if (!suits(options.between, ratios))
        throw Error(Message(ratios ? "{0} is for intensities, and these are ratios of two dyes"
                                   : "{0} needs ratios of two dyes, and these are intensities",
                            nameOf(options.between)));
    return ratios ? normaliseRatios(experiment, options, notes)
                  : normaliseIntensities(experiment, options, notes);
}

} // namespace spotcheck
