#pragma once

#include "ui/charts/chart.h"
#include "ui/document/snapshot.h"

namespace spotcheck {

/// What a volcano plot has upwards: -log10 p, or else the filter's score, or for fold change the intensity.
[[nodiscard]] QString volcanoHeightTitle(const GeneTable& table);
[[nodiscard]] double volcanoHeight(const GeneTable& table, std::size_t gene);

/// Where the filter and the list's limits cut.
[[nodiscard]] std::vector<Chart::Guide> volcanoThresholds(const Snapshot& snapshot);

} // namespace spotcheck
