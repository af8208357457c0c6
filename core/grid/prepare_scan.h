#pragma once

#include "core/base/message.h"
#include "core/model/scan.h"

#include <optional>
#include <string_view>

namespace spotcheck {

/// Makes a scan as read ready for measuring: spots bright, saturation levels found, and the channels
/// brought into register, which leaves their values as they are.
void prepareScan(Scan& scan, std::optional<Polarity> polarity, std::string_view name, Notes& notes);

} // namespace spotcheck
