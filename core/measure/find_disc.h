#pragma once

#include "core/measure/gaussian_fit.h"
#include "core/measure/patch.h"

#include <optional>

namespace spotcheck {

/// A cell's fits, with the middle pixel that their centres are counted from.
struct CellFits {
    Point middle;
    PerDye<GaussianFit> byDye;

    [[nodiscard]] Point centre(Dye dye) const {
        return middle + Point{byDye[dye].gaussian.xPx, byDye[dye].gaussian.yPx};
    }
};

/// The adaptive circle: centred by the fits, with the radius that best separates inside from outside in
/// both dyes together. Nothing for a cell without a spot near `expected`.
[[nodiscard]] std::optional<Disc> findDisc(const Patch& cell, const CellFits& fits, Point expected,
                                           double pitchPx);

} // namespace spotcheck
