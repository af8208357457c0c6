// JPEG and PNG, which are decoded whole when their first plane is read.
#include "core/formats/images/image_file.h"
#include "core/formats/images/stored_pixels.h"
#include "core/formats/text/packing.h"

#include <libexif/exif-data.h>
#include <png.h>
#include <turbojpeg.h>

#include <cstring>

namespace spotcheck {
namespace {

/// Samples of one byte, or of two with the high one first, pixel after pixel.
struct Raster {
    int width = 0, height = 0, samples = 1, bytesPerSample = 1;
    std::unique_ptr<unsigned char[]> bytes; // NOLINT(modernize-avoid-c-arrays): a vector would fill it.

    /// Untouched until it is decoded into, so that a false size in a header costs nothing.
    void allocate() { bytes.reset(new unsigned char[rowBytes() * height]); }

    [[nodiscard]] std::size_t rowBytes() const {
        return static_cast<std::size_t>(width) * samples * bytesPerSample;
    }

    [[nodiscard]] ChannelImage plane(int sample) const {
        std::vector<std::uint16_t> pixels(static_cast<std::size_t>(width) * height);
        const unsigned char* from = bytes.get() + sample * bytesPerSample;
        for (std::uint16_t& pixel : pixels) {
            pixel = bytesPerSample == 2 ? from[0] * 256 + from[1] : from[0];
            from += samples * bytesPerSample;
        }
        const float most = bytesPerSample == 2 ? 65535 : 255;
        return {{width, height, std::move(pixels)}, most, most};
    }
};

/// From a JPEG, or a block that starts with "Exif"; 1 if it does not say.
int exifOrientationIn(std::string_view bytes) {
    const std::unique_ptr<ExifData, decltype(&exif_data_unref)> data(
        exif_data_new_from_data(reinterpret_cast<const unsigned char*>(bytes.data()), bytes.size()),
        exif_data_unref);
    const ExifEntry* entry =
        data ? exif_content_get_entry(data->ifd[EXIF_IFD_0], EXIF_TAG_ORIENTATION) : nullptr;
    const bool isSound = entry && entry->format == EXIF_FORMAT_SHORT && entry->size >= 2;
    return isSound ? exif_get_short(entry->data, exif_data_get_byte_order(data.get())) : 1;
}

class Jpeg final : public ImageFile {
public:
    explicit Jpeg(const Path& file) : m_file(file), m_packed(unpack(file)) {
        int subsampling = 0, colours = 0;
        check(tjDecompressHeader3(m_decoder.get(), data(), m_packed.size(), &m_raster.width, &m_raster.height,
                                  &subsampling, &colours));
        requireSize(file, m_raster.width, m_raster.height);
        m_raster.samples = colours == TJCS_GRAY ? 1 : 3;
        addPage({}, m_raster.samples > 1);
    }

    ChannelImage read(const Plane& plane) override {
        if (!m_raster.bytes) {
            m_raster.allocate();
            check(tjDecompress2(m_decoder.get(), data(), m_packed.size(), m_raster.bytes.get(), 0, 0, 0,
                                m_raster.samples > 1 ? TJPF_RGB : TJPF_GRAY, TJFLAG_STOPONWARNING));
        }
        return upright(m_raster.plane(plane.sample), exifOrientationIn(m_packed));
    }

private:
    [[nodiscard]] const unsigned char* data() const {
        return reinterpret_cast<const unsigned char*>(m_packed.data());
    }
    void check(int status) const {
        if (status != 0)
            throw Error(m_file,
                        Message("the JPEG is cut short or damaged ({0})", tjGetErrorStr2(m_decoder.get())));
    }

    Path m_file;
    std::string m_packed;
    std::unique_ptr<void, decltype(&tjDestroy)> m_decoder{tjInitDecompress(), tjDestroy};
    Raster m_raster;
};

/// Not through libpng's simple interface, which would apply the file's gamma to the counts.
class Png final : public ImageFile {
public:
    explicit Png(const Path& file) : m_file(file), m_packed(unpack(file)), m_unread(m_packed) {
        m_png.reader = png_create_read_struct(PNG_LIBPNG_VER_STRING, &m_complaint, fail,
                                              [](png_structp, const char*) {});
        m_png.info = png_create_info_struct(m_png.reader);
        png_set_read_fn(m_png.reader, &m_unread, feed);
        guarded([this] {
            png_read_info(m_png.reader, m_png.info);
            png_set_expand(m_png.reader);
            png_set_strip_alpha(m_png.reader);
            png_set_interlace_handling(m_png.reader);
            png_read_update_info(m_png.reader, m_png.info);
        });
        m_raster = {static_cast<int>(png_get_image_width(m_png.reader, m_png.info)),
                    static_cast<int>(png_get_image_height(m_png.reader, m_png.info)),
                    png_get_channels(m_png.reader, m_png.info),
                    png_get_bit_depth(m_png.reader, m_png.info) / 8};
        requireSize(file, m_raster.width, m_raster.height);
        addPage({}, m_raster.samples > 1);
    }

    ChannelImage read(const Plane& plane) override {
        if (!m_raster.bytes) {
            m_raster.allocate();
            std::vector<png_bytep> rows(m_raster.height);
            for (std::size_t y = 0; y < rows.size(); ++y)
                rows[y] = &m_raster.bytes[y * m_raster.rowBytes()];
            guarded([&] { png_read_image(m_png.reader, rows.data()); });
        }
        png_uint_32 size = 0;
        png_bytep exif = nullptr;
        std::string block("Exif\0\0", 6);
        if (png_get_eXIf_1(m_png.reader, m_png.info, &size, &exif) != 0)
            block.append(reinterpret_cast<const char*>(exif), size);
        return upright(m_raster.plane(plane.sample), exifOrientationIn(block));
    }

private:
    struct Handles {
        png_structp reader = nullptr;
        png_infop info = nullptr;
        ~Handles() { png_destroy_read_struct(&reader, &info, nullptr); }
    };

    static void fail(png_structp png, const char* complaint) {
        *static_cast<std::string*>(png_get_error_ptr(png)) = complaint;
        png_longjmp(png, 1);
    }

    static void feed(png_structp png, png_bytep out, std::size_t count) {
        auto* unread = static_cast<std::string_view*>(png_get_io_ptr(png));
        if (count > unread->size())
            png_error(png, "it ends too soon");
        std::memcpy(out, unread->data(), count);
        unread->remove_prefix(count);
    }

    /// `calls` must own nothing, for libpng leaves it by a long jump.
    template <class Calls>
    void guarded(const Calls& calls) {
        // NOLINTNEXTLINE(modernize-avoid-setjmp-longjmp): it is how libpng reports errors.
        if (setjmp(png_jmpbuf(m_png.reader)) != 0)
            throw Error(m_file, Message("the PNG is cut short or damaged ({0})", m_complaint));
        calls();
    }

    Path m_file;
    std::string m_packed;
    std::string_view m_unread;
    std::string m_complaint;
    Handles m_png;
    Raster m_raster;
};

} // namespace

std::unique_ptr<ImageFile> openJpeg(const Path& file) {
    return std::make_unique<Jpeg>(file);
}

std::unique_ptr<ImageFile> openPng(const Path& file) {
    return std::make_unique<Png>(file);
}

} // namespace spotcheck
