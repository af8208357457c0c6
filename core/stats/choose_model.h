#pragma once

#include "core/stats/chosen_model.h"
#include "core/stats/model_data.h"

namespace spotcheck {

/// The ratios if a chain of slides joins the contrast's groups, and else the dyes apart. Throws if neither
/// can give it.
[[nodiscard]] GroupDesign connectedDesignOf(const Factors& factors, const Comparison& comparison,
                                            const Matrix& matrix, const Adjustment& adjustment);

/// Decides on the dye term, the sheet's other columns and the arrays' noise, from all genes together.
///
/// Columns are taken in one at a time, the best supported first. One that crosses the groups gets a free
/// effect for each of its values. One that lies within them is random, and so the unit of replication.
[[nodiscard]] ChosenModel chooseModel(const Factors& factors, const Comparison& comparison,
                                      GroupDesign design, const ModelData& data, Weighting weighting,
                                      const Adjustment& adjustment);

} // namespace spotcheck
