#include "core/storage/measurement_records.h"

#include "core/base/parallel.h"
#include "core/formats/tables/spot_reader.h"
#include "core/formats/tables/spot_writer.h"
#include "core/storage/damaged.h"

#include <nlohmann/json.hpp>

#include <bit>

namespace spotcheck {
namespace {

using Json = nlohmann::ordered_json;

constexpr std::int64_t mostPatches = 30;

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

/// To the bit, so that a missing value equals itself.
template <class Floats>
bool identical(const Floats& a, const Floats& b) {
    using Bits = std::array<std::uint32_t, sizeof(Floats) / sizeof(float)>;
    return std::bit_cast<Bits>(a) == std::bit_cast<Bits>(b);
}

/// The spots that differ, unless they are many or the positions do.
std::optional<SpotTable> patchBetween(const SpotTable& before, const SpotTable& after) {
    if (before.size() != after.size())
        return std::nullopt;
    SpotTable patch{.channels = after.channels};
    std::vector<Spot> spots;
    const auto numbers = [](const Spot& s) { return std::array{s.xPx, s.yPx, s.diameterPx, s.pixelCount}; };
    for (std::size_t i = 0; i < after.size(); ++i) {
        const Spot &a = before[i], &b = after[i];
        if (a.probe != b.probe || spots.size() > after.size() / 4)
            return std::nullopt;
        if (!identical(numbers(a), numbers(b)) || !identical(a.signal[Dye::Cy3], b.signal[Dye::Cy3]) ||
            !identical(a.signal[Dye::Cy5], b.signal[Dye::Cy5]) ||
            !identical(a.features.values, b.features.values) ||
            before.verdicts[i].status != after.verdicts[i].status) {
            spots.push_back(b);
            patch.verdicts.push_back(after.verdicts[i]);
        }
    }
    patch.spots = std::make_shared<std::vector<Spot>>(std::move(spots));
    return patch;
}

/// The first text has every spot, and each later one those that have changed since.
void readSpots(const Path& file, std::span<std::string> texts, SpotTable& table) {
    TextTable whole(file, std::move(texts.front()));
    const SpotTable first = readSpotTable(whole);
    table.spots = first.spots;
    table.channels = first.channels;
    table.verdicts = first.verdicts;
    if (texts.size() == 1)
        return;
    std::vector<Spot> spots = *first.spots;
    for (std::string& own : texts.subspan(1)) {
        TextTable text(file, std::move(own));
        const SpotTable patch = readSpotTable(text);
        for (std::size_t i = 0; i < patch.size(); ++i) {
            const auto at = first.find(patch[i].probe.position);
            if (!at)
                throw damagedProject(
                    Message("{0} lies outside the layout", patch[i].probe.position.inWords()));
            spots[*at] = patch[i];
            table.verdicts[*at] = patch.verdicts[i];
        }
    }
    table.spots = std::make_shared<std::vector<Spot>>(std::move(spots));
}

} // namespace

void writeMeasurements(Database& database, const ProjectSlide& slide, const ProjectSlide* before) {
    const auto key = static_cast<std::int64_t>(slide.id);
    const std::string grid = slide.grid ? gridJson(*slide.grid).dump() : "";
    std::int64_t patches = 0;
    database.run("SELECT count(*) FROM patches WHERE slide = ?", {key},
                 [&](Database::Row row) { patches = row.integer(); });
    if (const auto patch =
            before && patches < mostPatches ? patchBetween(before->table, slide.table) : std::nullopt)
        return database.run("INSERT INTO patches VALUES (?, ?, ?)",
                            {key, grid, patch->size() > 0 ? spotTableText(*patch) : ""});
    database.run("DELETE FROM patches WHERE slide = ?", {key});
    database.run("REPLACE INTO measurements VALUES (?, ?, ?, ?, ?)",
                 {key, slide.table.addressing == Addressing::ById, slide.table.pixelSizeUm, grid,
                  slide.table.size() > 0 ? spotTableText(slide.table) : ""});
}

void readMeasurements(Database& database, std::span<ProjectSlide> slides) {
    const bool hasPatches = database.integer("SELECT count(*) FROM sqlite_master WHERE name = 'patches'") > 0;
    // A few at a time, for their texts are larger than they are.
    constexpr std::size_t batch = 8;
    for (std::size_t first = 0; first < slides.size(); first += batch) {
        const std::span some = slides.subspan(first, std::min(batch, slides.size() - first));
        std::vector<std::vector<std::string>> texts(some.size());
        for (std::size_t i = 0; ProjectSlide & slide : some) {
            const auto take = [&](Database::Row& row) {
                if (const std::string grid = row.text(); !grid.empty())
                    slide.grid = gridFrom(Json::parse(grid));
                if (std::string spots = row.text(); !spots.empty())
                    texts[i].push_back(std::move(spots));
            };
            const auto key = static_cast<std::int64_t>(slide.id);
            database.run("SELECT by_id, pixel_um, grid, spots FROM measurements WHERE slide = ?", {key},
                         [&](Database::Row row) {
                             slide.table.addressing =
                                 row.integer() != 0 ? Addressing::ById : Addressing::ByPosition;
                             slide.table.pixelSizeUm = row.real();
                             take(row);
                         });
            if (hasPatches)
                database.run("SELECT grid, spots FROM patches WHERE slide = ? ORDER BY rowid", {key},
                             [&](Database::Row row) { take(row); });
            ++i;
        }
        parallelFor(some.size(), [&](std::size_t i) {
            if (texts[i].empty())
                return;
            ProjectSlide& slide = some[i];
            readSpots(database.file(), texts[i], slide.table);
            if (slide.grid &&
                slide.table.spots->back().probe.position.block > std::ssize(slide.grid->blocks()))
                throw Error(Message("the project is damaged: a slide has more blocks than its grid"));
            if (slide.isMeasuredHere())
                slide.observations = std::make_shared<std::vector<Observation>>(observe(slide.table));
        });
    }
}

} // namespace spotcheck
