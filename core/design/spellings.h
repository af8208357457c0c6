#pragma once

#include "core/model/experiment.h"

namespace spotcheck {

/// Gives names in the sheet that differ only in how they are written the commonest of their forms, and notes
/// it. That is in Unicode form, or in a space, hyphen or underscore within a word. "+/+" and "-/-" stay two,
/// as do "day-1" and "day1".
void unifySpellings(Experiment& experiment, Notes& notes);

/// Whether one could be a slip for the other: a letter is added, lost or changed.
[[nodiscard]] bool differByOneLetter(std::string_view one, std::string_view other);

} // namespace spotcheck
