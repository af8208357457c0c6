#pragma once

#include "core/grid/shift_scores.h"

#include <vector>

namespace spotcheck {

/// One way to lay a layout on a scan, and what the spots' places alone say of it.
struct Placement {
    /// Of one block.
    struct Doubt {
        ShiftScores bySpots;  // For moving it while the others stay.
        ShiftScores byOthers; // The same, from where they lie.
        double ceiling = 1;   // The most confidence that it can have, however clear its shift.

        [[nodiscard]] ShiftScores alone() const { return ShiftScores(bySpots) += byOthers; }
    };

    std::vector<BlockGrid> blocks; // In pixels.
    std::vector<Doubt> doubts;
    ShiftScores together;     // For moving them all.
    double merit = 0;         // A log likelihood: the most spots on the fewest positions.
    double strayShare = 0;    // The spots just outside the blocks, as a share of those in one line.
    bool hasLitEdges = false; // Then a block of another size would leave spots out, and be refused.

    /// Moves all its blocks.
    void shift(Site by);

    /// Its blocks, each with the confidence that the scores give it.
    [[nodiscard]] Grid grid() const;
};

[[nodiscard]] BlockGrid translated(BlockGrid block, Site by);

/// The grid of the first, whose confidence is capped by its lead over the next.
[[nodiscard]] Grid gridOfBest(const std::vector<Placement>& ranked);

} // namespace spotcheck
