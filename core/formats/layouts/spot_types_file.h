#pragma once

#include "core/formats/text/text_table.h"
#include "core/model/spot_types.h"

namespace spotcheck {

[[nodiscard]] bool isSpotTypesHeading(const Headings& headings);

/// Reads limma's SpotTypes file. Each of its types becomes one of ours by its name.
[[nodiscard]] std::vector<SpotTypeRule> readSpotTypes(const Path& file);

} // namespace spotcheck
