#pragma once

#include "core/model/experiment.h"

#include <functional>

namespace spotcheck {

/// A number that each spot has, under its heading in the table of spots.
struct SpotColumn {
    std::string name;
    Message title; // For people.
    /// `value` is all missing for a spot that is not analysed.
    std::function<float(const Spot& spot, const Verdict& verdict, const SpotValue& value)> valueOf;
    bool isRatio = false;
    bool followsNormalising = false;
};

[[nodiscard]] std::vector<SpotColumn> spotColumns(const SpotTable& table, bool asRatio);

/// Where the spots lie on the slide: in pixels, or in pitches if the table has no coordinates.
struct SpotPlaces {
    std::vector<Point> centres;
    Point pitch{1, 1};
};

/// Without coordinates, the blocks are set out four across if their number allows, and else in a square.
[[nodiscard]] SpotPlaces placesOf(const SpotTable& table);

} // namespace spotcheck
