#pragma once

#include "core/formats/sheets/targets.h"

namespace spotcheck {

enum class FileKind { Scan, Table, Targets, Layout, SpotTypes, Truths, Model, Project };

/// By its content. Throws for any other file.
[[nodiscard]] FileKind kindOf(const Path& file);

/// What some files that were dropped on the window amount to.
struct SortedFiles {
    std::vector<Target> targets; // Those that came from no targets file have no samples yet.
    std::vector<Path> gals;      // Each target has the likeliest.
    Path project;
    Path model;
    Path spotTypes;
    Path knownGenes;
    bool hasScans = false;
};

/// Asked for the dye of a scan's first page where nothing in the file says.
using DyeQuestion = std::function<Dye(const Path& scan)>;

/// Takes folders too. Knows each file by its content, and pairs scans whose names differ only in the dye. A
/// GPR goes with its scan, if that is among the files or beside it. A targets file speaks for the slides that
/// it lists.
[[nodiscard]] SortedFiles sortFiles(std::span<const Path> files, const DyeQuestion& askForDye);

} // namespace spotcheck
