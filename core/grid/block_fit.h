#pragma once

#include "core/grid/block_plan.h"
#include "core/grid/shift_scores.h"
#include "core/model/grid.h"

namespace spotcheck {

/// The weight of the blobs at each site of a block's lattice, and for some lines around the block.
class Evidence {
public:
    static constexpr int margin = 4;

    explicit Evidence(Shape spots)
        : m_spots(spots),
          m_weights(static_cast<std::size_t>(spots.rows + 2 * margin) * (spots.columns + 2 * margin)) {}

    double& at(Site site) { return m_weights[indexOf(site.row, site.column)]; }
    [[nodiscard]] double at(Site site) const { return m_weights[indexOf(site.row, site.column)]; }

    /// The sums along one row or column of the block, or of the lines beside it.
    [[nodiscard]] double row(int row) const;
    [[nodiscard]] double column(int column) const;
    [[nodiscard]] double inside() const;

private:
    [[nodiscard]] std::size_t indexOf(int row, int column) const {
        return static_cast<std::size_t>(row + margin) * (m_spots.columns + 2 * margin) + column + margin;
    }

    Shape m_spots;
    std::vector<double> m_weights;
};

struct FittedBlock {
    BlockGrid grid;    // On the spot map.
    Evidence evidence; // Without the blobs that belong to other blocks.
    double score = 0;  // The log likelihood of its place.
    ShiftScores bySpots;
    ShiftScores byOthers; // For moving it while they stay.
    ShiftScores habit;    // From -2 to 0, as a shift leaves its first row and column bare or full.
    double ceiling = 1;   // The most confidence that it can have, however clear its shift.
};

inline constexpr double worthOfOneBlock = 0.5; // Of its scores, since a speck or two may pass for spots.

/// Scores the shifts of one block on the map, with no others to go by.
[[nodiscard]] ShiftScores weighBlock(const SpotMap& map, const BlockPlan& plan, const BlockGrid& block);

/// The lattice through a block's blobs whose origin is within half a step of the block's own.
[[nodiscard]] Lattice fitLattice(const SpotMap& map, BlockGrid block);

/// Fits a lattice to each block, and shifts each by whole rows and columns to where it covers the most
/// spots and is in line with the others.
[[nodiscard]] std::vector<FittedBlock> fitBlocks(const SpotMap& map, const std::vector<BlockPlan>& plans);

} // namespace spotcheck
