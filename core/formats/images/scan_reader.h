#pragma once

#include "core/model/scan.h"
#include "core/model/slide_source.h"

namespace spotcheck {

/// What the simulator writes in its scans' Software tag, so that they are never shown as real.
inline constexpr std::string_view simulatorName = "Spotcheck simulator";

/// The dye that a tag or a file name mentions, unless it mentions both.
[[nodiscard]] std::optional<Dye> dyeMentionedIn(std::string_view text);

/// The dye of each page of a scan, where its tags say, or for a single page its file name.
[[nodiscard]] std::vector<std::optional<Dye>> dyesOfPages(const Path& file);

/// Never guesses a dye: a wrong guess would invert every result.
[[nodiscard]] Scan readScan(const SlideSource& source, Notes& notes);

} // namespace spotcheck
