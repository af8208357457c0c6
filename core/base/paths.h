#pragma once

#include "core/base/error.h"

#include <expected>
#include <vector>

namespace spotcheck {

// The standard library on Windows does not know network shares, and would take \\server\share for
// \server\share. These do.

[[nodiscard]] Path absolutePath(const Path& file);
/// Absolute, and without "." and "..".
[[nodiscard]] Path wholePath(const Path& file);
/// The same with its links followed, as far as it exists. It fails at a loop of links, or at a folder that
/// may not be entered. On Windows it follows none.
[[nodiscard]] std::expected<Path, std::error_code> realPath(const Path& file);
/// Where a path that a file in `folder` names lies.
[[nodiscard]] Path pathFrom(const Path& folder, const std::string& named);
/// With "/" between its parts, which every system reads. It is relative to `folder`, unless that is on
/// another drive or share. Both are whole.
[[nodiscard]] std::string portablePath(const Path& file, const Path& folder);

/// The files and folders directly in `folder`, sorted. None if it cannot be read. On Windows,
/// directory_iterator lists the current folder in place of one whose path has 260 characters or more.
[[nodiscard]] std::vector<Path> entriesOf(const Path& folder);

} // namespace spotcheck
