#pragma once

#include "core/base/error.h"

#include <span>

namespace spotcheck {

/// A piece of the files' paths that could fill a column of the sheet.
struct NamePart {
    Message title;                   // "File name, part 2".
    std::vector<std::string> values; // By file.
};

/// The folders' and the files' names, whole, in parts between "_", "-", "." and spaces, and as their letters
/// or their number alone. Only those in which the files differ are given, each once.
[[nodiscard]] std::vector<NamePart> namePartsOf(std::span<const Path> files);

} // namespace spotcheck
