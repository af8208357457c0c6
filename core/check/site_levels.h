#pragma once

#include "core/grid/brightness.h"
#include "core/model/grid.h"
#include "core/model/orientation.h"
#include "core/model/spot_table.h"

#include <optional>
#include <span>

namespace spotcheck {

/// How bright a slide is at each site of one block, and for some lines around it.
struct BlockLevels {
    Shape spots;
    Stagger stagger;
    int margin = 0;
    std::vector<float> values; // Row by row: the share of the slide's spots that are darker, or missing.

    [[nodiscard]] float at(Site site) const {
        const int row = site.row + margin, column = site.column + margin;
        const int width = spots.columns + 2 * margin;
        const bool isRead = std::min(row, column) >= 0 && row < spots.rows + 2 * margin && column < width;
        return isRead ? values[static_cast<std::size_t>(row) * width + column] : missing;
    }
    /// The same once the block has been shifted.
    [[nodiscard]] float at(Site site, Site shift) const {
        if (stagger == Stagger())
            return at({site.row + shift.row, site.column + shift.column});
        return at(stagger.siteAt(stagger.placeOf(site) + stagger.placeOf(shift)));
    }
};

using SiteLevels = std::vector<BlockLevels>;

/// A quick look at a scan, which needs no measuring.
[[nodiscard]] SiteLevels levelsOf(const Brightness& brightness, std::span<const BlockGrid> blocks,
                                  int margin);

/// Of a table's net signals. Empty if its positions do not fill a fair part of their blocks.
[[nodiscard]] SiteLevels levelsOf(const SpotTable& table);

} // namespace spotcheck
