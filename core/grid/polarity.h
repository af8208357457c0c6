#pragma once

#include "core/model/scan.h"

namespace spotcheck {

/// Whether the spots are brighter or darker than the glass. Where the ground is not plainly black, it is the
/// way in which they make the better array.
[[nodiscard]] Polarity polarityOf(const Scan& scan);

} // namespace spotcheck
