#pragma once

#include "core/base/geometry.h"
#include "core/model/layout.h"

#include <map>
#include <set>
#include <vector>

namespace spotcheck {

/// A row and a column counted from 0, which may lie outside the block.
struct Site {
    int row = 0;
    int column = 0;

    bool operator==(const Site&) const = default;
};

/// How far every other row, or else every other column, is shifted along itself: 0 or half a step either way.
struct Stagger {
    double oddRows = 0.0;
    double oddColumns = 0.0;

    /// In steps from the first spot.
    [[nodiscard]] Point placeOf(Site site) const {
        return {site.column + oddRows * (site.row & 1), site.row + oddColumns * (site.column & 1)};
    }
    [[nodiscard]] Site siteAt(Point place) const {
        const Site square{roundToInt(place.y), roundToInt(place.x)};
        return {roundToInt(place.y - oddColumns * (square.column & 1)),
                roundToInt(place.x - oddRows * (square.row & 1))};
    }
    [[nodiscard]] Point nearestPlace(Point place) const {
        if (oddRows == 0 && oddColumns == 0)
            return {std::floor(place.x + 0.5), std::floor(place.y + 0.5)};
        return placeOf(siteAt(place));
    }

    /// The distance between nearest neighbours.
    [[nodiscard]] double pitchPx(const Lattice& lattice) const {
        const auto to = [&](Site site) {
            return (lattice.toPixels(placeOf(site)) - lattice.origin).length();
        };
        return std::min({to({0, 1}), to({1, 0}), to({0, 2}), to({2, 0})});
    }

    bool operator==(const Stagger&) const = default;
};

struct BlockGrid {
    Shape spots;
    Lattice lattice;
    double confidence = 1.0; // 0 to 1: that the block is not a row or a column off.
    Stagger stagger;

    [[nodiscard]] Point centreOf(Site site) const { return lattice.toPixels(stagger.placeOf(site)); }
    [[nodiscard]] bool doubtful() const { return confidence < 0.95; }

    /// The corners of its outline, `margin` steps beyond the outer spots, clockwise from the first spot's.
    [[nodiscard]] std::array<Point, 4> corners(double margin) const;
    [[nodiscard]] bool contains(Point pixel, double margin) const;

    bool operator==(const BlockGrid&) const = default;
};

/// Where a layout's positions lie on one scan.
class Grid {
public:
    Grid() = default;
    explicit Grid(std::vector<BlockGrid> blocks);

    [[nodiscard]] const std::vector<BlockGrid>& blocks() const { return m_blocks; }
    [[nodiscard]] const BlockGrid& blockOf(Position position) const { return m_blocks[position.block - 1]; }
    [[nodiscard]] bool empty() const { return m_blocks.empty(); }
    /// The numbers, from 1, of those that are doubtful.
    [[nodiscard]] std::set<int> doubtfulBlocks() const;

    /// Replaces the block at an index, and if it has moved forgets its spots that were placed by hand.
    void setBlock(std::size_t index, const BlockGrid& block);

    /// The blocks' median.
    [[nodiscard]] double pitchPx() const { return m_pitchPx; }

    /// Spots that the user has placed, which are not searched for.
    [[nodiscard]] const std::map<Position, Disc>& placedSpots() const { return m_placedSpots; }
    void placeSpot(Position position, const std::optional<Disc>& disc);

    /// Where the user put the spot, or else its point on the lattice.
    [[nodiscard]] Point centreOf(Position position) const;

    /// The pixels that belong to a position: an odd number each way, about a pitch, alike for all.
    [[nodiscard]] int cellReachPx() const { return std::max(2, static_cast<int>(m_pitchPx / 2 + 0.05)); }
    [[nodiscard]] PixelRect cellOf(Position position) const {
        return PixelRect::around(centreOf(position), cellReachPx());
    }

    bool operator==(const Grid&) const = default;

private:
    void updatePitch();

    std::vector<BlockGrid> m_blocks;
    std::map<Position, Disc> m_placedSpots;
    double m_pitchPx = 1.0;
};

/// The place on another slide that lies among its spots as `pixel` does among this one's; the same pixel if
/// they have not as many blocks.
[[nodiscard]] Point correspondingPlace(Point pixel, const Grid& own, const Grid& other);

} // namespace spotcheck
