#pragma once

#include "core/base/error.h"

#include <optional>
#include <string>
#include <vector>

namespace spotcheck {

/// A path may go on inside a file, as in `GSE1_RAW.tar/GSM11.gpr.gz`. Nothing is ever unpacked to disk.
struct InputPlace {
    explicit InputPlace(const Path& path);

    Path onDisk;
    std::string member; // Empty for an ordinary file.
};

/// The files in a zip, tar or 7z archive, less those that macOS adds; nothing for any other file.
[[nodiscard]] std::optional<std::vector<std::string>> membersOf(const Path& file);

/// Whether its bytes on disk are not its content.
[[nodiscard]] bool isPacked(const Path& file);

/// The most that a file, or a member of it, may unpack to. It is far more than real data shrink by.
[[nodiscard]] std::size_t unpackedLimitOf(const Path& file);

/// The content of a file or a member, or of an archive's only file, out of any gzip, bzip2, xz or zstd. With
/// a limit, it stops soon after that many bytes. Throws if it is missing, empty, damaged or too large.
[[nodiscard]] std::string unpack(const Path& file, std::optional<std::size_t> limitBytes = std::nullopt);

} // namespace spotcheck
