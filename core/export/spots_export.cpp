#include "core/export/spots_export.h"

#include "core/formats/layouts/gal.h"
#include "core/formats/tables/gpr_writer.h"
#include "core/formats/tables/spot_writer.h"
#include "core/grid/edit_grid.h"

namespace spotcheck {
namespace {

/// A GAL has no rotation, so the blocks are placed by the first one's rows and columns.
std::string galOf(const SpotTable& table) {
    Layout layout;
    std::vector<float> diameters;
    for (const Spot& spot : *table.spots) {
        layout.probes.push_back(spot.probe);
        if (spot.diameterPx > 0)
            diameters.push_back(spot.diameterPx);
    }
    const std::optional<Grid> grid = gridThrough(table);
    if (!grid)
        return galText(layout, {});
    const Lattice& first = grid->blocks().front().lattice;
    const Point pitchPx{first.columnStep.length(), first.rowStep.length()};
    for (const BlockGrid& block : grid->blocks())
        layout.blocks.push_back(
            {block.spots, first.toSite(block.lattice.origin) +
                              Point{first.origin.x / pitchPx.x, first.origin.y / pitchPx.y}});
    const double diameterPx = diameters.empty() ? 0.6 * grid->pitchPx() : median(diameters);
    const double pixelUm = table.pixelSizeUm.value_or(usualPixelSizeUm);
    return galText(layout, {pixelUm * pitchPx, pixelUm * diameterPx});
}

} // namespace

SpotsFormat spotsFormatFor(const Path& file) {
    const std::string extension = lowerCase(file.extension().string());
    if (extension == ".gpr" || extension == ".gal")
        return extension == ".gpr" ? AxonFormat::Gpr : AxonFormat::Gal;
    return sheetFormatFor(file, ".tsv, .csv, .xlsx, .gpr or .gal");
}

std::string exportSpots(const SpotTable& table, SpotsFormat format) {
    if (table.size() == 0)
        throw Error(Message("the slide has no spots, for it has no grid yet"));
    if (const auto* sheet = std::get_if<SheetFormat>(&format))
        return spotTableText(table, *sheet);
    return format == SpotsFormat(AxonFormat::Gpr) ? gprText(table) : galOf(table);
}

} // namespace spotcheck
