#pragma once

#include "core/base/error.h"

#include <optional>
#include <string>

namespace spotcheck {

/// The first `count` bytes as they lie on disk, or fewer. Throws if the file cannot be read or is empty.
[[nodiscard]] std::string readFirstBytes(const Path& file, std::size_t count);

/// Enough of a text file to find any headings in.
inline constexpr std::size_t headerBytes = 1U << 18U;

/// A text file as UTF-8. It may be gzipped, and UTF-8, Latin-1, or UTF-16 with a byte-order mark.
/// With a limit, only the whole lines within about that many bytes.
[[nodiscard]] std::string readText(const Path& file, std::optional<std::size_t> limitBytes = std::nullopt);

/// In hexadecimal, as sha256sum prints it.
[[nodiscard]] std::string sha256Of(const Path& file);
[[nodiscard]] std::vector<std::string> sha256Of(const std::vector<Path>& files);

} // namespace spotcheck
