#pragma once

#include "core/formats/text/text_table.h"
#include "core/model/known_genes.h"

namespace spotcheck {

[[nodiscard]] bool isKnownGenesHeading(const Headings& headings);

/// A table with `ID` or `Name`, and `positive` or `negative` under `Truth`.
[[nodiscard]] KnownGenes readKnownGenes(const Path& file);

} // namespace spotcheck
