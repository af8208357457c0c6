#include "core/model/orientation.h"

#include "core/base/text.h"

#include <algorithm>

namespace spotcheck {

std::array<Orientation, 8> Orientation::all() {
    return {{{},
             {Flip::Horizontal},
             {Flip::Vertical},
             {Flip::None, Turn::Half},
             {Flip::None, Turn::Quarter},
             {Flip::None, Turn::ThreeQuarters},
             {Flip::Horizontal, Turn::Quarter},
             {Flip::Vertical, Turn::Quarter}}};
}

Orientation Orientation::of(const Lattice& steps) {
    return std::ranges::max(all(), {}, [&](Orientation orientation) {
        const Lattice own = orientation.applyTo();
        return dot(own.columnStep, steps.columnStep) + dot(own.rowStep, steps.rowStep);
    });
}

std::string Orientation::options() const {
    std::string flipOption = "--flip " + std::string(nameOf(flip));
    const std::string turnOption = "--rotate " + std::string(nameOf(turn));
    if (turn == Turn::None)
        return flipOption;
    return flip == Flip::None ? turnOption : flipOption + " " + turnOption;
}

} // namespace spotcheck
