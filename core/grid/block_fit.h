#pragma once

#include "core/grid/block_plan.h"
#include "core/model/grid.h"

namespace spotcheck {

/// The weight of the blobs at each site of a block's lattice, and for some lines around the block.
class Evidence {
public:
    static constexpr int margin = 3;

    explicit Evidence(Shape spots)
        : m_spots(spots),
          m_weights(static_cast<std::size_t>(spots.rows + 2 * margin) * (spots.columns + 2 * margin)) {}

    [[nodiscard]] bool covers(int row, int column) const {
        return row >= -margin && row < m_spots.rows + margin && column >= -margin &&
               column < m_spots.columns + margin;
    }
    double& at(int row, int column) { return m_weights[indexOf(row, column)]; }
    [[nodiscard]] double at(int row, int column) const { return m_weights[indexOf(row, column)]; }

    /// The sums along one row or column of the block, or of the lines beside it.
    [[nodiscard]] double row(int row) const;
    [[nodiscard]] double column(int column) const;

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
};

/// Fits a lattice to each block, and shifts each by whole rows and columns to where it covers the most
/// spots and is in line with the others.
[[nodiscard]] std::vector<FittedBlock> fitBlocks(const SpotMap& map, const std::vector<BlockPlan>& plans);

} // namespace spotcheck
