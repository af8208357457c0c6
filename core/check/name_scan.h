#pragma once

#include "core/check/ruling.h"
#include "core/grid/find_grid.h"

namespace spotcheck {

struct NamedGrid {
    Grid grid;
    Names names = Names::Unchecked;
    std::optional<Message> finding;
};

/// Lays a layout on a scan in the orientation, and with the shifts, that its spots' places and brightness
/// bear out. An orientation that is `given` is kept. Throws if the layout fits in none.
[[nodiscard]] NamedGrid placeAndCheck(const Scan& scan, const GridFinder& finder, const Layout& layout,
                                      Orientation given);

/// The log odds of each shift of one block, from the spots around it and from their names.
[[nodiscard]] ShiftScores weighShifts(const Scan& scan, const Grid& grid, std::span<const Probe> probes,
                                      std::size_t block);

} // namespace spotcheck
