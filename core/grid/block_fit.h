#pragma once

#include "core/grid/block_plan.h"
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
};

/// The lattice through a block's blobs whose origin is within half a step of the block's own.
[[nodiscard]] Lattice fitLattice(const SpotMap& map, BlockGrid block);

/// Fits a lattice to each block, and shifts each by whole rows and columns to where it covers the most
/// spots and is in line with the others.
[[nodiscard]] std::vector<FittedBlock> fitBlocks(const SpotMap& map, const std::vector<BlockPlan>& plans);

} // namespace spotcheck
