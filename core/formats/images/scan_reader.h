#pragma once

#include "core/model/scan.h"
#include "core/model/slide_source.h"

namespace spotcheck {

/// What the simulator writes in its scans' Software tag, so that they are never shown as real.
inline constexpr std::string_view simulatorName = "Spotcheck simulator";

/// The channel of each page of a scan, where its tags say, or for a single page the dye in its file name.
[[nodiscard]] std::vector<std::optional<std::string>> channelsOfPages(const Path& file);

/// Never guesses a dye, for a wrong guess would invert every ratio. A lone page that names none is `ch1`.
[[nodiscard]] Scan readScan(const SlideSource& source, Notes& notes);

} // namespace spotcheck
