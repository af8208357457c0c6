#include "core/formats/images/scan_reader.h"
#include "core/formats/text/channel_mentions.h"
#include "tests/support/archives.h"
#include "tests/support/files.h"

#include <gmock/gmock.h>
#include <png.h>
#include <tiffio.h>
#include <turbojpeg.h>

namespace spotcheck::test {
namespace {

using testing::HasSubstr;

/// Pixel (x, y) of a page is first + x + 2 y.
struct Page {
    const char* description = "";
    int first = 0;
    int width = 40;
    std::function<void(TIFF*)> moreTags = [](TIFF*) {};
};

template <class Sample = std::uint16_t>
Path writePages(const Path& file, const std::vector<Page>& pages, const char* mode = "w") {
    constexpr int height = 20;
    TIFF* tiff = TIFFOpen(file.string().c_str(), mode);
    for (const Page& page : pages) {
        TIFFSetField(tiff, TIFFTAG_IMAGEWIDTH, page.width);
        TIFFSetField(tiff, TIFFTAG_IMAGELENGTH, height);
        TIFFSetField(tiff, TIFFTAG_BITSPERSAMPLE, 8 * static_cast<int>(sizeof(Sample)));
        TIFFSetField(tiff, TIFFTAG_SAMPLEFORMAT,
                     std::is_integral_v<Sample> ? SAMPLEFORMAT_UINT : SAMPLEFORMAT_IEEEFP);
        TIFFSetField(tiff, TIFFTAG_PHOTOMETRIC, PHOTOMETRIC_MINISBLACK);
        TIFFSetField(tiff, TIFFTAG_IMAGEDESCRIPTION, page.description);
        page.moreTags(tiff);
        const int across = TIFFIsTiled(tiff) ? 16 : page.width, down = TIFFIsTiled(tiff) ? 16 : 1;
        for (int top = 0; top < height; top += down)
            for (int left = 0; left < page.width; left += across) {
                std::vector<Sample> piece;
                for (int y = top; y < top + down; ++y)
                    for (int x = left; x < left + across; ++x)
                        piece.push_back(static_cast<Sample>(page.first + x + 2 * y));
                TIFFIsTiled(tiff) ? TIFFWriteTile(tiff, piece.data(), left, top, 0, 0)
                                  : TIFFWriteScanline(tiff, piece.data(), top);
            }
        TIFFWriteDirectory(tiff);
    }
    TIFFClose(tiff);
    return file;
}

Scan read(const SlideSource& source) {
    Notes notes;
    return readScan(source, notes);
}

float lastPixel(const Scan& scan, Dye dye) {
    return scan.images[dye].image.read({39, 19, 1, 1}).front();
}

TEST(ScanReader, TurnsAPictureAsViewersDo) {
    const TempFolder folder;
    // The stored corners are 0 and 39 above, and 38 and 77 below. These are the upper ones as shown.
    const std::array<std::pair<float, float>, 8> corners{
        {{0, 39}, {39, 0}, {77, 38}, {38, 77}, {0, 38}, {38, 0}, {77, 39}, {39, 77}}};
    for (int tag = 1; tag <= 8; ++tag) {
        const auto setTag = [&](TIFF* tiff) { TIFFSetField(tiff, TIFFTAG_ORIENTATION, tag); };
        const Image image =
            read({writePages(folder / "cy3.tif", {{"", 0, 40, setTag}})}).images[Dye::Cy3].image;
        EXPECT_EQ(image.width(), tag < 5 ? 40 : 20);
        const std::vector<float> top = image.read({0, 0, image.width(), 1});
        EXPECT_EQ(std::pair(top.front(), top.back()), corners[tag - 1]) << tag;
    }
    using namespace std::string_literals;
    const std::string jpeg = bytesOf(sourceFolder() / "tests/fuzz/scans/colour.jpg");
    const std::string halfTurn = "\xFF\xE1\0\x22"
                                 "Exif\0\0MM\0*\0\0\0\x08\0\x01\x01\x12\0\x03\0\0\0\x01\0\x03\0\0\0\0\0\0"s;
    const auto pixelsOf = [&](const std::string& bytes) {
        const Image image = read({folder.write("a.jpg", bytes)}).images[Dye::Cy3].image;
        return image.read(image.bounds());
    };
    std::vector<float> reversed = pixelsOf(jpeg);
    std::ranges::reverse(reversed);
    EXPECT_EQ(pixelsOf(jpeg.substr(0, 2) + halfTurn + jpeg.substr(2)), reversed);
}

TEST(ScanReader, PassesOverALargerPreviewAndReadsPackedScans) {
    const TempFolder folder;
    const Path file = writePages(
        folder / "a.tif", {{"635 [P1]", 1, 80}, {"532 [P2]", 2, 80}, {"635 [W1]", 500}, {"532 [W2]", 300}});
    EXPECT_EQ(lastPixel(read({file}), Dye::Cy5), 577);
    EXPECT_EQ(lastPixel(read({writeArchive(folder / "a.tif.gz", {{"a", bytesOf(file)}})}), Dye::Cy3), 377);
}

/// One row of pixels, from 16-bit words.
Path writeRow(const Path& file, std::vector<std::uint16_t> words, int samples, int format) {
    TIFF* tiff = TIFFOpen(file.string().c_str(), "w");
    TIFFSetField(tiff, TIFFTAG_IMAGEWIDTH, static_cast<int>(words.size()) / samples);
    TIFFSetField(tiff, TIFFTAG_IMAGELENGTH, 1);
    TIFFSetField(tiff, TIFFTAG_BITSPERSAMPLE, 16);
    TIFFSetField(tiff, TIFFTAG_SAMPLESPERPIXEL, samples);
    TIFFSetField(tiff, TIFFTAG_SAMPLEFORMAT, format);
    TIFFSetField(tiff, TIFFTAG_PLANARCONFIG, PLANARCONFIG_CONTIG);
    TIFFSetField(tiff, TIFFTAG_PHOTOMETRIC, PHOTOMETRIC_MINISBLACK);
    TIFFWriteScanline(tiff, words.data(), 0);
    TIFFClose(tiff);
    return file;
}

TEST(ScanReader, TwoGreySamplesAreTwoChannels) {
    const TempFolder folder;
    const Scan scan = read({.file = writeRow(folder / "a.tif", {1, 2, 3, 4}, 2, SAMPLEFORMAT_UINT),
                            .setup = {.firstPage = Dye::Cy5}});
    EXPECT_THAT(scan.images[Dye::Cy3].image.read(scan.bounds()), testing::ElementsAre(2, 4));
}

TEST(ScanReader, ReadsHalfFloatsAndMakesGapsOfWhatIsNoNumber) {
    const TempFolder folder;
    const Scan scan = read({writeRow(folder / "cy3.tif", {0x3C00, 0x7E00, 0x4200}, 1, SAMPLEFORMAT_IEEEFP)});
    EXPECT_THAT(scan.images[Dye::Cy3].image.read(scan.bounds()), testing::ElementsAre(1, 2, 3));
    EXPECT_THAT(scan.images[Dye::Cy3].gaps, testing::ElementsAre(false, true, false));
}

TEST(ScanReader, ReadsImageLab) {
    SKIP_WITHOUT_SHARED_DATA();
    const Scan scan = read({shared("scans/membranes/raw_00004.scn")});
    EXPECT_EQ(scan.bounds().width, 1375);
    EXPECT_EQ(scan.bounds().height, 1100);
    EXPECT_NEAR(*scan.pixelSizeUm, 130.9, 0.1);
    EXPECT_LT(scan.images[Channel::First].image.pixelNoise(), 1000); // The wrong byte order is all noise.
}

TEST(ScanReader, ReadsEveryWayOfStoringPixels) {
    const TempFolder folder;
    const auto tiled = [](TIFF* tiff) {
        TIFFSetField(tiff, TIFFTAG_TILEWIDTH, 16);
        TIFFSetField(tiff, TIFFTAG_TILELENGTH, 16);
    };
    const auto packed = [](TIFF* tiff) { TIFFSetField(tiff, TIFFTAG_COMPRESSION, COMPRESSION_LZW); };
    for (const Path& file :
         {writePages(folder / "plain", {{}}), writePages(folder / "big-endian", {{}}, "wb"),
          writePages(folder / "bigtiff", {{}}, "w8"), writePages(folder / "tiled", {{.moreTags = tiled}}),
          writePages(folder / "lzw", {{.moreTags = packed}}),
          writePages<std::uint8_t>(folder / "8-bit", {{}}), writePages<float>(folder / "float", {{}})})
        EXPECT_EQ(lastPixel(read({.channelFiles = dyeFiles(file, {})}), Dye::Cy3), 77.0F) << file;
}

/// Says that the pixels are square roots, and the counts a quarter of their squares.
void setGelTags(TIFF* tiff) {
    static std::string name = "MD";
    static const std::array<TIFFFieldInfo, 2> fields{
        {{33445, 1, 1, TIFF_LONG, FIELD_CUSTOM, 1, 0, name.data()},
         {33446, 1, 1, TIFF_RATIONAL, FIELD_CUSTOM, 1, 0, name.data()}}};
    TIFFMergeFieldInfo(tiff, fields.data(), fields.size());
    TIFFSetField(tiff, 33445, 2);
    TIFFSetField(tiff, 33446, 0.25);
}

TEST(ScanReader, FindsAGelsTagsInASecondDirectory) {
    const TempFolder folder;
    const Path withThumbnail = writePages(folder / "a.gel", {{}, {.width = 4, .moreTags = setGelTags}});
    const Path withTagsAlone = writePages(folder / "b.gel", {{}});
    TIFF* tiff = TIFFOpen(withTagsAlone.string().c_str(), "a");
    setGelTags(tiff);
    TIFFWriteDirectory(tiff);
    TIFFClose(tiff);
    for (const Path& file : {withThumbnail, withTagsAlone})
        EXPECT_EQ(lastPixel(read({.channelFiles = dyeFiles(file, {})}), Dye::Cy3), 77 * 77 * 0.25F) << file;
}

TEST(ScanReader, SquaresAGelAndTakesMinIsWhiteAsStored) {
    const auto gelTags = [](TIFF* tiff) {
        setGelTags(tiff);
        TIFFSetField(tiff, TIFFTAG_PHOTOMETRIC, PHOTOMETRIC_MINISWHITE);
        TIFFSetField(tiff, TIFFTAG_XRESOLUTION, 2000.0);
        TIFFSetField(tiff, TIFFTAG_RESOLUTIONUNIT, RESUNIT_CENTIMETER);
    };
    const TempFolder folder;
    const Scan scan =
        read({.channelFiles = dyeFiles(writePages(folder / "a.gel", {{.moreTags = gelTags}}), {})});
    EXPECT_EQ(lastPixel(scan, Dye::Cy3), 77 * 77 * 0.25F);
    EXPECT_EQ(scan.pixelSizeUm, 5.0);
}

TEST(ScanReader, AColourPictureIsGreenForCy3AndRedForCy5) {
    const TempFolder folder;
    std::vector<std::uint8_t> bytes;
    std::vector<std::uint16_t> words;
    for (int pixel = 0; pixel < 40 * 20; ++pixel) {
        bytes.insert(bytes.end(), {200, 50, 0});
        words.insert(words.end(), {40'000, 300, 0});
    }
    const auto writePng = [&](const Path& file, png_uint_32 format, const void* pixels) {
        png_image image{.version = PNG_IMAGE_VERSION, .width = 40, .height = 20, .format = format};
        png_image_write_to_file(&image, file.string().c_str(), 0, pixels, 0, nullptr);
        return file;
    };
    std::string jpeg(tjBufSize(40, 20, TJSAMP_444), '\0');
    auto* out = reinterpret_cast<unsigned char*>(jpeg.data());
    unsigned long size = jpeg.size();
    tjhandle encoder = tjInitCompress();
    tjCompress2(encoder, bytes.data(), 40, 0, 20, TJPF_RGB, &out, &size, TJSAMP_444, 100, TJFLAG_NOREALLOC);
    tjDestroy(encoder);

    for (const Path& file : {writePng(folder / "8.png", PNG_FORMAT_RGB, bytes.data()),
                             folder.write("a.jpg", jpeg.substr(0, size))}) {
        EXPECT_NEAR(lastPixel(read({file}), Dye::Cy5), 200, 1);
        EXPECT_NEAR(lastPixel(read({file}), Dye::Cy3), 50, 1);
        const std::string whole = bytesOf(file);
        EXPECT_THAT(errorOf([&] { read({folder.write("cut", whole.substr(0, whole.size() - 20))}); }),
                    HasSubstr("cut short"));
    }
    EXPECT_EQ(lastPixel(read({writePng(folder / "16.png", PNG_FORMAT_LINEAR_RGB, words.data())}), Dye::Cy5),
              40'000);
}

TEST(ScanReader, TakesDyesFromTagsAndSkipsPreviews) {
    const TempFolder folder;
    const Scan scan =
        read({writePages(folder / "slide.tif",
                         {{"635 [W1]", 1, 10}, {"532 [W2]", 2, 10}, {"635 [W1]", 500}, {"532 [W2]", 300}})});
    EXPECT_EQ(lastPixel(scan, Dye::Cy5), 577.0F);
    EXPECT_EQ(lastPixel(scan, Dye::Cy3), 377.0F);
}

TEST(ScanReader, AsksRatherThanGuessingADye) {
    const TempFolder folder;
    const Path file = writePages(folder / "slide_532_635.tif", {{"", 500}, {"", 300}});
    EXPECT_THAT(errorOf([&] { read({file}); }), HasSubstr("--first-page"));
    EXPECT_EQ(lastPixel(read({.file = file, .setup = {.firstPage = Dye::Cy5}}), Dye::Cy3), 377.0F);
    EXPECT_THAT(read({writePages(folder / "slide.tif", {{}})}).channels.names(), testing::ElementsAre("ch1"));
}

TEST(ScanReader, KnowsDyesByTheirUsualNames) {
    for (const char* name : {"a_532", "s1-Cy3", "GREEN scan", "FluorName=Cyanine 3#x", "635_cy3"})
        EXPECT_EQ(dyeMentionedIn(name), Dye::Cy3) << name;
    for (const char* name : {"a_635nm", "slide532_cy5", "12_red"})
        EXPECT_EQ(dyeMentionedIn(name), Dye::Cy5) << name;
    for (const char* name : {"filtered", "slide15321", "cy3_cy5", R"({"shape": [635, 900]})"})
        EXPECT_EQ(dyeMentionedIn(name), std::nullopt) << name;
}

TEST(ScanReader, RefusesScansThatCannotBeAPair) {
    const TempFolder folder;
    const Path cy3 = writePages(folder / "a.tif", {{}});
    EXPECT_THAT(errorOf([&] { read({.channelFiles = dyeFiles(cy3, cy3)}); }), HasSubstr("the same image"));
    EXPECT_THAT(errorOf([&] {
                    read({.channelFiles = dyeFiles(cy3, writePages(folder / "b.tif", {{.width = 50}}))});
                }),
                HasSubstr("b.tif: has 50 x 20 pixels"));
    EXPECT_THAT(
        errorOf([&] {
            read({.channelFiles = dyeFiles(cy3, folder.write("cut.tif", bytesOf(cy3).substr(0, 900)))});
        }),
        HasSubstr("cut.tif: the TIFF is cut short"));
}

} // namespace
} // namespace spotcheck::test
