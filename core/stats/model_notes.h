#pragma once

#include "core/stats/chosen_model.h"

namespace spotcheck {

/// One sentence on what was fitted, and why. It accounts for every column of the sheet.
[[nodiscard]] Message describeModel(const ChosenModel& model, const Factors& factors,
                                    const Comparison& comparison, bool columnsWereGiven);

/// What needs the user's attention: arrays that are left out, unreplicated or noisy, and columns that cannot
/// be told from the contrast.
void noteWeaknesses(const ChosenModel& model, const Experiment& experiment, const Factors& factors,
                    const Comparison& comparison, Notes& notes);

/// For the filters that have no model: which columns they pass over.
void noteUnusedColumns(const Factors& factors, std::string_view filter, Notes& notes);

} // namespace spotcheck
