#include "core/formats/images/tiff.h"

#include "core/formats/images/image_file.h"
#include "core/formats/images/stored_pixels.h"
#include "core/formats/text/packing.h"

#include <Eigen/Core>
#include <tiffio.h>

#include <array>
#include <cstdio>
#include <fstream>
#include <limits>
#include <sstream>

namespace spotcheck {
namespace {

constexpr double umPerCentimetre = 10'000;
constexpr double umPerInch = 25'400;

tmsize_t readFrom(thandle_t stream, void* to, tmsize_t count) {
    return static_cast<std::istream*>(stream)->read(static_cast<char*>(to), count).gcount();
}

toff_t seekIn(thandle_t stream, toff_t offset, int from) {
    auto& own = *static_cast<std::istream*>(stream);
    own.clear();
    return own
        .seekg(static_cast<std::streamoff>(offset), from == SEEK_SET   ? std::ios::beg
                                                    : from == SEEK_CUR ? std::ios::cur
                                                                       : std::ios::end)
        .tellg();
}

toff_t sizeOf(thandle_t stream) {
    const toff_t place = seekIn(stream, 0, SEEK_CUR);
    const toff_t size = seekIn(stream, 0, SEEK_END);
    seekIn(stream, place, SEEK_SET);
    return size;
}

std::unique_ptr<std::istream> contentOf(const Path& file) {
    if (isPacked(file))
        return std::make_unique<std::istringstream>(unpack(file));
    return std::make_unique<std::ifstream>(file, std::ios::binary);
}

TIFF* openForWriting(const Path& file, TIFFOpenOptions* options) {
#ifdef _WIN32
    return TIFFOpenWExt(file.c_str(), "w", options); // A narrow name is limited to 260 characters.
#else
    return TIFFOpenExt(file.c_str(), "w", options);
#endif
}

/// An open file that keeps libtiff's complaints for our own message.
struct Handle {
    Path file;
    std::string complaint;
    std::unique_ptr<std::istream> input; // Null for writing.
    TIFF* tiff = nullptr;

    Handle(Path path, std::unique_ptr<std::istream> stream)
        : file(std::move(path)), input(std::move(stream)) {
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
        // Not mapped, which would count the file as memory.
        tiff = input ? TIFFClientOpenExt(
                           "", "rm", input.get(), readFrom, readFrom, seekIn, [](thandle_t) { return 0; },
                           sizeOf, nullptr, nullptr, options)
                     : openForWriting(file, options);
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
    constexpr std::size_t mostPieceSamples = maxPixels / 16; // In one tile or row.
    constexpr std::size_t mostBandPixels = maxPixels / 8;    // In one row of tiles.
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
    handle.require(pieceSize > 0 && pieceSize <= mostPieceSamples &&
                   std::min(pieceHeight, height) * width <= mostBandPixels &&
                   pieceBytes == pieceSize * sizeof(Stored));

    // A file that was cut short is known at once, before gigabytes of it have been decoded.
    const std::uint64_t fileBytes = sizeOf(handle.input.get());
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
                const std::size_t count = std::min(pieceWidth, width - left);
                if (stride == 1) // As nearly all are, and then it runs on vectors.
                    std::transform(from, from + count, to,
                                   [](Stored pixel) { return static_cast<Kept>(pixel); });
                else
                    for (std::size_t x = 0; x < count; ++x)
                        to[x] = static_cast<Kept>(from[x * stride]);
            }
        }
    }
    if constexpr (std::numeric_limits<Stored>::is_integer) {
        const auto most = static_cast<float>(std::numeric_limits<Stored>::max());
        return {{static_cast<int>(width), static_cast<int>(height), std::move(pixels)}, most, most};
    } else {
        constexpr float mostCounts = 1e15F;
        return withGapsFilled(static_cast<int>(width), static_cast<int>(height), std::move(pixels),
                              mostCounts);
    }
}

class Tiff final : public ImageFile {
public:
    explicit Tiff(const Path& file) : m_handle(file, contentOf(file)) {
        m_handle.require(m_handle.tiff != nullptr);
        std::vector<Page> pages;
        for (bool hasPixels = true; hasPixels;) {
            readGelTags();
            pages.push_back(describePage());
            if (TIFFLastDirectory(m_handle.tiff))
                break;
            hasPixels = TIFFReadDirectory(m_handle.tiff) != 0;
            if (!hasPixels) {
                // A .gel may have its tags in a last directory of their own, which libtiff reads only as
                // metadata.
                TIFFReadEXIFDirectory(m_handle.tiff, TIFFCurrentDirOffset(m_handle.tiff));
                readGelTags();
                m_handle.require(m_gel.has_value());
            }
        }
        // GenePix calls its scans [W1] and so on, and may keep a larger preview of the whole slide.
        const auto rank = [](const Page& page) {
            return std::pair(page.plane.description.find("[P") == std::string::npos, page.pixels);
        };
        const auto best = rank(std::ranges::max(pages, {}, rank));
        for (const Page& page : pages)
            if (rank(page) == best)
                addSamplesOf(page);
    }

    /// Min-is-white and a palette only say how to display the counts, which are taken as they are stored.
    ChannelImage read(const Plane& plane) override {
        m_handle.require(TIFFSetDirectory(m_handle.tiff, plane.page) != 0);
        if (m_handle.tag<std::uint16_t>(TIFFTAG_COMPRESSION) == COMPRESSION_JPEG)
            TIFFSetField(m_handle.tiff, TIFFTAG_JPEGCOLORMODE, JPEGCOLORMODE_RGB);
        return upright(inCounts(decodeSample(plane.sample)),
                       m_handle.tag<std::uint16_t>(TIFFTAG_ORIENTATION));
    }

private:
    struct Page {
        Plane plane;
        std::size_t pixels = 0;
        int samples = 1; // Without any for transparency.
        bool isColour = false;
    };

    [[nodiscard]] Page describePage() const {
        const std::size_t width = m_handle.tag<std::uint32_t>(TIFFTAG_IMAGEWIDTH),
                          height = m_handle.tag<std::uint32_t>(TIFFTAG_IMAGELENGTH);
        requireSize(m_handle.file, width, height);
        std::uint16_t extraCount = 0;
        const std::uint16_t* extras = nullptr;
        TIFFGetField(m_handle.tiff, TIFFTAG_EXTRASAMPLES, &extraCount, &extras);
        const auto alphas = extraCount - std::count(extras, extras + extraCount, EXTRASAMPLE_UNSPECIFIED);
        const int samples = m_handle.tag<std::uint16_t>(TIFFTAG_SAMPLESPERPIXEL);
        const bool isGrey = m_handle.tag<std::uint16_t>(TIFFTAG_PHOTOMETRIC) <= PHOTOMETRIC_MINISBLACK;
        return {{m_handle.textTag(TIFFTAG_IMAGEDESCRIPTION) + " " + m_handle.textTag(TIFFTAG_PAGENAME),
                 m_handle.textTag(TIFFTAG_SOFTWARE), pixelSizeUm(),
                 static_cast<int>(TIFFCurrentDirectory(m_handle.tiff))},
                width * height,
                std::max(1, samples - static_cast<int>(alphas)),
                samples >= 3 && !isGrey};
    }

    void addSamplesOf(Page page) {
        if (page.isColour)
            return addPage(page.plane, true);
        for (; page.plane.sample < page.samples; ++page.plane.sample)
            addPage(page.plane, false);
    }

    void readGelTags() {
        constexpr ttag_t fileTag = 33445, scaleTag = 33446;
        constexpr double squareRoots = 2, linear = 128;
        if (const auto kind = privateNumber(fileTag); kind == squareRoots || kind == linear)
            m_gel = {kind == squareRoots, static_cast<float>(privateNumber(scaleTag).value_or(1.0))};
    }

    [[nodiscard]] ChannelImage inCounts(ChannelImage channel) const {
        if (!m_gel)
            return channel;
        const auto countsOf = [&](float stored) {
            return m_gel->scale * (m_gel->hasSquareRoots ? stored * stored : stored);
        };
        std::vector<float> counts = channel.image.read(channel.image.bounds());
        std::ranges::transform(counts, counts.begin(), countsOf);
        const float most = countsOf(channel.fullScale);
        return {{channel.image.width(), channel.image.height(), std::move(counts)}, most, most};
    }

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
        if (real && bits == 16)
            return decode<Eigen::half, float>(m_handle, sample);
        if (real && (bits == 32 || bits == 64))
            return bits == 32 ? decode<float, float>(m_handle, sample)
                              : decode<double, float>(m_handle, sample);
        throw Error(m_handle.file, Message("has {0}-bit pixels of a kind that is not supported", bits));
    }

    /// Nothing for a resolution that is missing, or is only a screen's.
    [[nodiscard]] std::optional<double> pixelSizeUm() const {
        constexpr double finestUm = 0.1, coarsestUm = 200;
        const int unit = m_handle.tag<std::uint16_t>(TIFFTAG_RESOLUTIONUNIT);
        const double size = (unit == RESUNIT_CENTIMETER ? umPerCentimetre : umPerInch) /
                            m_handle.tag<float>(TIFFTAG_XRESOLUTION);
        return unit != RESUNIT_NONE && size > finestUm && size < coarsestUm ? std::optional(size)
                                                                            : std::nullopt;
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
            return TIFFFieldSetGetSize(field) == int{sizeof(double)} ? *static_cast<const double*>(values)
                                                                     : *static_cast<const float*>(values);
        if (type == TIFF_SHORT)
            return *static_cast<const std::uint16_t*>(values);
        return type == TIFF_LONG ? std::optional<double>(*static_cast<const std::uint32_t*>(values))
                                 : std::nullopt;
    }

    /// How a Molecular Dynamics .gel stores its counts.
    struct GelScale {
        bool hasSquareRoots;
        float scale;
    };

    Handle m_handle;
    std::optional<GelScale> m_gel;
};

} // namespace

std::unique_ptr<ImageFile> openTiff(const Path& file) {
    return std::make_unique<Tiff>(file);
}

void writeTiff(const Path& file, const Image& image, const TiffTags& tags) {
    const Handle handle(file, nullptr);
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
        if (tags.pixelSizeUm) {
            TIFFSetField(tiff, TIFFTAG_RESOLUTIONUNIT, RESUNIT_CENTIMETER);
            TIFFSetField(tiff, TIFFTAG_XRESOLUTION, umPerCentimetre / *tags.pixelSizeUm);
            TIFFSetField(tiff, TIFFTAG_YRESOLUTION, umPerCentimetre / *tags.pixelSizeUm);
        }
        const auto bytes = static_cast<tmsize_t>(image.byteCount());
        return TIFFWriteRawStrip(tiff, 0, const_cast<T*>(pixels.data()), bytes) == bytes &&
               TIFFFlush(tiff) != 0;
    };
    if (!handle.tiff || !std::visit(write, image.pixels()))
        throw Error(Message("cannot be written: {0}", handle.complaint));
}

} // namespace spotcheck
