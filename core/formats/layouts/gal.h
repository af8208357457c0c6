#pragma once

#include "core/formats/text/text_table.h"
#include "core/model/layout.h"

namespace spotcheck {

[[nodiscard]] bool isGalHeading(const Headings& headings);

/// Reads a GenePix array list. Without a header, each block is as large as the rows listed for it.
[[nodiscard]] Layout readGal(const Path& file);

/// The sizes that a GAL's header gives in micrometres.
struct PrintGeometry {
    Point pitchUm{180.0, 180.0};
    double diameterUm = 100.0;
};

/// Blocks without an origin are written without a header line.
[[nodiscard]] std::string galText(const Layout& layout, const PrintGeometry& geometry);

} // namespace spotcheck
