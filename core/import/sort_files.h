#pragma once

#include "core/formats/sheets/targets.h"

namespace spotcheck {

enum class FileKind {
    Scan,
    Table,
    Targets,
    Layout,
    SpotTypes,
    Truths,
    Model,
    Project,
    Description,
    OtherTable,
    Archive
};

/// By its content. Throws for any other file.
[[nodiscard]] FileKind kindOf(const Path& file);

struct UnusedFile {
    Path file;
    Message why;
};

/// What some files that were dropped on the window amount to.
struct SortedFiles {
    std::vector<Target> targets; // Those that came from no targets file have no samples yet.
    std::vector<Path> gals;      // Each target has the likeliest.
    Path project;
    Path model;
    Path spotTypes;
    Path knownGenes;
    bool hasScans = false;
    bool isPublic = false; // The sheet was made from GEO's or ArrayExpress's description.
    std::vector<UnusedFile> unused;
};

/// Why the user is asked for a dye.
enum class Doubt {
    FirstPage, // Of a scan with two.
    Pairing    // The file may be one dye of a pair, or a one-colour slide.
};
/// Asked where nothing in a file says. To `Pairing`, the answer may be no dye.
using DyeQuestion = std::function<std::optional<Dye>(const Path& file, Doubt doubt)>;

/// Asked of a table in no known format.
using ColumnsQuestion = std::function<GivenColumns(const Path& file)>;

/// Takes folders and archives too. Knows each file by its content, and joins those whose names differ only in
/// the channel. A GPR goes with its scan, if that is among the files or beside it. A targets file speaks for
/// the slides that it lists.
[[nodiscard]] SortedFiles sortFiles(std::span<const Path> files, const DyeQuestion& askForDye,
                                    const ColumnsQuestion& askForColumns = {});

} // namespace spotcheck
