#pragma once

#include "core/model/spot_columns.h"
#include "ui/charts/chart.h"
#include "ui/document/snapshot.h"

namespace spotcheck {

/// A slide's spots where they lie, coloured by a column.
[[nodiscard]] Chart mapChart(const Snapshot& snapshot, const SlideResults& results,
                             const std::string& columnName,
                             std::optional<Chart::Range> fixedRange = std::nullopt);

} // namespace spotcheck
