#pragma once

#include "core/formats/text/table_writer.h"
#include "core/model/experiment.h"

namespace spotcheck {

/// The table that `measure` and `convert` write.
[[nodiscard]] std::string spotTableText(const SpotTable& table, SheetFormat format = SheetFormat::Tsv);

/// Every slide's spots with `slide` added, and if there are ratios `M`, `A`, `floored` and `outlier`.
void writeExperimentSpots(TableWriter& out, const Experiment& experiment,
                          std::span<const SlideRatios> ratios);

} // namespace spotcheck
