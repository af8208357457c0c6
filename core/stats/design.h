#pragma once

#include "core/model/experiment.h"

namespace spotcheck {

/// The sheet leaves nothing to compare, or does not say what. The matrix is a result all the same.
struct NothingToCompare : Error {
    using Error::Error;
};

/// The samples of ratios in the order that they are met, reading Cy3 before Cy5. Letter case does not tell
/// them apart.
[[nodiscard]] std::vector<std::string> samplesOf(const Experiment& experiment);

/// Every ordered pair of them, or for intensities of the values in each column that has a few.
[[nodiscard]] std::vector<Contrast> contrastsOf(const Experiment& experiment);

/// The contrast that `text` ("A/B", or "COLUMN=A/B") names, or if it is empty the one that the sheet implies.
/// Throws if there is no such contrast.
[[nodiscard]] Contrast resolveContrast(const Experiment& experiment, std::string_view text);

/// An array's cell in a column of the user's own, or under Sample.
[[nodiscard]] std::string cellOf(const ArrayData& array, const std::string& column);

/// Says what the model of intensities leaves out: arrays that are in no group, and the sheet's other columns.
void noteWhatIsLeftOut(const Experiment& experiment, const Contrast& contrast, Notes& notes);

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

} // namespace spotcheck
