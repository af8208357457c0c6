#include "core/formats/images/tiff.h"

#include "core/formats/images/image_file.h"

#include <tiffio.h>

#include <array>
#include <cstdio>
#include <limits>

namespace spotcheck {
namespace {

/// An open file that keeps libtiff's complaints for our own message.
struct Handle {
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

/// Decodes one sample of strips or tiles of `Stored` values into an array of `Kept`.
template <class Stored, class Kept>
ChannelImage decode(const Handle& handle, int sample) {
    const bool tiled = TIFFIsTiled(handle.tiff) != 0;
    const bool planar = handle.tag<std::uint16_t>(TIFFTAG_PLANARCONFIG) == PLANARCONFIG_SEPARATE;
    const std::size_t width = handle.tag<std::uint32_t>(TIFFTAG_IMAGEWIDTH),
                      height = handle.tag<std::uint32_t>(TIFFTAG_IMAGELENGTH);
    const std::size_t pieceWidth = tiled ? handle.tag<std::uint32_t>(TIFFTAG_TILEWIDTH) : width;
    const std::size_t pieceHeight = tiled ? handle.tag<std::uint32_t>(TIFFTAG_TILELENGTH) : 1;
    const std::size_t stride = planar ? 1 : handle.tag<std::uint16_t>(TIFFTAG_SAMPLESPERPIXEL);
    const std::size_t pieceSize = pieceWidth * pieceHeight * stride;
    const auto pieceBytes =
        static_cast<std::size_t>(tiled ? TIFFTileSize(handle.tiff) : TIFFScanlineSize(handle.tiff));
    handle.require(pieceSize > 0 && pieceSize <= maxPixels / 16 &&
                   std::min(pieceHeight, height) * width <= maxPixels / 8 &&
                   pieceBytes == pieceSize * sizeof(Stored));

    // A file that was cut short is known at once, before gigabytes of it have been decoded.
    const std::uint64_t fileBytes = std::filesystem::file_size(handle.file);
    for (std::uint32_t i = 0; i < (tiled ? TIFFNumberOfTiles(handle.tiff) : TIFFNumberOfStrips(handle.tiff));
         ++i)
        if (const std::uint64_t start = TIFFGetStrileOffset(handle.tiff, i); start == 0 || start >= fileBytes)
            throw Error(handle.file, Message("the TIFF is cut short or damaged ({0})",
                                             Message("some of its pixels are missing")));

    std::vector<Stored> piece(pieceSize);
    std::vector<Kept> pixels;
    pixels.reserve(width * height); // Filled as it is read, so that a false size in a header costs nothing.
    for (std::size_t top = 0; top < height; top += pieceHeight) {
        const std::size_t rows = std::min(pieceHeight, height - top);
        for (std::size_t left = 0; left < width; left += pieceWidth) {
            handle.require((tiled ? TIFFReadTile(handle.tiff, piece.data(), left, top, 0, planar ? sample : 0)
                                  : TIFFReadScanline(handle.tiff, piece.data(), top, planar ? sample : 0)) >=
                           0);
            pixels.resize((top + rows) * width);
            for (std::size_t row = 0; row < rows; ++row) {
                const Stored* from = &piece[row * pieceWidth * stride + (planar ? 0 : sample)];
                Kept* to = &pixels[(top + row) * width + left];
                for (std::size_t x = 0, end = std::min(pieceWidth, width - left); x < end; ++x)
                    to[x] = static_cast<Kept>(from[x * stride]);
            }
        }
    }
    if constexpr (std::is_floating_point_v<Stored>)
        std::ranges::replace_if(
            pixels, [](float value) { return !(std::abs(value) < 1e15F); }, 0.0F);
    const auto most = static_cast<float>(std::min<double>(std::numeric_limits<Stored>::max(), 1e15));
    return {{static_cast<int>(width), static_cast<int>(height), std::move(pixels)}, most, most};
}

class Tiff final : public ImageFile {
public:
    // Not mapped, which would count the file as memory.
    explicit Tiff(const Path& file) : m_handle(file, "rm") {
        m_handle.require(m_handle.tiff != nullptr);
        for (std::size_t largest = 0;; m_handle.require(TIFFReadDirectory(m_handle.tiff) != 0)) {
            const std::size_t width = m_handle.tag<std::uint32_t>(TIFFTAG_IMAGEWIDTH),
                              height = m_handle.tag<std::uint32_t>(TIFFTAG_IMAGELENGTH);
            requireSize(file, width, height);
            if (width * height > largest) // Those so far were previews.
                clearPlanes();
            largest = std::max(largest, width * height);
            if (width * height == largest)
                addPage(
                    {m_handle.textTag(TIFFTAG_IMAGEDESCRIPTION) + " " + m_handle.textTag(TIFFTAG_PAGENAME),
                     m_handle.textTag(TIFFTAG_SOFTWARE), pixelSizeUm(),
                     static_cast<int>(TIFFCurrentDirectory(m_handle.tiff))},
                    m_handle.tag<std::uint16_t>(TIFFTAG_SAMPLESPERPIXEL) >= 3);
            if (TIFFLastDirectory(m_handle.tiff))
                return;
        }
    }

    /// Min-is-white and a palette only say how to display the counts, which are taken as they are stored.
    ChannelImage read(const Plane& plane) override {
        m_handle.require(TIFFSetDirectory(m_handle.tiff, plane.page) != 0);
        if (m_handle.tag<std::uint16_t>(TIFFTAG_COMPRESSION) == COMPRESSION_JPEG)
            TIFFSetField(m_handle.tiff, TIFFTAG_JPEGCOLORMODE, JPEGCOLORMODE_RGB);
        ChannelImage channel = decodeSample(plane.sample);
        if (privateNumber(33445) != 2.0)
            return channel;
        // A Molecular Dynamics .gel holds square roots.
        const auto scale = static_cast<float>(privateNumber(33446).value_or(1.0));
        std::vector<float> counts = channel.image.read(channel.image.bounds());
        for (float& value : counts)
            value = value * value * scale;
        const float most = channel.fullScale * channel.fullScale * scale;
        return {{channel.image.width(), channel.image.height(), std::move(counts)}, most, most};
    }

private:
    [[nodiscard]] ChannelImage decodeSample(int sample) const {
        const int bits = m_handle.tag<std::uint16_t>(TIFFTAG_BITSPERSAMPLE),
                  format = m_handle.tag<std::uint16_t>(TIFFTAG_SAMPLEFORMAT);
        const bool real = format == SAMPLEFORMAT_IEEEFP, hasSign = format == SAMPLEFORMAT_INT;
        if (bits == 8 && !real && !hasSign)
            return decode<std::uint8_t, std::uint16_t>(m_handle, sample);
        if (bits == 16 && !real)
            return hasSign ? decode<std::int16_t, float>(m_handle, sample)
                           : decode<std::uint16_t, std::uint16_t>(m_handle, sample);
        if (bits == 32 && !real)
            return hasSign ? decode<std::int32_t, float>(m_handle, sample)
                           : decode<std::uint32_t, float>(m_handle, sample);
        if (real && (bits == 32 || bits == 64))
            return bits == 32 ? decode<float, float>(m_handle, sample)
                              : decode<double, float>(m_handle, sample);
        throw Error(m_handle.file, Message("has {0}-bit pixels of a kind that is not supported", bits));
    }

    /// Nothing for a resolution that is missing, or is only a screen's.
    [[nodiscard]] std::optional<double> pixelSizeUm() const {
        const int unit = m_handle.tag<std::uint16_t>(TIFFTAG_RESOLUTIONUNIT);
        const double size =
            (unit == RESUNIT_CENTIMETER ? 10'000 : 25'400) / m_handle.tag<float>(TIFFTAG_XRESOLUTION);
        return unit != RESUNIT_NONE && size > 0.1 && size < 200 ? std::optional(size) : std::nullopt;
    }

    /// The first value of a tag that libtiff does not know.
    [[nodiscard]] std::optional<double> privateNumber(ttag_t name) const {
        const TIFFField* field = TIFFFindField(m_handle.tiff, name, TIFF_ANY);
        std::uint32_t count = 0;
        const void* values = nullptr;
        if (!field || TIFFFieldSetGetCountSize(field) != 4 ||
            !TIFFGetField(m_handle.tiff, name, &count, &values) || count == 0)
            return std::nullopt;
        const TIFFDataType type = TIFFFieldDataType(field);
        if (type == TIFF_RATIONAL)
            return TIFFFieldSetGetSize(field) == 8 ? *static_cast<const double*>(values)
                                                   : *static_cast<const float*>(values);
        if (type == TIFF_SHORT)
            return *static_cast<const std::uint16_t*>(values);
        return type == TIFF_LONG ? std::optional<double>(*static_cast<const std::uint32_t*>(values))
                                 : std::nullopt;
    }

    Handle m_handle;
};

} // namespace

std::unique_ptr<ImageFile> openTiff(const Path& file) {
    return std::make_unique<Tiff>(file);
}

void writeTiff(const Path& file, const Image& image, const TiffTags& tags) {
    const Handle handle(file, "w");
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
