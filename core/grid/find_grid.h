#pragma once

#include "core/base/progress.h"
#include "core/model/grid.h"
#include "core/model/scan.h"

namespace spotcheck {

/// Places a layout on a scan. Throws if the scan shows no array, or one that the layout does not describe.
[[nodiscard]] Grid findGrid(const Scan& scan, const Layout& layout, const Progress& progress = {});

} // namespace spotcheck
