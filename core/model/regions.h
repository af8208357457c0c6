#pragma once

#include "core/base/geometry.h"

#include <array>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <vector>

namespace spotcheck {

/// The corners of a closed shape, in pixels.
using Outline = std::vector<Point>;

/// By the even-odd rule.
[[nodiscard]] bool encloses(const Outline& outline, Point pixel);

/// The same shape with fewer corners, none of it further than `tolerancePx` from where it was.
[[nodiscard]] Outline simplified(const Outline& outline, double tolerancePx);

/// One piece of a slide. Any outlines after the first are holes.
struct Area {
    std::vector<Outline> outlines;

    [[nodiscard]] bool contains(Point pixel) const;
};

/// The areas that some spots make when gaps of a spot or two between them are closed.
[[nodiscard]] std::vector<Area> areasAround(std::span<const Point> centres, double pitchPx);

/// The outline of the spots, if there are many and most lie side by side.
[[nodiscard]] std::optional<Outline> outlineOfPatch(std::span<const Point> centres, double pitchPx);

enum class RegionKind : std::uint8_t {
    Dirt, // Haze, streaks, dried edges and the rims of bubbles.
    Scrape,
    Cy3Lost,
    Cy5Lost
};
constexpr auto namesOf(RegionKind) {
    return std::array{"dirt", "scrape", "cy3-lost", "cy5-lost"};
}

/// Under dirt a spot may still be sound. Where signal is lost, a spot can look perfect and be wrong.
[[nodiscard]] constexpr bool losesSignal(RegionKind kind) {
    return kind != RegionKind::Dirt;
}

/// Damage that Spotcheck found.
struct DamagedRegion {
    RegionKind kind = RegionKind::Dirt;
    Area area;
    std::vector<std::uint32_t> spots;
};

/// What the user has ruled out. Its spots are bad, and teach the model nothing.
struct ExcludedRegion {
    std::string name;
    Outline outline;

    bool operator==(const ExcludedRegion&) const = default;
};

} // namespace spotcheck
