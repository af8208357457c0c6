#pragma once

#include "core/grid/blobs.h"
#include "core/model/grid.h"

#include <numbers>

namespace spotcheck {

/// Blobs in a frame whose unit is one step each way, so that rows and columns lie straight.
class SpotMap {
public:
    enum class Angle { Any, Right }; // Between the rows and the columns.

    /// Refines the steps on the blobs, and weighs each by its neighbours at whole steps and by how far it
    /// rises above the blobs that have none.
    SpotMap(const std::vector<Blob>& blobsInPixels, const Lattice& roughSteps, Stagger stagger,
            Angle angle = Angle::Any);

    /// Adds further blobs as they are, where it has none as good.
    void add(const std::vector<Blob>& blobsInPixels);

    /// Puts the odd lines half a step to the other side. That is the same lattice, with other sites' numbers.
    void reverseStagger() { m_stagger = {-m_stagger.oddRows, -m_stagger.oddColumns}; }

    /// From this map's coordinates, which are not negative, to pixels.
    [[nodiscard]] const Lattice& frame() const { return m_frame; }
    [[nodiscard]] Stagger stagger() const { return m_stagger; }
    [[nodiscard]] const std::vector<Blob>& blobs() const { return m_blobs; }
    [[nodiscard]] Point extent() const { return {1.0 * m_columns, 1.0 * m_rows}; }
    [[nodiscard]] double totalWeight() const;

    /// Visits the blobs in the unit squares that the box from `low` to `high` touches.
    template <class Visitor>
    void forEachNear(Point low, Point high, const Visitor& visit) const {
        const auto cell = [](double value, int count) {
            return std::clamp(static_cast<int>(value), 0, count);
        };
        const int left = cell(low.x, m_columns), right = cell(high.x + 1, m_columns);
        for (int row = cell(low.y, m_rows), end = cell(high.y + 1, m_rows); row < end; ++row)
            for (int i = m_firstInCell[row * m_columns + left]; i < m_firstInCell[row * m_columns + right];
                 ++i)
                visit(m_blobs[i]);
    }

private:
    void refineOn(const std::vector<Blob>& blobsInPixels);
    void index(const std::vector<Blob>& blobsInPixels);

    [[nodiscard]] Lattice refinedSteps(double reach) const;
    [[nodiscard]] std::vector<Blob> supportedBlobsInPixels() const;

    Lattice m_frame;
    Stagger m_stagger;
    Angle m_angle;
    std::vector<Blob> m_blobs; // By unit square, row by row.
    std::vector<int> m_firstInCell;
    int m_columns = 0;
    int m_rows = 0;
};

inline constexpr double meanCloseness = std::numbers::pi / 27; // Of a point thrown at random.

/// Tukey's weight of a blob that misses its site by `miss` steps: 1 on the site, 0 from a third of a step.
[[nodiscard]] inline double closeness(Point miss) {
    const double share = std::max(0.0, 1 - 9 * (miss.x * miss.x + miss.y * miss.y));
    return share * share;
}

} // namespace spotcheck
