#include "core/check/turning.h"

#include <algorithm>

namespace spotcheck {
namespace {

Site siteOf(Point step) {
    return {roundToInt(step.y), roundToInt(step.x)};
}

/// The corner from which two steps lead into a rectangle.
Site cornerOf(Shape shape, Site across, Site down) {
    return {across.row + down.row < 0 ? shape.rows - 1 : 0,
            across.column + down.column < 0 ? shape.columns - 1 : 0};
}

Shape transposed(Shape shape) {
    return {shape.columns, shape.rows};
}

} // namespace

std::optional<Turning> Turning::of(Orientation orientation, std::span<const Shape> blocks, int blocksAcross) {
    const Shape arrangement{static_cast<int>(blocks.size()) / blocksAcross, blocksAcross};
    const bool exchanges = orientation.exchangesAxes();
    if (arrangement.count() != std::ssize(blocks) || (exchanges && arrangement.rows != arrangement.columns))
        return std::nullopt;
    Turning turning;
    turning.m_orientation = orientation;
    const Site across = turning.m_across = siteOf(orientation.applyTo().columnStep);
    const Site down = turning.m_down = siteOf(orientation.applyTo().rowStep);
    const Site firstBlock = cornerOf(arrangement, across, down);
    for (int block = 0; block < arrangement.count(); ++block) {
        const int row = block / blocksAcross, column = block % blocksAcross;
        const int sourceRow = firstBlock.row + row * down.row + column * across.row;
        const int sourceColumn = firstBlock.column + row * down.column + column * across.column;
        const int source = sourceRow * blocksAcross + sourceColumn;
        if (blocks[source] != (exchanges ? transposed(blocks[block]) : blocks[block]))
            return std::nullopt;
        turning.m_sources.push_back(source);
        turning.m_firstSites.push_back(cornerOf(blocks[source], across, down));
    }
    return turning;
}

Turning Turning::none(std::span<const Shape> blocks) {
    return *of({}, blocks, 1);
}

std::vector<BlockGrid> Turning::appliedTo(std::span<const BlockGrid> blocks) const {
    std::vector<BlockGrid> turned;
    for (std::size_t i = 0; i < blocks.size(); ++i) {
        const BlockGrid& source = blocks[sourceOf(i)];
        BlockGrid& block = turned.emplace_back(source);
        block.spots = blocks[i].spots;
        block.lattice = source.lattice.after(m_orientation.applyTo());
        block.lattice.origin = source.centreOf(sourceOf(i, {}));
        const auto placeOf = [&](Site site) {
            return block.lattice.toSite(source.centreOf(sourceOf(i, site)));
        };
        block.stagger = {roundToInt(2 * placeOf({1, 0}).x) / 2.0, roundToInt(2 * placeOf({0, 1}).y) / 2.0};
    }
    return turned;
}

bool Turning::actsLike(const Turning& other) const {
    return m_sources == other.m_sources && m_firstSites == other.m_firstSites &&
           m_orientation.exchangesAxes() == other.m_orientation.exchangesAxes();
}

std::vector<Turning> turningsOf(std::span<const Shape> blocks, int blocksAcross) {
    const int count = static_cast<int>(blocks.size());
    std::vector<Turning> turnings{Turning::none(blocks)};
    for (const Orientation orientation : Orientation::all())
        for (int across = 1; across <= count; ++across) {
            if (count % across != 0 || (blocksAcross > 0 && across != blocksAcross))
                continue;
            const std::optional<Turning> turning = Turning::of(orientation, blocks, across);
            if (turning && std::ranges::none_of(
                               turnings, [&](const Turning& known) { return known.actsLike(*turning); }))
                turnings.push_back(*turning);
        }
    return turnings;
}

int countAcross(std::span<const BlockGrid> blocks) {
    const BlockGrid& first = blocks.front();
    const auto placeOf = [&](std::size_t block) {
        return first.lattice.toSite(blocks[block].lattice.origin);
    };
    std::size_t across = 1;
    while (across < blocks.size() &&
           placeOf(across).x > placeOf(across - 1).x + blocks[across - 1].spots.columns / 2.0)
        ++across;
    for (std::size_t i = across; i < blocks.size(); ++i)
        if (const Point step = placeOf(i) - placeOf(i - across);
            step.y <= 0 || std::abs(step.x) > blocks[i].spots.columns / 2.0)
            return 0;
    return blocks.size() % across == 0 ? static_cast<int>(across) : 0;
}

} // namespace spotcheck
