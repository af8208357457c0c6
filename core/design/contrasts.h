#pragma once

#include "core/design/comparison.h"

namespace spotcheck {

/// The sheet leaves nothing to compare, or does not say what. The matrix is a result all the same.
struct NothingToCompare : Error {
    using Error::Error;
};

/// The comparison that `text` names, or if it is empty the one that the sheet implies. Throws if there is
/// none.
[[nodiscard]] Comparison resolveComparison(const Factors& factors, std::string_view text);

/// Of a column's values or the groups in the dyes, the one that the others would be compared with.
[[nodiscard]] int baselineIn(const Factors& factors, int column);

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

/// The denominator of two groups in the dyes, if nothing else says which it is.
[[nodiscard]] int impliedDenominator(const Factors& factors, int first, int second);

} // namespace spotcheck
