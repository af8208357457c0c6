#include "core/io/tiff.h"

#include "core/io/input_file.h"

#include <tiffio.h>

#include <array>
#include <cstdio>
#include <limits>

namespace spotcheck {

/// An open file that keeps libtiff's complaints for our own message.
struct TiffReader::Handle {
    Path file;
    std::string complaint;
    TIFF* tiff = nullptr;

    Handle(Path path, const char* mode) : file(std::move(path)) {
        const auto keep = [](TIFF*, void* kept, const char*, const char* format, va_list arguments) {
            std::array<char, 256> text{};
            std::vsnprintf(text.data(), text.size(), format, arguments);
            if (auto* complaintText = static_cast<std::string*>(kept);
                complaintText && complaintText->empty())
                *complaintText = text.data();
            return 1;
        };
        TIFFOpenOptions* options = TIFFOpenOptionsAlloc();
        TIFFOpenOptionsSetErrorHandlerExtR(options, keep, &complaint);
        TIFFOpenOptionsSetWarningHandlerExtR(options, keep, nullptr);
        tiff = TIFFOpenExt(file.string().c_str(), mode, options);
        TIFFOpenOptionsFree(options);
    }
    Handle(const Handle&) = delete;
    Handle& operator=(const Handle&) = delete;
    ~Handle() {
        if (tiff)
            TIFFClose(tiff);
    }

    void require(bool succeeded) const {
        if (!succeeded)
            throw Error(file, Message("the TIFF is cut short or damaged ({0})", complaint));
    }

    template <class T>
    [[nodiscard]] T tag(ttag_t name) const {
        T value{};
        TIFFGetFieldDefaulted(tiff, name, &value);
        return value;
    }

    [[nodiscard]] std::string textTag(ttag_t name) const {
        const char* text = tag<const char*>(name);
        return text ? text : "";
    }
};

namespace {

/// Decodes strips or tiles of `Stored` samples into one array of `Kept`.
template <class Stored, class Kept>
Channel decode(const TiffReader::Handle& handle, const TiffPage& page) {
    const bool tiled = TIFFIsTiled(handle.tiff) != 0;
    const std::size_t width = page.width, height = page.height;
    const std::size_t pieceWidth = tiled ? handle.tag<std::uint32_t>(TIFFTAG_TILEWIDTH) : width;
    const std::size_t pieceHeight = tiled ? handle.tag<std::uint32_t>(TIFFTAG_TILELENGTH) : 1;
    handle.require(pieceWidth > 0 && pieceHeight > 0 && pieceWidth * pieceHeight <= maxPixels / 16);

    std::vector<Stored> piece(pieceWidth * pieceHeight);
    std::vector<Kept> pixels;
    pixels.reserve(width * height); // Filled as it is read, so that a false size in a header costs nothing.
    for (std::size_t top = 0; top < height; top += pieceHeight) {
        const std::size_t rows = std::min(pieceHeight, height - top);
        for (std::size_t left = 0; left < width; left += pieceWidth) {
            handle.require((tiled ? TIFFReadTile(handle.tiff, piece.data(), left, top, 0, 0)
                                  : TIFFReadScanline(handle.tiff, piece.data(), top)) >= 0);
            pixels.resize((top + rows) * width);
            for (std::size_t row = 0; row < rows; ++row)
                std::copy_n(&piece[row * pieceWidth], std::min(pieceWidth, width - left),
                            &pixels[(top + row) * width + left]);
        }
    }
    if constexpr (std::is_floating_point_v<Stored>)
        std::ranges::replace_if(
            pixels, [](float value) { return !(std::abs(value) < 1e15F); }, 0.0F);
    return {{page.width, page.height, std::move(pixels)},
            static_cast<float>(std::min<double>(std::numeric_limits<Stored>::max(), 1e15))};
}

} // namespace

bool isTiff(const Path& file) {
    using namespace std::string_literals;
    const std::string magic = readFirstBytes(file, 4);
    return magic == "II*\0"s || magic == "MM\0*"s || magic == "II+\0"s || magic == "MM\0+"s;
}

TiffReader::TiffReader(const Path& file) {
    if (!isTiff(file))
        throw Error(file, Message("is not a TIFF scan"));
    m_handle = std::make_unique<Handle>(file, "rm"); // Not mapped, which would count the file as memory.
    const Handle& handle = *m_handle;
    handle.require(handle.tiff != nullptr);

    std::size_t largest = 0;
    do {
        const std::size_t width = handle.tag<std::uint32_t>(TIFFTAG_IMAGEWIDTH);
        const std::size_t height = handle.tag<std::uint32_t>(TIFFTAG_IMAGELENGTH);
        if (width * height == 0 || width * height > maxPixels)
            throw Error(file, Message("has {0} x {1} pixels, and the limit is {2} million", width, height,
                                      maxPixels / 1'000'000));
        if (width * height > largest)
            m_pages.clear();
        largest = std::max(largest, width * height);
        if (width * height == largest)
            m_pages.push_back(
                {static_cast<int>(TIFFCurrentDirectory(handle.tiff)), static_cast<int>(width),
                 static_cast<int>(height),
                 handle.textTag(TIFFTAG_IMAGEDESCRIPTION) + " " + handle.textTag(TIFFTAG_PAGENAME),
                 handle.textTag(TIFFTAG_SOFTWARE)});
        if (TIFFLastDirectory(handle.tiff))
            return;
    } while (TIFFReadDirectory(handle.tiff));
    handle.require(false);
}

TiffReader::~TiffReader() = default;

Channel TiffReader::read(const TiffPage& page) {
    const Handle& handle = *m_handle;
    handle.require(TIFFSetDirectory(handle.tiff, page.directory) != 0);
    if (handle.tag<std::uint16_t>(TIFFTAG_SAMPLESPERPIXEL) != 1 ||
        handle.tag<std::uint16_t>(TIFFTAG_PHOTOMETRIC) == PHOTOMETRIC_PALETTE)
        throw Error(handle.file, Message("is a colour picture, not a grey scan of one dye"));

    const int bits = handle.tag<std::uint16_t>(TIFFTAG_BITSPERSAMPLE);
    const int format = handle.tag<std::uint16_t>(TIFFTAG_SAMPLEFORMAT);
    const bool real = format == SAMPLEFORMAT_IEEEFP, hasSign = format == SAMPLEFORMAT_INT;
    if (bits == 8 && !real && !hasSign)
        return decode<std::uint8_t, std::uint16_t>(handle, page);
    if (bits == 16 && !real)
        return hasSign ? decode<std::int16_t, float>(handle, page)
                       : decode<std::uint16_t, std::uint16_t>(handle, page);
    if (bits == 32 && !real)
        return hasSign ? decode<std::int32_t, float>(handle, page)
                       : decode<std::uint32_t, float>(handle, page);
    if (real && (bits == 32 || bits == 64))
        return bits == 32 ? decode<float, float>(handle, page) : decode<double, float>(handle, page);
    throw Error(handle.file, Message("has {0}-bit pixels of a kind that is not supported", bits));
}

void writeTiff(const Path& file, const Image& image, const TiffTags& tags) {
    const TiffReader::Handle handle(file, "w");
    const auto write = [&]<class T>(const std::vector<T>& pixels) {
        TIFF* tiff = handle.tiff;
        TIFFSetField(tiff, TIFFTAG_IMAGEWIDTH, image.width());
        TIFFSetField(tiff, TIFFTAG_IMAGELENGTH, image.height());
        TIFFSetField(tiff, TIFFTAG_ROWSPERSTRIP, image.height());
        TIFFSetField(tiff, TIFFTAG_BITSPERSAMPLE, 8 * static_cast<int>(sizeof(T)));
        TIFFSetField(tiff, TIFFTAG_SAMPLEFORMAT,
                     std::is_integral_v<T> ? SAMPLEFORMAT_UINT : SAMPLEFORMAT_IEEEFP);
        TIFFSetField(tiff, TIFFTAG_PHOTOMETRIC, PHOTOMETRIC_MINISBLACK);
        TIFFSetField(tiff, TIFFTAG_PLANARCONFIG, PLANARCONFIG_CONTIG);
        TIFFSetField(tiff, TIFFTAG_IMAGEDESCRIPTION, tags.description.c_str());
        TIFFSetField(tiff, TIFFTAG_SOFTWARE, tags.software.c_str());
        const auto bytes = static_cast<tmsize_t>(image.byteCount());
        return TIFFWriteRawStrip(tiff, 0, const_cast<T*>(pixels.data()), bytes) == bytes &&
               TIFFFlush(tiff) != 0;
    };
    if (!handle.tiff || !std::visit(write, image.pixels()))
        throw Error(Message("cannot be written: {0}", handle.complaint));
}

} // namespace spotcheck
