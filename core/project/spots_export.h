#pragma once

#include "core/base/error.h"
#include "core/model/spot_table.h"

namespace spotcheck {

enum class SpotsFormat { Tsv, Csv, Gpr, Gal };

/// The format that an output's extension asks for. Throws for any other.
[[nodiscard]] SpotsFormat spotsFormatFor(const Path& file);

[[nodiscard]] std::string exportSpots(const SpotTable& table, SpotsFormat format);

} // namespace spotcheck
