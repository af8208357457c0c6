#pragma once

#include "core/model/spot_table.h"
#include "core/simulate/slide.h"

namespace spotcheck::test {

struct GridScore {
    double spots = 0;  // Those that were printed.
    double placed = 0; // Within a third of a pitch, under the right block, row and column.
    int blocks = 0;
    int doubtfulBlocks = 0;
    int silentlyWrongBlocks = 0;
};

/// Grids slides drawn from the whole range that gridding must cope with, one for each seed.
[[nodiscard]] GridScore scoreGridding(std::uint64_t firstSeed, int count, bool layoutGiven);

/// The scan with what was at p now at map(p), interpolated.
[[nodiscard]] Scan warped(const Scan& scan, const Lattice& map, int width, int height);

/// The RMS error of log2(Cy5/Cy3) over the printed spots with this damage.
[[nodiscard]] double ratioErrorLog2(const SpotTable& table, const SimulatedSlide& truth,
                                    Damage damage = Damage::None);

} // namespace spotcheck::test
