#include "core/storage/measurement_records.h"

#include "core/storage/damaged.h"
#include "core/storage/grid_text.h"
#include "core/storage/spot_records.h"

#include <nlohmann/json.hpp>

#include <numeric>

namespace spotcheck {
namespace {

constexpr std::size_t spotsInAPart = 1024; // An edit rewrites only the parts that it touches.

/// A name for each place, which is empty where there is no channel.
std::string channelsText(const Channels& channels) {
    nlohmann::json names = nlohmann::json::array();
    for (const Channel channel : allChannels)
        names.push_back(channels.name(channel));
    return names.dump();
}

Channels parseChannels(const std::string& text) {
    const auto names = nlohmann::json::parse(text);
    Channels channels;
    for (const Channel channel : allChannels) {
        const std::string name = names.at(indexOf(channel));
        if (name.empty())
            continue;
        if (parseChannelName(name) != name)
            throw damagedProject(name);
        channels.add(channel, name);
    }
    return channels;
}

std::vector<std::size_t> partsToWrite(const SpotTable& table,
                                      const std::optional<std::vector<std::uint32_t>>& differing) {
    std::vector<std::size_t> parts;
    if (differing) {
        for (const std::uint32_t spot : *differing)
            if (parts.empty() || parts.back() != spot / spotsInAPart)
                parts.push_back(spot / spotsInAPart);
    } else {
        parts.resize((table.size() + spotsInAPart - 1) / spotsInAPart);
        std::ranges::iota(parts, 0);
    }
    return parts;
}

} // namespace

void writeMeasurements(Database& database, const Slide& slide, const Slide* before) {
    const auto key = static_cast<std::int64_t>(slide.id);
    const SpotTable& table = slide.table;
    database.run("REPLACE INTO measurements VALUES (?, ?, ?, ?, ?, ?)",
                 {key, table.addressing == Addressing::ById, table.pixelSizeUm.value_or(0),
                  channelsText(table.channels), gridText(slide.grid), std::ssize(table)});
    const auto differing = before ? differingSpots(before->table, table) : std::nullopt;
    if (!differing)
        database.run("DELETE FROM spots WHERE slide = ?", {key});
    for (const std::size_t part : partsToWrite(table, differing)) {
        std::vector<std::uint32_t> indices(std::min(spotsInAPart, table.size() - part * spotsInAPart));
        std::ranges::iota(indices, part * spotsInAPart);
        database.run("REPLACE INTO spots VALUES (?, ?, ?)",
                     {key, static_cast<std::int64_t>(part), Database::Blob{encodeSpots(table, indices)}});
    }
}

void readMeasurements(Database& database, Slide& slide) {
    const auto key = static_cast<std::int64_t>(slide.id);
    SpotTable& table = slide.table;
    std::int64_t count = 0;
    database.run("SELECT by_id, pixel_um, channels, grid, spot_count FROM measurements WHERE slide = ?",
                 {key}, [&](Database::Row row) {
                     table.addressing = row.integer() != 0 ? Addressing::ById : Addressing::ByPosition;
                     if (const double pixelUm = row.real(); pixelUm > 0)
                         table.pixelSizeUm = pixelUm;
                     table.channels = parseChannels(row.text());
                     slide.grid = parseGrid(row.text());
                     count = row.integer();
                 });
    std::vector<Spot> spots;
    spots.reserve(std::clamp<std::int64_t>(count, 0, maxSpots));
    database.run("SELECT data FROM spots WHERE slide = ? ORDER BY part", {key},
                 [&](Database::Row row) { decodeSpots(row.blob(), table.channels, spots, table.verdicts); });
    if (std::ssize(spots) != count)
        throw damagedProject(Message("its spots are cut short or corrupt"));
    table.spots = std::make_shared<std::vector<Spot>>(std::move(spots));
}

void requireSoundMeasurements(const Slide& slide) {
    const SpotTable& table = slide.table;
    for (std::size_t i = 0; i < table.size(); ++i) {
        const Position at = table[i].probe.position;
        const bool inOrder = i == 0 || table[i - 1].probe.position < at;
        const auto [least, most] = std::minmax({at.block, at.row, at.column});
        if (!inOrder || least < 1 || most > maxSpots || at.block > maxBlocks || table.channels.empty())
            throw damagedProject(Message("its spots are cut short or corrupt"));
        if (slide.grid && at.block > std::ssize(slide.grid->blocks()))
            throw Error(Message("the project is damaged: a slide has more blocks than its grid"));
    }
}

} // namespace spotcheck
