#pragma once

#include "core/model/block_set.h"
#include "core/model/spot_columns.h"

namespace spotcheck {

/// Where an array lies on its slide.
struct Well {
    Point least; // The corners of a box around its spots, in the units of SpotPlaces.
    Point most;
    int row = 0; // Among the slide's wells, from 0.
    int column = 0;
};

/// One for each array. One that has no spot on the slide has no size, and the row -1.
[[nodiscard]] std::vector<Well> wellsOf(const SpotTable& table, const SpotPlaces& places,
                                        std::span<const BlockSet> arrays);

} // namespace spotcheck
