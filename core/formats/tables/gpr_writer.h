#pragma once

#include "core/model/spot_table.h"

namespace spotcheck {

/// A GenePix results file, with Cy5 as 635 nm and Cy3 as 532 nm.
[[nodiscard]] std::string gprText(const SpotTable& table);

} // namespace spotcheck
