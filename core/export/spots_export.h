#pragma once

#include "core/base/error.h"
#include "core/formats/text/table_writer.h"
#include "core/model/spot_table.h"

namespace spotcheck {

enum class AxonFormat { Gpr, Gal };
using SpotsFormat = std::variant<SheetFormat, AxonFormat>;

/// The format that an output's extension asks for. Throws for any other.
[[nodiscard]] SpotsFormat spotsFormatFor(const Path& file);

[[nodiscard]] std::string exportSpots(const SpotTable& table, SpotsFormat format);

} // namespace spotcheck
