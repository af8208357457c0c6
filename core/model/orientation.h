#pragma once

#include "core/base/geometry.h"

#include <array>
#include <string>

namespace spotcheck {

enum class Flip { None, Horizontal, Vertical };
constexpr auto namesOf(Flip) {
    return std::array{"none", "horizontal", "vertical"};
}

/// Clockwise.
enum class Turn { None, Quarter, Half, ThreeQuarters };
constexpr auto namesOf(Turn) {
    return std::array{"0", "90", "180", "270"};
}

/// What must be done to a scan, the flip first, for it to lie as its layout says. The pixels themselves
/// are never moved: the grid is laid over them the other way.
struct Orientation {
    Flip flip = Flip::None;
    Turn turn = Turn::None;

    /// The layout's steps, given the steps to the right and down in the image.
    [[nodiscard]] Lattice applyTo(Lattice steps = {}) const {
        if (flip != Flip::None) {
            Point& flipped = flip == Flip::Horizontal ? steps.columnStep : steps.rowStep;
            flipped = -1 * flipped;
        }
        for (int i = 0; i < static_cast<int>(turn); ++i)
            steps = {steps.origin, -1 * steps.rowStep, steps.columnStep};
        return steps;
    }

    [[nodiscard]] bool exchangesAxes() const { return turn == Turn::Quarter || turn == Turn::ThreeQuarters; }
    bool operator==(const Orientation&) const = default;

    /// The eight that differ, with no change first.
    [[nodiscard]] static std::array<Orientation, 8> all();
    /// The one among those whose steps point most nearly as these do.
    [[nodiscard]] static Orientation of(const Lattice& steps);
    /// The options that ask for it, as in "--flip horizontal --rotate 90".
    [[nodiscard]] std::string options() const;
};

} // namespace spotcheck
