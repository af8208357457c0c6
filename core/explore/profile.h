#pragma once

#include "core/base/geometry.h"
#include "core/design/comparison.h"
#include "core/stats/matrix.h"

namespace spotcheck {

/// The columns of the sheet in which the arrays differ, with the samples in the dyes. Numbers are in rising
/// order.
[[nodiscard]] std::vector<Factor> groupingsOf(const Experiment& experiment);

/// By array: what tells it from the others in a contrast, such as its group or else its row of the sheet;
/// nothing if the contrast leaves it aside.
[[nodiscard]] std::vector<std::optional<std::string>> rolesInContrast(const CallInput& input,
                                                                      const Comparison& comparison);

/// One gene's values along a column of the sheet.
struct GeneProfile {
    struct Replicate {
        std::size_t array;
        Point place; // Replicates are set a little apart along x.
    };
    struct Series {
        std::string name;
        std::vector<Replicate> replicates;
        std::vector<Point> means; // In order of x.
    };

    std::vector<double> places; // Of the column's values: the numbers that they are, or else 0, 1, 2...
    bool isNumeric = false;
    std::vector<Series> series;
};

/// With a series for each value of `split`, or without it one. Arrays with no value, or a blank cell, are
/// left out.
[[nodiscard]] GeneProfile profileOf(std::span<const float> values, const Factor& along, const Factor* split);

/// The genes that are on just these lists.
struct ListOverlap {
    std::vector<bool> isOnList;
    std::vector<std::size_t> genes;
};

/// From the largest.
[[nodiscard]] std::vector<ListOverlap> overlapsOf(std::span<const std::vector<std::size_t>> lists);

} // namespace spotcheck
