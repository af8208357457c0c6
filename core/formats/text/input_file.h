#pragma once

#include "core/base/error.h"

#include <optional>
#include <string>

namespace spotcheck {

/// The first `count` bytes of its content, or fewer. Throws if the file cannot be read or is empty.
[[nodiscard]] std::string readFirstBytes(const Path& file, std::size_t count);

/// Enough of a text file to find any headings in.
inline constexpr std::size_t headerBytes = 1U << 18U;

/// A text file as UTF-8. It may be packed, and UTF-8, Windows-1252, or UTF-16 with a byte-order mark. A
/// workbook gives its cells with tabs between them, and `GEO-FILE/GSM11` that sample's table. With a limit,
/// only the whole lines within about that many bytes.
[[nodiscard]] std::string readText(const Path& file, std::optional<std::size_t> limitBytes = std::nullopt);

/// These know of paths that go on inside a file.
[[nodiscard]] bool inputExists(const Path& file);
[[nodiscard]] bool isSameInput(const Path& one, const Path& other);

/// In hexadecimal, as sha256sum prints it. Of a member, it is that of its content.
[[nodiscard]] std::string sha256Of(const Path& file);
[[nodiscard]] std::string sha256OfBytes(std::string_view bytes);
/// Tells an accidental change as surely, and on many processors several times as fast.
[[nodiscard]] std::uint32_t crc32Of(const Path& file);

struct Digest {
    std::string sha256;
    std::uint32_t crc32 = 0;
};
/// Both, from one reading.
[[nodiscard]] Digest digestOf(const Path& file);

} // namespace spotcheck
