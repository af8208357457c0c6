#pragma once

#include "core/pipeline/project.h"
#include "ui/charts/chart.h"

namespace spotcheck {

/// Each of a slide's scans against the one of least gain, with the fitted calibration.
[[nodiscard]] Chart scanChart(const Slide& slide, const std::string& channelName);

} // namespace spotcheck
