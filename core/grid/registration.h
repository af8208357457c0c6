#pragma once

#include "core/base/message.h"
#include "core/grid/brightness.h"

namespace spotcheck {

/// Where `other` shows what `reference` shows at the origin, to about a twentieth of a pixel and up to 24
/// pixels away. Zero if the two have too little in common to tell.
[[nodiscard]] Point findOffsetPx(const Brightness& reference, const Brightness& other);

/// Makes a scan as read ready for measuring: spots bright, saturation levels found, and the channels
/// brought into register by whole pixels, which leaves their values as they are.
void prepareScan(Scan& scan, std::optional<Polarity> polarity, std::string_view name, Notes& notes);

} // namespace spotcheck
