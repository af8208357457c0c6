#pragma once

#include "core/check/site_levels.h"

namespace spotcheck {

/// A flip or turn of a layout that takes its blocks onto one another, so that the spots stay where they were
/// found and only their names change.
class Turning {
public:
    /// Nothing if blocks of these sizes, so many across in reading order, have not that symmetry.
    [[nodiscard]] static std::optional<Turning> of(Orientation orientation, std::span<const Shape> blocks,
                                                   int blocksAcross);
    /// The one that changes nothing.
    [[nodiscard]] static Turning none(std::span<const Shape> blocks);

    [[nodiscard]] Orientation orientation() const { return m_orientation; }
    /// The block, from 0, and the site that hold what belongs to a block and a site of the layout.
    [[nodiscard]] std::size_t sourceOf(std::size_t block) const { return m_sources[block]; }
    [[nodiscard]] Site sourceOf(std::size_t block, Site site) const {
        const Site first = m_firstSites[block];
        return {first.row + site.row * m_down.row + site.column * m_across.row,
                first.column + site.row * m_down.column + site.column * m_across.column};
    }
    /// The same grid under its new names.
    [[nodiscard]] std::vector<BlockGrid> appliedTo(std::span<const BlockGrid> blocks) const;
    /// Whether it gives every position the same source.
    [[nodiscard]] bool actsLike(const Turning& other) const;

private:
    Orientation m_orientation;
    Site m_across, m_down;
    std::vector<std::size_t> m_sources;
    std::vector<Site> m_firstSites;
};

/// The blocks' sizes.
template <class Blocks>
[[nodiscard]] std::vector<Shape> shapesOf(const Blocks& blocks) {
    std::vector<Shape> shapes;
    shapes.reserve(blocks.size());
    for (const auto& block : blocks)
        shapes.push_back(block.spots);
    return shapes;
}

/// Every turning that some blocks allow, the one that changes nothing first. With `blocksAcross` 0, for every
/// way in which they could lie.
[[nodiscard]] std::vector<Turning> turningsOf(std::span<const Shape> blocks, int blocksAcross);

/// How many blocks lie in the first row, or 0 if the rest do not follow in reading order.
[[nodiscard]] int countAcross(std::span<const BlockGrid> blocks);

} // namespace spotcheck
