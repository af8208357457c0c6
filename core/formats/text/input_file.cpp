#include "core/formats/text/input_file.h"

#include "core/formats/text/geo_text.h"
#include "core/formats/text/packing.h"
#include "core/formats/text/workbook_reader.h"

#include <fmt/format.h>
#include <nettle/sha2.h>
#include <unicode/ucnv.h>
#include <unicode/unistr.h>
#include <unicode/ustring.h>
#include <zlib.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <fstream>
#include <memory>

namespace spotcheck {
namespace {

constexpr std::size_t chunkBytes = 1U << 16U;
constexpr char dosEndOfFile = '\x1A'; // Old programs fill their last record with it.

/// A table that lies inside a workbook or a GEO file, or is a whole workbook.
std::optional<std::string> embeddedText(const Path& file) {
    const InputPlace place(file);
    if (isWorkbook(place.onDisk))
        return workbookText(place.onDisk, place.member);
    if (!place.member.empty() && !membersOf(place.onDisk))
        return geoSampleTable(file);
    return std::nullopt;
}

const char* markedEncodingOf(std::string_view bytes, std::int32_t& markBytes) {
    UErrorCode status = U_ZERO_ERROR;
    return ucnv_detectUnicodeSignature(bytes.data(), static_cast<std::int32_t>(bytes.size()), &markBytes,
                                       &status);
}

std::string asUtf8(std::string bytes) {
    std::int32_t markBytes = 0;
    const char* marked = markedEncodingOf(bytes, markBytes);
    bytes.erase(0, markBytes);
    const auto size = static_cast<std::int32_t>(bytes.size());
    UErrorCode status = U_ZERO_ERROR;
    u_strFromUTF8(nullptr, 0, nullptr, bytes.data(), size, &status);
    if ((!marked || marked == std::string_view("UTF-8")) && status != U_INVALID_CHAR_FOUND)
        return bytes;
    const icu::UnicodeString text(bytes.data(), size, marked ? marked : "windows-1252");
    bytes.clear();
    return text.toUTF8String(bytes);
}

/// So that a picture or a program is refused before all of it has been read.
void requireText(const Path& file, std::string_view start) {
    const auto isControl = [](unsigned char byte) { return byte < '\t' || (byte > '\r' && byte < ' '); };
    constexpr std::size_t lettersPerControl = 20;
    start = start.substr(0, start.find_last_not_of(dosEndOfFile) + 1);
    std::int32_t markBytes = 0;
    if (!markedEncodingOf(start, markBytes) &&
        std::ranges::count_if(start, isControl) * lettersPerControl > start.size())
        throw Error(file, Message("is not text in UTF-8, UTF-16 or Windows-1252"));
}

void requireShortLines(const Path& file, std::string_view text) {
    constexpr std::size_t mostMegabytes = 4;
    constexpr std::size_t mostBytes = mostMegabytes << 20U;
    for (; text.size() > mostBytes; text.remove_prefix(text.find_last_of("\r\n", mostBytes) + 1))
        if (text.find_last_of("\r\n", mostBytes) == std::string_view::npos)
            throw Error(file, Message("has a line of more than {0} MB", mostMegabytes));
}

class Sha256 {
public:
    Sha256() { sha256_init(&m_state); }

    void add(std::string_view bytes) {
        sha256_update(&m_state, bytes.size(), reinterpret_cast<const std::uint8_t*>(bytes.data()));
    }
    /// In hexadecimal digits.
    [[nodiscard]] std::string finish() {
        std::array<unsigned char, SHA256_DIGEST_SIZE> digest{};
        sha256_digest(&m_state, digest.size(), digest.data());
        return fmt::format("{:02x}", fmt::join(digest, ""));
    }

private:
    sha256_ctx m_state{};
};

std::uint32_t continuedCrc32(std::uint32_t crc, std::string_view bytes) {
    return static_cast<std::uint32_t>(
        crc32_z(crc, reinterpret_cast<const Bytef*>(bytes.data()), bytes.size()));
}

void forEachChunkOf(const Path& file, const std::function<void(std::string_view)>& take) {
    if (!InputPlace(file).member.empty()) {
        const std::optional<std::string> text = embeddedText(file);
        return text ? take(*text) : take(unpack(file));
    }
    std::ifstream stream(file, std::ios::binary);
    std::string chunk(chunkBytes, '\0');
    while (stream.read(chunk.data(), chunkBytes).gcount() > 0)
        take(std::string_view(chunk).substr(0, stream.gcount()));
    if (!stream.eof())
        throw Error(file, Message("cannot be read: {0}", std::generic_category().message(errno)));
}

} // namespace

std::string readFirstBytes(const Path& file, std::size_t count) {
    const InputPlace place(file);
    if (isWorkbook(place.onDisk))
        return unpack(place.onDisk / workbookPart, count).substr(0, count);
    const bool isGeoSample = !place.member.empty() && !membersOf(place.onDisk);
    return (isGeoSample ? geoSampleTable(file) : unpack(file, count)).substr(0, count);
}

std::string readText(const Path& file, std::optional<std::size_t> limitBytes) {
    if (auto text = embeddedText(file))
        return std::move(*text);
    const std::size_t firstBytes = limitBytes.value_or(chunkBytes);
    std::string bytes = unpack(file, firstBytes);
    requireText(file, bytes);
    const bool mayGoOn = bytes.size() >= firstBytes;
    if (!limitBytes)
        bytes = unpack(file);
    std::string text = asUtf8(std::move(bytes));
    if (limitBytes && mayGoOn)
        text.resize(text.find_last_of("\r\n") + 1);
    while (text.ends_with(dosEndOfFile))
        text.pop_back();
    requireShortLines(file, text);
    return text;
}

bool inputExists(const Path& file) {
    std::error_code ignored;
    return exists(InputPlace(file).onDisk, ignored);
}

bool isSameInput(const Path& one, const Path& other) {
    const InputPlace first(one), second(other);
    std::error_code ignored;
    return first.member == second.member && equivalent(first.onDisk, second.onDisk, ignored);
}

std::string sha256OfBytes(std::string_view bytes) {
    Sha256 hash;
    hash.add(bytes);
    return hash.finish();
}

std::string sha256Of(const Path& file) {
    return digestOf(file).sha256;
}

std::uint32_t crc32Of(const Path& file) {
    std::uint32_t crc = 0;
    forEachChunkOf(file, [&](std::string_view chunk) { crc = continuedCrc32(crc, chunk); });
    return crc;
}

Digest digestOf(const Path& file) {
    Sha256 hash;
    std::uint32_t crc = 0;
    forEachChunkOf(file, [&](std::string_view chunk) {
        hash.add(chunk);
        crc = continuedCrc32(crc, chunk);
    });
    return {hash.finish(), crc};
}

} // namespace spotcheck
