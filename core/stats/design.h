#pragma once

#include "core/model/experiment.h"

namespace spotcheck {

/// The samples in the order that they are met, reading Cy3 before Cy5. Letter case does not tell them apart.
[[nodiscard]] std::vector<std::string> samplesOf(const Experiment& experiment);

/// Every ordered pair of them.
[[nodiscard]] std::vector<Contrast> contrastsOf(const Experiment& experiment);

/// The contrast that `text` ("A/B") names, or if it is empty the one that the samples imply. Throws if
/// there is no such contrast.
[[nodiscard]] Contrast resolveContrast(const Experiment& experiment, std::string_view text);

/// +1 if the slide has the numerator in Cy5 against the denominator, -1 if the other way round, else 0.
[[nodiscard]] int orientation(const Hybridisation& hybridisation, const Contrast& contrast);

/// How a slide's ratios are shown.
struct Direction {
    Contrast contrast;
    int sign; // Shown = sign * M.
};

/// As the contrast if the slide compares those two samples, else over the common reference, else Cy5 over
/// Cy3.
[[nodiscard]] Direction directionOf(const Hybridisation& hybridisation, const Experiment& experiment,
                                    const Contrast& contrast);

/// Throws if two slides hold the same data, even with the dyes exchanged.
void requireDistinctSlides(const Experiment& experiment);

} // namespace spotcheck
