#pragma once

#include "core/check/contest.h"
#include "core/model/names.h"

namespace spotcheck {

/// What a contest of orientations comes to.
struct Ruling {
    Rival chosen;
    Names names = Names::Unchecked;
    std::optional<Message> finding; // What was put right, or how the layout is contradicted.
};

/// Keeps the `given` orientation unless the evidence is strongly against it. Then it takes another if the
/// evidence decides and the user has not asked for one, and else the names are contradicted.
[[nodiscard]] Ruling ruleOn(const Contest& contest, Orientation given, bool userChose);

/// "--flip vertical or --rotate 180".
[[nodiscard]] Message optionsFor(const std::vector<Orientation>& orientations);

/// That a grid was off, and has been moved.
[[nodiscard]] Message shiftFinding(const Message& witness, Site shift);

/// "mirrored left to right", "upside down" and so on.
[[nodiscard]] Message inWords(Orientation orientation);

} // namespace spotcheck
