#pragma once

#include "core/base/progress.h"
#include "core/pipeline/project.h"

#include <map>

// A slide's files can move or change after it has been measured. Their hashes tell which.

namespace spotcheck {

enum class FileState { AsMeasured, Missing, Changed };

struct FileCheck {
    FileState state = FileState::AsMeasured;
    Path file; // The first that is not as it was.
};

/// Sets its hashes and checksums from its files as they are now.
void recordDigests(Slide& slide);

/// Of the files that hold its intensities.
[[nodiscard]] FileCheck checkFiles(const Slide& slide);

struct StaleFile : Error {
    explicit StaleFile(const FileCheck& check);
    FileState state;
};

/// Throws StaleFile rather than give other pixels than its spots came from.
[[nodiscard]] Scan scanAsMeasured(const Slide& slide);

/// Old paths, and where the same content is now.
using Moves = std::map<Path, Path>;

/// Looks for every missing file of the project, and any that was overwritten, in `found` itself, and by name
/// in and below its folder and beside it. Throws if there is none.
[[nodiscard]] Moves findMovedFiles(const Project& project, const Path& found, const Progress& progress = {});

void applyMoves(const Moves& moves, Project& project);

} // namespace spotcheck
