#pragma once

#include "core/grid/brightness.h"
#include "core/model/grid.h"
#include "core/model/orientation.h"

namespace spotcheck {

/// The shortest displacements across and down that take spots to spots, to about a quarter of a pixel.
struct Repeats {
    Lattice steps;
    bool centred = false; // There is a spot in the middle of each rectangle too: the lines are staggered.
};

/// One way to read the image's repeats as rows and columns.
struct Packing {
    Lattice steps;
    Stagger stagger;
};

/// A centred lattice has either its rows or its columns staggered. The likelier comes first: that
/// whose spots lie closest along the staggered lines.
[[nodiscard]] std::vector<Packing> packingsOf(const Repeats& repeats, Orientation orientation);

/// For pitches from 5 to about 100 pixels. Nothing if the image does not repeat.
[[nodiscard]] std::optional<Repeats> findRepeats(const Brightness& brightness);

} // namespace spotcheck
