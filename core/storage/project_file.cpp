#include "core/storage/project_file.h"

#include "core/base/paths.h"
#include "core/formats/text/output_files.h"
#include "core/formats/text/project_signature.h"
#include "core/storage/damaged.h"
#include "core/storage/measurement_records.h"
#include "core/storage/settings_json.h"
#include "core/storage/sheet_text.h"
#include "core/storage/slide_records.h"
#include "core/storage/version_2.h"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include <fstream>

namespace spotcheck {
namespace {

constexpr std::int64_t applicationId = 0x53504F54; // "SPOT"

void writeChanges(Database& database, const Project* before, const Project& after) {
    const auto set = [&](std::string_view key, const std::string& value) {
        database.run("REPLACE INTO project VALUES (?, ?)", {key, value});
    };
    if (database.integer("PRAGMA user_version") < projectFormatVersion) {
        before = nullptr;
        createSlideTables(database);
        database.run("PRAGMA user_version = " + std::to_string(projectFormatVersion));
    }
    if (!before || before->settings != after.settings)
        set("settings", toJson(after.settings).dump());
    if (!before || before->model != after.model)
        set("model", modelText(after.model));
    if (!before || before->sheet != after.sheet)
        set("sheet", sheetJsonText(after.sheet));
    writeSlides(database, before ? before->slides : std::span<const Slide>(), after.slides);
}

Project readProject(Database& database) try {
    Project project;
    database.run("SELECT key, value FROM project", {}, [&](Database::Row row) {
        const std::string key = row.text(), value = row.text();
        if (key == "settings")
            project.settings = settingsFrom(nlohmann::ordered_json::parse(value));
        else if (key == "model")
            project.model = parseModel(value);
        else if (key == "sheet")
            project.sheet = parseSheetJson(value);
    });
    if (database.integer("PRAGMA user_version") <= 2)
        readVersion2Slides(database, project);
    else
        project.slides = readSlides(database, readMeasurements);
    for (const Array& array : project.sheet.arrays)
        if (!project.find(array.slide))
            throw damagedProject(Message("its sample sheet does not fit its slides"));
    for (const Slide& slide : project.slides)
        if (project.sheet.rowsOf(slide.id).empty())
            throw damagedProject(Message("its sample sheet does not fit its slides"));
    return project;
} catch (const nlohmann::json::exception& failure) {
    throw damagedProject(failure.what());
} catch (const fmt::format_error& failure) {
    throw damagedProject(failure.what());
}

Path requireProject(const Path& file) {
    if (!isProjectFile(file))
        throw Error(file, Message("is not a Spotcheck project"));
    return file;
}

} // namespace

ProjectFile::ProjectFile(const Path& file) : m_database(absolutePath(requireProject(file))) {
    if (m_database.integer("PRAGMA user_version") > projectFormatVersion)
        throw Error(file, Message("was saved by a newer Spotcheck, and cannot be read by this one"));
    m_saved = blaming(file, [&] { return readProject(m_database); });
}

ProjectFile::ProjectFile(const Path& file, Project saved)
    : m_database(absolutePath(file)), m_saved(std::move(saved)) {}

ProjectFile ProjectFile::create(const Path& file, const Project& project) {
    OutputFiles output(project.inputs());
    const Path staged = output.stage(file);
    if (!std::ofstream(staged))
        throw Error(file, Message("cannot be written: {0}", std::generic_category().message(errno)));
    try {
        Database database(staged);
        database.transaction([&] {
            database.run("PRAGMA application_id = " + std::to_string(applicationId));
            database.run("CREATE TABLE project (key TEXT PRIMARY KEY, value TEXT NOT NULL)");
            writeChanges(database, nullptr, project);
        });
    } catch (const Error& error) {
        throw Error(file, error.cause());
    }
    output.commit();
    return {file, project};
}

void ProjectFile::update(const Project& project) {
    if (std::error_code ignored; !std::filesystem::exists(path(), ignored))
        throw Error(path(), Message("has been moved or deleted"));
    m_database.transaction([&] { writeChanges(m_database, &m_saved, project); });
    m_saved = project;
}

} // namespace spotcheck
