#pragma once

#include "core/import/sort_files.h"

namespace spotcheck {

/// The files with each folder replaced by the slides in it and one level below: its targets file if it has
/// one, and otherwise its scans and GPRs, or without scans its tables; and its GALs and SpotTypes file.
/// Throws for a folder with no slide.
[[nodiscard]] std::vector<Path> expandFolders(std::span<const Path> files, std::vector<UnusedFile>& unused);

/// Of several GALs, the one that is nearest to a slide's file in the tree of folders, and then most like it
/// in name.
[[nodiscard]] Path likeliestGal(const Path& file, std::span<const Path> gals);

/// The one .gal file in a file's folder, if there is just one.
[[nodiscard]] Path galBeside(const Path& file);

} // namespace spotcheck
