#include "core/storage/grid_text.h"

#include "core/storage/damaged.h"

#include <nlohmann/json.hpp>

namespace spotcheck {
namespace {

using Json = nlohmann::ordered_json;

Json gridJson(const Grid& grid) {
    const auto pair = [](Point p) { return Json::array({p.x, p.y}); };
    Json blocks = Json::array(), placed = Json::array();
    for (const auto& [spots, lattice, confidence, stagger] : grid.blocks())
        blocks.push_back({{"rows", spots.rows},
                          {"columns", spots.columns},
                          {"origin", pair(lattice.origin)},
                          {"column_step", pair(lattice.columnStep)},
                          {"row_step", pair(lattice.rowStep)},
                          {"stagger", pair({stagger.oddRows, stagger.oddColumns})},
                          {"confidence", confidence}});
    for (const auto& [position, disc] : grid.placedSpots())
        placed.push_back({{"block", position.block},
                          {"row", position.row},
                          {"column", position.column},
                          {"centre", pair(disc.centre)},
                          {"radius", disc.radiusPx}});
    return {{"blocks", blocks}, {"placed", placed}};
}

Grid gridFrom(const Json& json) {
    const auto point = [](const Json& pair) { return Point{pair.at(0), pair.at(1)}; };
    std::vector<BlockGrid> blocks;
    for (const Json& block : json.at("blocks"))
        blocks.push_back(
            {{block.at("rows"), block.at("columns")},
             {point(block.at("origin")), point(block.at("column_step")), point(block.at("row_step"))},
             block.at("confidence"),
             {block.at("stagger").at(0), block.at("stagger").at(1)}});
    for (const BlockGrid& block : blocks)
        if (const Lattice& steps = block.lattice;
            std::min(block.spots.rows, block.spots.columns) < 1 ||
            1.0 * block.spots.rows * block.spots.columns > maxSpots ||
            !(steps.origin.length() < 1e7 && steps.columnStep.length() + steps.rowStep.length() < 1e4))
            throw damagedProject(Message("a block of its grid is impossible"));
    Grid grid(blocks);
    for (const Json& spot : json.at("placed"))
        grid.placeSpot({spot.at("block"), spot.at("row"), spot.at("column")},
                       Disc{point(spot.at("centre")), spot.at("radius")});
    return grid;
}

} // namespace

std::string gridText(const std::optional<Grid>& grid) {
    return grid ? gridJson(*grid).dump() : "";
}

std::optional<Grid> parseGrid(const std::string& text) {
    return text.empty() ? std::nullopt : std::optional(gridFrom(Json::parse(text)));
}

} // namespace spotcheck
