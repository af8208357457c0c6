#pragma once

#include "core/normalise/normalise.h"

namespace spotcheck {

/// One array's net signals, on their way to being normalised.
struct ArraySignals {
    const ArrayData* array;
    std::vector<double> counts; // By spot.
    std::vector<bool> sound;
    double noiseCounts = 0.0; // The SD of a blank spot's; 0 where nothing shows it.

    [[nodiscard]] bool hasSignal(std::size_t spot) const {
        return sound[spot] && counts[spot] > 3 * noiseCounts;
    }
};

/// The median where there are many probes and most have signal, for then most can be taken to be unchanged;
/// else the positive controls, if every array has sound ones; else none. A note says which, and why.
[[nodiscard]] BetweenSlides safeMethodFor(std::span<const ArraySignals> arrays, Notes& notes);

/// Says so if a method that the user chose rests on probes that mostly have no signal.
void pointOutSparse(BetweenSlides method, std::span<const ArraySignals> arrays, Notes& notes);

/// Applies the methods that work on counts: the median, the controls and quantiles.
void normaliseCounts(const Experiment& experiment, BetweenSlides method, std::span<ArraySignals> arrays);

/// Three times over, takes from each array its loess curve against the mean of all: limma's "fast" method.
void applyCyclicLoess(const Experiment& experiment, std::span<ArrayValues> values);

} // namespace spotcheck
