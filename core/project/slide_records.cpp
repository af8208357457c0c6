#include "core/project/slide_records.h"

#include "core/base/parallel.h"
#include "core/base/text.h"
#include "core/io/spot_reader.h"
#include "core/io/spot_writer.h"

#include <nlohmann/json.hpp>

namespace spotcheck {
namespace {

namespace fs = std::filesystem;
using Json = nlohmann::ordered_json;

Path folderOf(const Database& database) {
    return fs::weakly_canonical(database.file()).parent_path();
}

/// Relative to the project, so that the two can be moved together.
std::string storedPath(const Path& file, const Path& folder) {
    if (file.empty())
        return {};
    std::error_code ignored;
    const Path whole = fs::absolute(file);
    return (fs::weakly_canonical(whole.parent_path(), ignored) / whole.filename())
        .lexically_proximate(folder)
        .generic_string();
}

Path restoredPath(const std::string& stored, const Path& folder) {
    return stored.empty() ? Path() : (folder / stored).lexically_normal();
}

std::int64_t keyOf(const ProjectSlide& slide) {
    return static_cast<std::int64_t>(slide.id);
}

void writeDescription(Database& database, const ProjectSlide& slide, std::int64_t place) {
    const Path folder = folderOf(database);
    const SlideSource& source = slide.source;
    Json notes = Json::array();
    for (const Message& note : slide.notes)
        notes.push_back({{"pattern", note.pattern}, {"arguments", note.arguments}});
    database.run("REPLACE INTO slides VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
                 {keyOf(slide), place, storedPath(source.file, folder),
                  storedPath(source.dyeFiles.cy3, folder), storedPath(source.dyeFiles.cy5, folder),
                  storedPath(source.gal, folder), source.firstPage ? nameOf(*source.firstPage) : "",
                  source.shape ? source.shape->text() : "", Json(slide.hashes).dump(),
                  slide.provenance == Provenance::Simulator, slide.hybridisation.samples.cy3,
                  slide.hybridisation.samples.cy5, slide.hybridisation.replicate, slide.included,
                  notes.dump(-1, ' ', false, Json::error_handler_t::replace)});
}

ProjectSlide readDescription(Database::Row& row, const Path& folder) {
    ProjectSlide slide{.id = SlideId(row.integer())};
    row.integer(); // Its place in the list.
    SlideSource& source = slide.source;
    for (Path* file : {&source.file, &source.dyeFiles.cy3, &source.dyeFiles.cy5, &source.gal})
        *file = restoredPath(row.text(), folder);
    source.firstPage = parseName<Dye>(row.text());
    source.shape = LayoutShape::parse(row.text());
    Json::parse(row.text()).get_to(slide.hashes);
    slide.hashes.resize(source.files().size());
    slide.provenance = row.integer() != 0 ? Provenance::Simulator : Provenance::Scanner;
    slide.hybridisation = {{row.text(), row.text()}, row.text()};
    slide.included = row.integer() != 0;
    for (const Json& note : Json::parse(row.text()))
        note.at("arguments")
            .get_to(slide.notes.emplace_back(note.at("pattern").get<std::string>()).arguments);
    return slide;
}

void writeMeasurements(Database& database, const ProjectSlide& slide) {
    SpotTable unlabelled = slide.table;
    unlabelled.labels.clear();
    database.run("REPLACE INTO measurements VALUES (?, ?, ?)",
                 {keyOf(slide), slide.table.addressing == Addressing::ById, spotTableText(unlabelled)});
    database.run("DELETE FROM blocks WHERE slide = ?", {keyOf(slide)});
    for (std::int64_t i = 0; slide.grid && i < std::ssize(slide.grid->blocks); ++i) {
        const auto& [spots, lattice, confidence] = slide.grid->blocks[i];
        database.run("INSERT INTO blocks VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
                     {keyOf(slide), i + 1, spots.rows, spots.columns, lattice.origin.x, lattice.origin.y,
                      lattice.columnStep.x, lattice.columnStep.y, lattice.rowStep.x, lattice.rowStep.y,
                      confidence});
    }
}

void readGrid(Database& database, ProjectSlide& slide) {
    database.run("SELECT rows, columns, x, y, column_dx, column_dy, row_dx, row_dy, confidence FROM blocks "
                 "WHERE slide = ? ORDER BY block",
                 {keyOf(slide)}, [&](Database::Row row) {
                     if (!slide.grid)
                         slide.grid.emplace();
                     slide.grid->blocks.push_back(
                         {{static_cast<int>(row.integer()), static_cast<int>(row.integer())},
                          {{row.real(), row.real()}, {row.real(), row.real()}, {row.real(), row.real()}},
                          row.real()});
                 });
}

void writeLabels(Database& database, const ProjectSlide& slide, const SpotLabels& before) {
    for (const auto& [index, label] : before)
        if (!slide.table.labels.contains(index)) {
            const auto [block, row, column] = slide.table[index].probe.position;
            database.run("DELETE FROM labels WHERE slide = ? AND block = ? AND row = ? AND column = ?",
                         {keyOf(slide), block, row, column});
        }
    for (const auto& [index, label] : slide.table.labels)
        if (const auto old = before.find(index); old == before.end() || old->second != label) {
            const Spot& spot = slide.table[index];
            const auto [block, row, column] = spot.probe.position;
            database.run("REPLACE INTO labels VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)",
                         {keyOf(slide), block, row, column, 1.0 * spot.xPx, 1.0 * spot.yPx,
                          nameOf(label.grade), label.expert, label.unixTimeS});
        }
}

void readLabels(Database& database, ProjectSlide& slide) {
    database.run("SELECT block, row, column, grade, expert, unix_time FROM labels WHERE slide = ?",
                 {keyOf(slide)}, [&](Database::Row row) {
                     const auto next = [&] { return static_cast<int>(row.integer()); };
                     const Position position{next(), next(), next()};
                     const auto index = slide.table.find(position);
                     const auto grade = parseName<Grade>(row.text());
                     if (!index || !grade)
                         throw Error(Message("the project is damaged: the label at {0} makes no sense",
                                             position.text()));
                     slide.table.labels[*index] = {*grade, row.text(), row.integer()};
                 });
}

} // namespace

void createSlideTables(Database& database) {
    database.script(R"(
        CREATE TABLE slides (
            id INTEGER PRIMARY KEY, place INTEGER, file TEXT, cy3_file TEXT, cy5_file TEXT, gal TEXT,
            first_page TEXT, layout TEXT, hashes TEXT, simulated INTEGER,
            cy3_sample TEXT, cy5_sample TEXT, replicate TEXT, included INTEGER, notes TEXT);
        CREATE TABLE measurements (slide INTEGER PRIMARY KEY, by_id INTEGER, spots TEXT);
        CREATE TABLE blocks (
            slide INTEGER, block INTEGER, rows INTEGER, columns INTEGER, x REAL, y REAL,
            column_dx REAL, column_dy REAL, row_dx REAL, row_dy REAL, confidence REAL,
            PRIMARY KEY (slide, block));
        CREATE TABLE labels (
            slide INTEGER, block INTEGER, row INTEGER, column INTEGER, x REAL, y REAL,
            grade TEXT, expert TEXT, unix_time INTEGER,
            PRIMARY KEY (slide, block, row, column));)");
}

void writeSlides(Database& database, std::span<const ProjectSlide> before,
                 std::span<const ProjectSlide> after) {
    for (const ProjectSlide& old : before)
        if (std::ranges::find(after, old.id, &ProjectSlide::id) == after.end()) {
            database.run("DELETE FROM slides WHERE id = ?", {keyOf(old)});
            for (const std::string table : {"measurements", "blocks", "labels"})
                database.run("DELETE FROM " + table + " WHERE slide = ?", {keyOf(old)});
        }
    for (std::int64_t place = 0; place < std::ssize(after); ++place) {
        const ProjectSlide& slide = after[place];
        const auto old = std::ranges::find(before, slide.id, &ProjectSlide::id);
        const bool isNew = old == before.end();
        const auto description = [](const ProjectSlide& s) {
            return std::tie(s.source, s.hashes, s.hybridisation, s.included, s.notes);
        };
        if (isNew || old - before.begin() != place || description(*old) != description(slide))
            writeDescription(database, slide, place);
        if (isNew || old->table.spots != slide.table.spots)
            writeMeasurements(database, slide);
        writeLabels(database, slide, isNew ? SpotLabels() : old->table.labels);
    }
}

std::vector<ProjectSlide> readSlides(Database& database) {
    std::vector<ProjectSlide> slides;
    std::vector<std::string> texts;
    database.run("SELECT slides.*, by_id, spots FROM slides JOIN measurements ON slide = id ORDER BY place",
                 {}, [&](Database::Row row) {
                     slides.push_back(readDescription(row, folderOf(database)));
                     slides.back().table.addressing =
                         row.integer() != 0 ? Addressing::ById : Addressing::ByPosition;
                     texts.push_back(row.text());
                 });
    for (ProjectSlide& slide : slides)
        readGrid(database, slide);
    parallelFor(slides.size(), [&](std::size_t index) {
        ProjectSlide& slide = slides[index];
        TextTable text(database.file(), std::move(texts[index]));
        const Addressing addressing = slide.table.addressing;
        slide.table = readSpotTable(text);
        slide.table.addressing = addressing;
        if (slide.grid)
            slide.observations = std::make_shared<std::vector<Observation>>(observe(slide.table));
    });
    for (ProjectSlide& slide : slides)
        readLabels(database, slide);
    return slides;
}

} // namespace spotcheck
