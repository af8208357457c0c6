#include "core/formats/text/input_file.h"

#include "core/base/parallel.h"

#include <fmt/format.h>
#include <openssl/evp.h>
#include <unicode/ucnv.h>
#include <uniconv.h>
#include <zlib.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <fstream>
#include <memory>

namespace spotcheck {
namespace {

constexpr std::size_t chunkBytes = 1U << 16U;
constexpr std::size_t maxTextBytes = std::size_t{400} << 20U; // A GPR of a million spots has 300 MB.

constexpr std::size_t maxLineBytes = std::size_t{4} << 20U;

Error unreadable(const Path& file) {
    return Error(file, Message("cannot be read: {0}", std::generic_category().message(errno)));
}

std::ifstream open(const Path& file) {
    std::error_code ignored;
    if (std::filesystem::is_directory(file, ignored))
        throw Error(file, Message("is a folder, not a file"));
    std::ifstream stream(file, std::ios::binary);
    if (!stream)
        throw unreadable(file);
    if (stream.peek() == std::ifstream::traits_type::eof())
        throw Error(file, Message("is empty"));
    return stream;
}

/// zlib passes a file that is not gzipped through as it is.
std::string readUnpacked(const Path& file, std::optional<std::size_t> limitBytes) {
    open(file);
    const std::unique_ptr<gzFile_s, decltype(&gzclose)> stream(gzopen(file.string().c_str(), "rb"), gzclose);
    if (!stream)
        throw unreadable(file);
    gzbuffer(stream.get(), chunkBytes / 4);
    std::string bytes;
    if (std::error_code ignored; !limitBytes) // Room for the decoded text too.
        bytes.reserve(std::min<std::uintmax_t>(2 * file_size(file, ignored), maxTextBytes) + 2 * chunkBytes);
    std::size_t lineStart = 0, doubledBytes = 0; // Decoding may make two bytes of one that is not ASCII.
    for (int got = 1; got > 0;) {
        const std::size_t size = bytes.size();
        if (limitBytes && size >= *limitBytes) {
            // A multiple of four bytes is whole characters in any encoding that has zeros.
            const std::size_t end = bytes.find_last_of("\r\n") + 1;
            return bytes.substr(0, bytes.find('\0') < end ? end - end % 4 : end);
        }
        if (size + doubledBytes > maxTextBytes)
            throw Error(file, Message("holds more than {0} MB of text", maxTextBytes >> 20U));
        bytes.resize(size + chunkBytes);
        got = gzread(stream.get(), bytes.data() + size, chunkBytes);
        bytes.resize(size + std::max(got, 0));
        doubledBytes += std::ranges::count_if(std::string_view(bytes).substr(size),
                                              [](unsigned char byte) { return byte > 127; });
        if (const std::size_t end = std::string_view(bytes).substr(size).find_last_of("\r\n");
            end != std::string::npos)
            lineStart = size + end;
        if (bytes.size() - lineStart > maxLineBytes)
            throw Error(file, Message("has a line of more than {0} MB", maxLineBytes >> 20U));
    }
    int status = Z_OK;
    gzerror(stream.get(), &status);
    if (status == Z_ERRNO)
        throw unreadable(file);
    if (status != Z_OK)
        throw Error(file, Message("its gzip data is cut short or damaged"));
    return bytes;
}

} // namespace

std::string readFirstBytes(const Path& file, std::size_t count) {
    std::string bytes(count, '\0');
    bytes.resize(open(file).read(bytes.data(), static_cast<std::streamsize>(count)).gcount());
    return bytes;
}

std::string readText(const Path& file, std::optional<std::size_t> limitBytes) {
    std::string bytes = readUnpacked(file, limitBytes);
    UErrorCode status = U_ZERO_ERROR;
    std::int32_t markBytes = 0;
    const char* marked = ucnv_detectUnicodeSignature(bytes.data(), static_cast<std::int32_t>(bytes.size()),
                                                     &markBytes, &status);
    std::size_t length = 0;
    const std::unique_ptr<std::uint8_t, decltype(&std::free)> text(
        u8_conv_from_encoding(marked ? marked : "autodetect_utf8", iconveh_error, bytes.data() + markBytes,
                              bytes.size() - markBytes, nullptr, nullptr, &length),
        std::free);
    if (!text)
        throw Error(file, Message("is not text in UTF-8, UTF-16 or Latin-1"));
    bytes.assign(reinterpret_cast<const char*>(text.get()), length);
    return bytes;
}

std::string sha256Of(const Path& file) {
    std::ifstream stream = open(file);
    const std::unique_ptr<EVP_MD_CTX, decltype(&EVP_MD_CTX_free)> hash(EVP_MD_CTX_new(), EVP_MD_CTX_free);
    EVP_DigestInit(hash.get(), EVP_sha256());
    std::string chunk(chunkBytes, '\0');
    while (stream.read(chunk.data(), chunkBytes).gcount() > 0)
        EVP_DigestUpdate(hash.get(), chunk.data(), stream.gcount());
    if (stream.bad())
        throw unreadable(file);
    std::array<unsigned char, 32> digest{};
    EVP_DigestFinal(hash.get(), digest.data(), nullptr);
    return fmt::format("{:02x}", fmt::join(digest, ""));
}

std::vector<std::string> sha256Of(const std::vector<Path>& files) {
    std::vector<std::string> hashes(files.size());
    parallelFor(files.size(), [&](std::size_t i) { hashes[i] = sha256Of(files[i]); });
    return hashes;
}

} // namespace spotcheck
