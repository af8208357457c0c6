#include "core/formats/text/packing.h"

#include <archive.h>
#include <archive_entry.h>
#include <zlib.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <clocale>
#include <fstream>
#include <memory>
#include <sstream>

namespace spotcheck {
namespace {

constexpr std::size_t unpackedChunkBytes = 1U << 16U;
constexpr std::size_t megabyte = 1U << 20U;

std::unique_ptr<std::istream> open(const Path& file) {
    std::error_code ignored;
    if (is_directory(file, ignored))
        throw Error(file, Message("is a folder, not a file"));
    auto stream = std::make_unique<std::ifstream>(file, std::ios::binary);
    if (!*stream)
        throw Error(file, Message("cannot be read: {0}", std::generic_category().message(errno)));
    if (stream->peek() == std::ifstream::traits_type::eof())
        throw Error(file, Message("is empty"));
    return stream;
}

/// libarchive gives names in the encoding of the thread's locale.
class Utf8Locale {
#ifndef _WIN32
public:
    Utf8Locale() : m_before(uselocale(utf8())) {}
    Utf8Locale(const Utf8Locale&) = delete;
    Utf8Locale& operator=(const Utf8Locale&) = delete;
    ~Utf8Locale() { uselocale(m_before); }

private:
    static locale_t utf8() {
        static auto* const shared = newlocale(LC_CTYPE_MASK, "C.UTF-8", nullptr);
        return shared;
    }
    locale_t m_before;
#endif
};

/// libarchive on a stream. A file that is no archive is one entry.
class Unpacker {
public:
    Unpacker(Path name, std::unique_ptr<std::istream> stream)
        : m_name(std::move(name)), m_stream(std::move(stream)), m_limitBytes(unpackedLimitOf(m_name)) {
        archive* own = m_archive.get();
        for (const auto support : {archive_read_support_filter_gzip, archive_read_support_filter_bzip2,
                                   archive_read_support_filter_xz, archive_read_support_filter_zstd,
                                   archive_read_support_filter_compress, archive_read_support_format_tar,
                                   archive_read_support_format_zip, archive_read_support_format_7zip,
                                   archive_read_support_format_raw, archive_read_support_format_empty})
            support(own);
        archive_read_set_callback_data(own, this);
        archive_read_set_read_callback(own, feed);
        archive_read_set_seek_callback(own, seek);
        archive_read_set_skip_callback(own, [](archive* from, void* self, la_int64_t bytes) {
            return seek(from, self, bytes, SEEK_CUR) < 0 ? 0 : bytes;
        });
        check(archive_read_open1(own));
        next();
    }
    explicit Unpacker(const Path& file) : Unpacker(file, open(InputPlace(file).onDisk)) {}
    Unpacker(const Unpacker&) = delete;
    Unpacker& operator=(const Unpacker&) = delete;

    [[nodiscard]] bool isArchive() const {
        const int format = archive_format(m_archive.get());
        return format != ARCHIVE_FORMAT_RAW && format != ARCHIVE_FORMAT_EMPTY;
    }
    [[nodiscard]] bool isCompressed() const { return archive_filter_count(m_archive.get()) > 1; }
    [[nodiscard]] bool hasEntry() const { return m_entry != nullptr; }

    /// Empty for a folder or a link.
    [[nodiscard]] std::string entryName() const {
        const char* name = archive_entry_pathname(m_entry);
        const bool isFile = name && archive_entry_filetype(m_entry) == AE_IFREG;
        return isFile ? Path(name).lexically_normal().relative_path().generic_string() : "";
    }

    void next() {
        const int status = archive_read_next_header(m_archive.get(), &m_entry);
        if (status == ARCHIVE_EOF) {
            m_entry = nullptr;
            return;
        }
        check(status);
        if (isArchive() && isCompressed()) // Even to pass over an entry is to unpack it.
            requireWithinLimit(archive_filter_bytes(m_archive.get(), 0) + archive_entry_size(m_entry));
    }

    std::string read(std::optional<std::size_t> wantedBytes) {
        std::string bytes;
        if (!hasEntry())
            return bytes;
        requireWithinLimit(archive_entry_size(m_entry));
        std::error_code ignored;
        if (!wantedBytes) // Growing would copy it, and room that is not touched costs nothing.
            bytes.reserve(isArchive() || isCompressed()
                              ? m_limitBytes
                              : std::min<std::uintmax_t>(file_size(m_name, ignored), m_limitBytes));
        while (!wantedBytes || bytes.size() < *wantedBytes) {
            const void* block = nullptr;
            std::size_t size = 0;
            la_int64_t offset = 0;
            const int status = archive_read_data_block(m_archive.get(), &block, &size, &offset);
            if (status == ARCHIVE_EOF) {
                requireGzipChecksum(bytes);
                break;
            }
            check(status == ARCHIVE_OK ? status : ARCHIVE_FATAL);
            requireWithinLimit(offset + size);
            if (!isArchive() && isCompressed() && bytes.size() <= keptUnchecked &&
                offset + size > keptUnchecked)
                requireWholeWithinLimit();
            bytes.resize(offset);
            bytes.append(static_cast<const char*>(block), size);
        }
        return bytes;
    }

private:
    using Chunk = std::array<char, unpackedChunkBytes>;
    static constexpr std::size_t keptUnchecked = 128 * megabyte;

    /// Unpacks it once more and keeps nothing, so that one that is too large is refused before it fills the
    /// memory.
    void requireWholeWithinLimit() {
        m_stream->clear();
        const std::streampos place = m_stream->tellg();
        m_stream->seekg(0);
        Unpacker trial(m_name, std::make_unique<std::istream>(m_stream->rdbuf()));
        const void* block = nullptr;
        std::size_t size = 0;
        la_int64_t offset = 0;
        while (archive_read_data_block(trial.m_archive.get(), &block, &size, &offset) == ARCHIVE_OK)
            requireWithinLimit(offset + size);
        m_stream->seekg(place);
    }

    static la_ssize_t feed(archive*, void* self, const void** block) {
        auto& own = *static_cast<Unpacker*>(self);
        *block = own.m_chunk->data();
        own.m_stream->read(own.m_chunk->data(), unpackedChunkBytes);
        return own.m_stream->bad() ? ARCHIVE_FATAL : own.m_stream->gcount();
    }

    static la_int64_t seek(archive*, void* self, la_int64_t offset, int from) {
        std::istream& stream = *static_cast<Unpacker*>(self)->m_stream;
        stream.clear();
        stream.seekg(offset, from == SEEK_SET   ? std::ios::beg
                             : from == SEEK_CUR ? std::ios::cur
                                                : std::ios::end);
        return stream ? static_cast<la_int64_t>(stream.tellg()) : ARCHIVE_FATAL;
    }

    [[nodiscard]] Error damaged(std::string_view detail) const {
        return Error(m_name, Message("its packed data are cut short or damaged ({0})", detail));
    }

    void check(int status) const {
        const char* complaint = archive_error_string(m_archive.get());
        if (status < ARCHIVE_WARN)
            throw damaged(complaint ? complaint : "EOF");
    }

    void requireWithinLimit(std::uint64_t bytes) const {
        if (bytes > m_limitBytes)
            throw Error(m_name, Message("holds more than {0} MB, which is the limit for a file of its size",
                                        m_limitBytes / megabyte));
    }

    /// libarchive does not look at it. A gzip file in several parts has another size at its end.
    void requireGzipChecksum(std::string_view bytes) {
        std::array<std::uint32_t, 2> trailer{}; // The checksum and the size.
        if (isArchive() || archive_filter_code(m_archive.get(), 0) != ARCHIVE_FILTER_GZIP ||
            seek(nullptr, this, -static_cast<la_int64_t>(sizeof trailer), SEEK_END) < 0)
            return;
        m_stream->read(reinterpret_cast<char*>(trailer.data()), sizeof trailer);
        if (trailer[1] == bytes.size() &&
            trailer[0] != crc32_z(0, reinterpret_cast<const Bytef*>(bytes.data()), bytes.size()))
            throw damaged("CRC");
    }

    [[maybe_unused]] Utf8Locale m_locale;
    Path m_name;
    std::unique_ptr<std::istream> m_stream;
    std::size_t m_limitBytes;
    std::unique_ptr<Chunk> m_chunk = std::make_unique_for_overwrite<Chunk>();
    std::unique_ptr<archive, decltype(&archive_read_free)> m_archive{archive_read_new(), archive_read_free};
    archive_entry* m_entry = nullptr;
};

std::vector<std::string> namesIn(Unpacker& archive) {
    std::vector<std::string> names;
    for (; archive.hasEntry(); archive.next())
        if (const std::string name = archive.entryName(); !name.empty() && !name.starts_with("__MACOSX/") &&
                                                          !name.starts_with("../") &&
                                                          !Path(name).filename().string().starts_with('.'))
            names.push_back(name);
    return names;
}

std::string readMember(const Path& file, const std::string& member, std::optional<std::size_t> limitBytes) {
    Unpacker archive(file);
    while (archive.isArchive() && archive.hasEntry() && archive.entryName() != member)
        archive.next();
    if (!archive.isArchive() || !archive.hasEntry())
        throw Error(file, Message("cannot be read: {0}", std::generic_category().message(ENOENT)));
    // A member may be compressed itself, and bzip2 gives nothing until it has a whole block.
    std::string bytes = archive.read(limitBytes ? std::optional(*limitBytes + megabyte) : std::nullopt);
    const bool mayBeCompressed = bytes.starts_with("\x1F") || bytes.starts_with("BZh") ||
                                 bytes.starts_with("\xFD") || bytes.starts_with("\x28\xB5");
    if (!mayBeCompressed)
        return bytes;
    return Unpacker(file, std::make_unique<std::istringstream>(std::move(bytes))).read(limitBytes);
}

} // namespace

InputPlace::InputPlace(const Path& path) : onDisk(path) {
    std::error_code ignored;
    Path outer = path;
    while (outer.has_relative_path() && !exists(outer, ignored))
        outer = outer.parent_path();
    if (outer != path && is_regular_file(outer, ignored)) {
        onDisk = outer;
        member = path.lexically_relative(outer).lexically_normal().generic_string();
    }
}

std::optional<std::vector<std::string>> membersOf(const Path& file) {
    if (!InputPlace(file).member.empty())
        return std::nullopt;
    Unpacker archive(file);
    return archive.isArchive() ? std::optional(namesIn(archive)) : std::nullopt;
}

bool isPacked(const Path& file) {
    const Unpacker content(file);
    return content.isArchive() || content.isCompressed();
}

std::size_t unpackedLimitOf(const Path& file) {
    constexpr std::uintmax_t leastBytes = 128 * megabyte, mostBytes = 2000 * megabyte;
    constexpr std::uintmax_t mostTimesPacked = 30;
    std::error_code error;
    const std::uintmax_t packed = file_size(InputPlace(file).onDisk, error);
    return error ? leastBytes : std::clamp(mostTimesPacked * packed, leastBytes, mostBytes);
}

std::string unpack(const Path& file, std::optional<std::size_t> limitBytes) {
    std::string bytes;
    if (const InputPlace place(file); !place.member.empty()) {
        bytes = readMember(file, place.member, limitBytes);
    } else if (Unpacker content(file); !content.isArchive()) {
        bytes = content.read(limitBytes);
    } else {
        const std::vector<std::string> names = namesIn(content);
        if (names.size() > 1)
            throw Error(
                file, Message("holds {0} files, where one was expected. Name it after the archive, as in {1}",
                              names.size(), (file.filename() / names.front()).generic_string()));
        bytes = names.empty() ? "" : readMember(file, names.front(), limitBytes);
    }
    if (bytes.empty())
        throw Error(file, Message("is empty"));
    return bytes;
}

} // namespace spotcheck
