#pragma once

#include "core/base/error.h"

#include <map>

namespace spotcheck::test {

/// Packs files, by their names, as the extension says: .zip, .tar, .tar.gz or .7z; or one file as .gz, .bz2
/// or .xz.
Path writeArchive(const Path& file, const std::map<std::string, std::string>& members);

/// A workbook with these sheets, whose cells have tabs between them. Those that look like numbers are stored
/// so.
Path writeWorkbook(const Path& file, const std::vector<std::string>& sheets,
                   const std::string& afterCells = "");

} // namespace spotcheck::test
