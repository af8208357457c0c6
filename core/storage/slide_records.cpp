#include "core/storage/slide_records.h"

#include "core/base/paths.h"
#include "core/storage/damaged.h"
#include "core/storage/measurement_records.h"
#include "core/storage/settings_json.h"

#include <nlohmann/json.hpp>

namespace spotcheck {
namespace {

namespace fs = std::filesystem;
using Json = nlohmann::ordered_json;

Path folderOf(const Database& database) {
    const auto real = realPath(database.file());
    if (!real)
        throw Error(database.file(),
                    Message("the project cannot be read or written: {0}", real.error().message()));
    return real->parent_path();
}

/// Relative to the project, so that the two can be moved together.
std::string storedPath(const Path& file, const Path& folder) {
    const Path parent = absolutePath(file).parent_path();
    // A scan that is out of reach must not keep the project from being saved.
    const Path realParent = realPath(parent).value_or(wholePath(parent));
    return portablePath(realParent / file.filename(), folder);
}

std::int64_t keyOf(const Slide& slide) {
    return static_cast<std::int64_t>(slide.id);
}

Json messageJson(const Message& message) {
    Json arguments = Json::array();
    std::ranges::transform(message.arguments, std::back_inserter(arguments), messageJson);
    return message.verbatim ? Json(message.pattern)
                            : Json{{"pattern", message.pattern}, {"arguments", arguments}};
}

Message messageFrom(const Json& json) {
    if (json.is_string())
        return Message::argument(json.get<std::string>());
    Message message(json.at("pattern").get<std::string>());
    std::ranges::transform(json.at("arguments"), std::back_inserter(message.arguments), messageFrom);
    return message;
}

void writeDescription(Database& database, const Slide& slide, std::int64_t place) {
    database.run("DELETE FROM files WHERE slide = ?", {keyOf(slide)});
    SlideSource source = slide.source;
    for (const auto& [role, file] : source.byRole())
        if (!file->empty())
            database.run("INSERT INTO files VALUES (?, ?, ?)",
                         {keyOf(slide), role, storedPath(*file, folderOf(database))});
    Json notes = Json::array();
    for (const Message& note : slide.notes)
        notes.push_back(messageJson(note));

    Json excluded = Json::array();
    for (const ExcludedRegion& region : slide.excluded) {
        Json corners = Json::array();
        for (const Point corner : region.outline)
            corners.push_back({corner.x, corner.y});
        excluded.push_back({{"name", region.name}, {"outline", corners}});
    }
    const Json description{{"setup", toJson(source.setup)},
                           {"rescans", source.rescans.size()},
                           {"sha256", slide.hashes},
                           {"crc32", slide.checksums},
                           {"simulated", slide.provenance == Provenance::Simulator},
                           {"names", nameOf(slide.names)},
                           {"doubtful-blocks", slide.table.doubtfulBlocks},
                           {"excluded", excluded},
                           {"notes", notes}};
    database.run("REPLACE INTO slides VALUES (?, ?, ?)",
                 {keyOf(slide), place, description.dump(-1, ' ', false, Json::error_handler_t::replace)});
}

void readDescription(Database& database, const Json& description, Slide& slide) {
    slide.source.setup = setupFrom(description.at("setup"));
    slide.source.rescans.resize(description.value("rescans", std::uint8_t{0}));
    database.run("SELECT role, path FROM files WHERE slide = ?", {keyOf(slide)}, [&](Database::Row row) {
        const std::string role = row.text();
        const std::string channel = role.substr(0, role.find(' '));
        if (parseChannelName(channel) == channel) { // As in "cy3", or "cy3 2" for the second scan.
            const double scan =
                role == channel ? 1 : parseNumber(role.substr(channel.size() + 1)).value_or(0);
            if (scan == 1)
                slide.source.channelFiles[channel];
            else if (scan >= 2 && scan - 2 < std::ssize(slide.source.rescans))
                slide.source.rescans[static_cast<std::size_t>(scan) - 2].channelFiles[channel];
        }
        Path* file = slide.source.byRole()[role];
        if (!file)
            throw damagedProject(role);
        *file = wholePath(pathFrom(folderOf(database), row.text()));
    });
    description.at("sha256").get_to(slide.hashes);
    slide.hashes.resize(slide.source.files().size());
    slide.checksums = description.value("crc32", std::vector<std::uint32_t>());
    slide.provenance = description.at("simulated").get<bool>() ? Provenance::Simulator : Provenance::Scanner;

    slide.names = parseName<Names>(description.value("names", "")).value_or(Names::Unchecked);
    slide.table.doubtfulBlocks = description.value("doubtful-blocks", std::set<int>());
    for (const Json& json : description.value("excluded", Json::array())) {
        ExcludedRegion& region = slide.excluded.emplace_back(ExcludedRegion{json.at("name")});
        for (const Json& corner : json.at("outline"))
            region.outline.push_back({corner.at(0), corner.at(1)});
    }
    for (const Json& note : description.at("notes"))
        static_cast<void>(slide.notes.emplace_back(messageFrom(note)).text()); // Throws for a bad pattern.
}

/// An unattached label has no position.
void insertLabel(Database& database, const Slide& slide, const Position* position, const Label& label) {
    const auto part = [&](int Position::* which) {
        return position ? Database::Value(position->*which) : nullptr;
    };
    const auto place = [&](double Point::* axis) {
        return label.placePx ? Database::Value(*label.placePx.*axis) : nullptr;
    };
    database.run("REPLACE INTO labels VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)",
                 {keyOf(slide), part(&Position::block), part(&Position::row), part(&Position::column),
                  place(&Point::x), place(&Point::y), nameOf(label.grade), label.expert, label.unixTimeS});
}

/// `before` is null where the slide or its spots are new.
void writeLabels(Database& database, const Slide& slide, const Slide* before) {
    if (!before)
        database.run("DELETE FROM labels WHERE slide = ?", {keyOf(slide)});
    if (!before || before->unattachedLabels != slide.unattachedLabels) {
        database.run("DELETE FROM labels WHERE slide = ? AND block IS NULL", {keyOf(slide)});
        for (const Label& label : slide.unattachedLabels)
            insertLabel(database, slide, nullptr, label);
    }
    const Opinions none;
    const Opinions& old = before ? before->opinions : none;
    for (const auto& [index, label] : old.all())
        if (const Position at = slide.table[index].probe.position; !slide.opinions.find(index, label.expert))
            database.run(
                "DELETE FROM labels WHERE slide = ? AND block = ? AND row = ? AND column = ? AND expert = ?",
                {keyOf(slide), at.block, at.row, at.column, label.expert});
    for (const auto& [index, label] : slide.opinions.all())
        if (const Label* was = old.find(index, label.expert); !was || *was != label)
            insertLabel(database, slide, &slide.table[index].probe.position, label);
}

void readLabels(Database& database, Slide& slide) {
    database.run("SELECT block, row, column, x IS NOT NULL, x, y, grade, expert, unix_time FROM labels WHERE "
                 "slide = ? ORDER BY rowid",
                 {keyOf(slide)}, [&](Database::Row row) {
                     const auto next = [&] { return static_cast<int>(row.integer()); };
                     const auto index = slide.table.find({next(), next(), next()});
                     const bool hasPlace = next() != 0;
                     const Point place{row.real(), row.real()};
                     const auto grade = parseName<Grade>(row.text());
                     if (!grade || (!index && !hasPlace))
                         throw Error(Message("the project is damaged: a label has no grade or no place"));
                     const Label label{*grade, row.text(), row.integer(),
                                       hasPlace ? std::optional(place) : std::nullopt};
                     if (index)
                         slide.opinions.exchange(*index, label.expert, label);
                     else
                         slide.unattachedLabels.push_back(label);
                 });
}

} // namespace

void createSlideTables(Database& database) {
    for (const std::string table : {"slides", "files", "measurements", "patches", "spots", "labels"})
        database.run("DROP TABLE IF EXISTS " + table);
    database.script(R"(
        CREATE TABLE slides (slide INTEGER PRIMARY KEY, place INTEGER, description TEXT);
        CREATE TABLE files (slide INTEGER, role TEXT, path TEXT, PRIMARY KEY (slide, role));
        CREATE TABLE measurements (
            slide INTEGER PRIMARY KEY, by_id INTEGER, pixel_um REAL, channels TEXT, grid TEXT, spot_count INTEGER);
        CREATE TABLE spots (slide INTEGER, part INTEGER, data BLOB, PRIMARY KEY (slide, part));
        CREATE TABLE labels (
            slide INTEGER, block INTEGER, row INTEGER, column INTEGER, x REAL, y REAL,
            grade TEXT, expert TEXT, unix_time INTEGER,
            UNIQUE (slide, block, row, column, expert));)");
}

void writeSlides(Database& database, std::span<const Slide> before, std::span<const Slide> after) {
    for (const Slide& old : before)
        if (std::ranges::find(after, old.id, &Slide::id) == after.end())
            for (const std::string table : {"slides", "files", "measurements", "spots", "labels"})
                database.run("DELETE FROM " + table + " WHERE slide = ?", {keyOf(old)});
    for (std::int64_t place = 0; place < std::ssize(after); ++place) {
        const Slide& slide = after[place];
        const auto old = std::ranges::find(before, slide.id, &Slide::id);
        const auto description = [](const Slide& s) {
            return std::tie(s.source, s.hashes, s.checksums, s.provenance, s.notes, s.names,
                            s.table.doubtfulBlocks, s.excluded);
        };
        if (old == before.end() || old - before.begin() != place || description(*old) != description(slide))
            writeDescription(database, slide, place);
        const bool sameSpots = old != before.end() && old->revision == slide.revision;
        if (!sameSpots)
            writeMeasurements(database, slide, old != before.end() ? &*old : nullptr);
        writeLabels(database, slide, sameSpots ? &*old : nullptr);
    }
}

std::vector<Slide> readSlides(Database& database, const std::function<void(Database&, Slide&)>& readSpots) {
    std::vector<Slide> slides;
    database.run("SELECT slide, description FROM slides ORDER BY place", {}, [&](Database::Row row) {
        slides.push_back({.id = SlideId(row.integer())});
        readDescription(database, Json::parse(row.text()), slides.back());
    });
    for (Slide& slide : slides) {
        readSpots(database, slide);
        requireSoundMeasurements(slide);
        if (slide.isMeasuredHere())
            slide.table.doubtfulBlocks = slide.grid->doubtfulBlocks();
        readLabels(database, slide);
    }
    return slides;
}

} // namespace spotcheck
