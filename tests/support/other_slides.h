#pragma once

#include "core/model/grid.h"
#include "core/model/scan.h"

namespace spotcheck::test {

/// A slide that shares no drawing code with the simulator that the model was trained on. Its spots are
/// super-Gaussians with a dried rim, and its damage is fibres, comets, blots, flakes and lost sectors.
struct OtherSlide {
    struct Truth {
        PerDye<double> counts;
        bool isDamaged = false;
    };

    Layout layout;
    Scan scan;
    std::vector<Truth> spots;
};

[[nodiscard]] OtherSlide drawOtherSlide(std::uint64_t seed, double damagedShare = 0.06);

} // namespace spotcheck::test
