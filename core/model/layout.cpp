#include "core/model/layout.h"

#include "core/base/counts.h"
#include "core/base/error.h"
#include "core/base/text.h"

#include <re2/re2.h>

namespace spotcheck {

std::optional<LayoutShape> LayoutShape::parse(std::string_view text) {
    static const RE2 pattern(R"( *(\d{1,7}) *x *(\d{1,7}) *: *(\d{1,7}) *x *(\d{1,7}) *)");
    int blockRows = 0, blockColumns = 0, rows = 0, columns = 0;
    if (!RE2::FullMatch(lowerCase(text), pattern, &blockRows, &blockColumns, &rows, &columns))
        return std::nullopt;

    const double spots = 1.0 * blockRows * blockColumns * rows * columns;
    if (spots < 1 || spots > maxSpots)
        return std::nullopt;
    return LayoutShape{{blockRows, blockColumns}, {rows, columns}};
}

std::string LayoutShape::text() const {
    return Message("{0}x{1}:{2}x{3}", blocks.rows, blocks.columns, spots.rows, spots.columns).text();
}

Layout Layout::unnamed(std::vector<BlockLayout> blocks) {
    Layout layout = of(std::move(blocks), {});
    for (Probe& probe : layout.probes)
        probe = {probe.position};
    return layout;
}

Layout Layout::of(const LayoutShape& shape) {
    Layout layout = unnamed(std::vector<BlockLayout>(shape.blocks.count(), {shape.spots}));
    layout.arrangement = shape.blocks;
    return layout;
}

Layout Layout::of(std::vector<BlockLayout> blocks, std::vector<Probe> listed) {
    Layout layout{.blocks = std::move(blocks)};
    double total = 0;
    for (const BlockLayout& block : layout.blocks)
        total += 1.0 * block.spots.rows * block.spots.columns;
    if (total > maxSpots)
        throw Error(Message("its blocks have more than {0} positions", maxSpots));

    std::vector<std::size_t> firstOfBlock;
    layout.probes.reserve(static_cast<std::size_t>(total));
    for (const BlockLayout& block : layout.blocks) {
        firstOfBlock.push_back(layout.probes.size());
        const auto number = static_cast<int>(firstOfBlock.size());
        for (int row = 1; row <= block.spots.rows; ++row)
            for (int column = 1; column <= block.spots.columns; ++column)
                layout.probes.push_back({{number, row, column}, std::string(emptyId), "", ProbeType::Blank});
    }
    for (Probe& probe : listed) {
        const auto [block, row, column] = probe.position;
        const Shape shape = block <= std::ssize(layout.blocks) ? layout.blocks[block - 1].spots : Shape{};
        if (row > shape.rows || column > shape.columns)
            throw Error(Message("{0} lies outside the layout", probe.position.inWords()));
        layout.probes[firstOfBlock[block - 1] + (row - 1) * shape.columns + column - 1] = std::move(probe);
    }
    return layout;
}

LayoutShape Layout::likelyShape() const {
    const BlockLayout& first = blocks.front();
    const int count = static_cast<int>(blocks.size());
    int columns = count % 4 == 0 ? 4 : 1; // The usual print head.
    if (first.originPitches)
        columns = static_cast<int>(std::ranges::count_if(blocks, [&](const BlockLayout& block) {
            return block.originPitches &&
                   std::abs(block.originPitches->y - first.originPitches->y) < first.spots.rows / 2.0;
        }));
    return {{count / columns, columns}, first.spots};
}

Layout Layout::withShape(const LayoutShape& shape) const {
    if (shape.blocks.count() != std::ssize(blocks))
        throw Error(Message("it has {0}, but the layout {1} has {2}", blocksInWords(blocks.size()),
                            shape.text(), shape.blocks.count()));
    std::vector<BlockLayout> resized = blocks;
    for (BlockLayout& block : resized) {
        if (block.spots.rows > shape.spots.rows || block.spots.columns > shape.spots.columns)
            throw Error(Message("it has blocks of {0} rows and {1} columns, more than the layout {2}",
                                block.spots.rows, block.spots.columns, shape.text()));
        block.spots = shape.spots;
    }
    Layout layout = of(std::move(resized), probes);
    layout.arrangement = shape.blocks;
    return layout;
}

} // namespace spotcheck
