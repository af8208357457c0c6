#include "core/formats/images/scan_reader.h"
#include "core/formats/layouts/gal.h"
#include "core/formats/tables/spot_reader.h"
#include "core/formats/text/input_file.h"
#include "core/model/block_set.h"
#include "tests/support/every_reader.h"
#include "tests/support/files.h"

#include <gmock/gmock.h>
#include <zlib.h>

namespace spotcheck::test {
namespace {

using testing::HasSubstr;

/// The fuzzer's seeds, with the inputs that once went wrong (bad-*), each also cut short in many places.
TEST(Readers, GiveAResultOrAnErrorForEveryFuzzedFile) {
    const TempFolder folder;
    int files = 0;
    for (const char* kind : {"fuzz/text", "fuzz/inner", "fuzz/scans", "fuzz/cells", "projects"})
        for (const auto& entry : std::filesystem::directory_iterator(sourceFolder() / "tests" / kind)) {
            const std::string bytes = bytesOf(entry.path());
            for (std::size_t part = 12; part > 0; --part)
                EXPECT_NO_THROW(
                    readEveryWay(folder.write("input", bytes.substr(0, bytes.size() * part / 12))))
                    << entry.path() << ", twelfths: " << part;
            ++files;
        }
    EXPECT_GT(files, 30);
}

Path gzippedRepeats(const Path& file, const std::string& start, const std::string& repeated, int times) {
    gzFile stream = gzopen(file.string().c_str(), "wb1");
    gzputs(stream, start.c_str());
    for (int i = 0; i < times; ++i)
        gzwrite(stream, repeated.data(), repeated.size());
    gzclose(stream);
    return file;
}

TEST(Limits, TextThatIsTooLongInAnyWayIsRefusedByName) {
    const TempFolder folder;
    const auto refusal = [&](const std::string& start, const std::string& repeated, int times) {
        return errorOf([&] {
            static_cast<void>(readSpotTable(gzippedRepeats(folder / "a.gz", start, repeated, times)));
        });
    };
    EXPECT_THAT(refusal("G\tR\n", std::string(1 << 20, '\t'), 5),
                HasSubstr("a.gz: has a line of more than 4 MB"));
    EXPECT_THAT(refusal("G\tR\n", std::string(1 << 20, ' ') + '\n', 402),
                HasSubstr("a.gz: holds more than 128 MB"));
    EXPECT_THAT(refusal("G\tR\n", "1\t2\n", maxSpots + 1), HasSubstr("a.gz: has more than 2000000 rows"));
    EXPECT_THAT(refusal("ID,G,R,Block\n", "a,1,2,9999999\n", 1),
                HasSubstr("line 2: its block is beyond the limit"));
    EXPECT_FALSE(BlockSet::parse(std::string(500'000, ' ')) || LayoutShape::parse(std::string(500'000, ' ')));
    EXPECT_THAT(refusal("", "\"a\n", 300'000), HasSubstr("a.gz: is not a table"));
    EXPECT_THAT(
        errorOf([&] { static_cast<void>(readGal(folder.write("a.gal", "Row,Column,ID\n2000,2000,x\n"))); }),
        HasSubstr("a.gal: its blocks have more than 2000000 positions"));
}

TEST(Limits, AScanThatClaimsTooManyPixelsOrMoreThanItHasIsRefusedByName) {
    const TempFolder folder;
    std::string png = bytesOf(sourceFolder() / "tests/fuzz/scans/colour.png");
    const auto refusalAt = [&](std::uint32_t side) {
        const auto put = [&](std::size_t at, std::uint32_t value) {
            for (std::size_t i = 0; i < 4; ++i)
                png[at + i] = static_cast<char>(value >> (24 - 8 * i));
        };
        put(16, side);
        put(20, side);
        put(29, crc32(0, reinterpret_cast<const Bytef*>(&png[12]), 17));
        Notes notes;
        return errorOf([&] { static_cast<void>(readScan({folder.write("a.png", png)}, notes)); });
    };
    EXPECT_THAT(refusalAt(40'000),
                HasSubstr("a.png: has 40000 x 40000 pixels, and the limit is 1000 million"));
    EXPECT_THAT(refusalAt(30'000), HasSubstr("a.png: the PNG is cut short or damaged"));
}

} // namespace
} // namespace spotcheck::test
