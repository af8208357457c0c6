#pragma once

#include "core/base/lowess.h"
#include "core/normalise/normalise.h"

namespace spotcheck {

/// Takes the trend of M on A out of a slide's ratios, and scales them by print tip if that is asked for.
void normaliseWithin(const ArrayData& array, const NormaliseOptions& options, ArrayValues& ratios,
                     Notes& notes);

enum class Stage { Raw, Normalised };

struct TipCurve {
    int block;
    Curve curve;
};

/// The loess curve of M on A in each block that has enough spots for one.
[[nodiscard]] std::vector<TipCurve> tipCurves(const ArraySpots& spots, const ArrayValues& ratios,
                                              Stage stage);

} // namespace spotcheck
