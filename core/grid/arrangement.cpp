#include "core/grid/arrangement.h"

#include <algorithm>
#include <numeric>

namespace spotcheck {
namespace {

/// Blocks whose origins are within half a block of each other share a rank.
Ranks ranksFromOrigins(const Layout& layout, double Point::* axis, int lines) {
    std::vector<std::size_t> order(layout.blocks.size());
    std::ranges::iota(order, 0);
    const auto placeOf = [&](std::size_t block) { return *layout.blocks[block].originPitches.*axis; };
    std::ranges::sort(order, {}, placeOf);
    Ranks ranks{.ofBlock = std::vector<int>(order.size())};
    for (const std::size_t block : order) {
        if (ranks.nominal.empty() || placeOf(block) > ranks.nominal.back() + lines / 2.0)
            ranks.nominal.push_back(placeOf(block));
        ranks.count = static_cast<int>(ranks.nominal.size());
        ranks.ofBlock[block] = ranks.count - 1;
    }
    return ranks;
}

Arrangement inReadingOrder(Shape blocks) {
    Arrangement result{{blocks.columns}, {blocks.rows}};
    for (int block = 0; block < blocks.count(); ++block) {
        result.across.ofBlock.push_back(block % blocks.columns);
        result.down.ofBlock.push_back(block / blocks.columns);
    }
    return result;
}

} // namespace

std::vector<Arrangement> possibleArrangements(const Layout& layout) {
    Shape smallest = layout.blocks.front().spots;
    for (const BlockLayout& block : layout.blocks)
        smallest = {std::min(smallest.rows, block.spots.rows),
                    std::min(smallest.columns, block.spots.columns)};
    const int count = static_cast<int>(layout.blocks.size());
    if (std::ranges::all_of(layout.blocks,
                            [](const BlockLayout& block) { return block.originPitches.has_value(); })) {
        Arrangement given{ranksFromOrigins(layout, &Point::x, smallest.columns),
                          ranksFromOrigins(layout, &Point::y, smallest.rows)};
        const Shape shape{given.down.count, given.across.count};
        if (shape.count() >= count && layout.arrangement.value_or(shape) == shape)
            return {given};
    }
    if (layout.arrangement)
        return {inReadingOrder(*layout.arrangement)};
    std::vector<Arrangement> all;
    for (int columns = 1; columns <= count; ++columns)
        if (count % columns == 0)
            all.push_back(inReadingOrder({count / columns, columns}));
    return all;
}

} // namespace spotcheck
