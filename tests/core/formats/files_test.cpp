#include "core/base/paths.h"
#include "core/formats/layouts/gal.h"
#include "core/formats/sheets/targets.h"
#include "core/formats/text/input_file.h"
#include "core/formats/text/output_files.h"
#include "tests/support/files.h"

#include <gmock/gmock.h>

#include <fstream>

namespace spotcheck::test {
namespace {

using testing::HasSubstr;

TEST(Gal, FindsItsHeadingsDespiteWrongCountsAndASpreadsheet) {
    const Layout layout = readGal(
        TempFolder().write("a.gal", "ATF,1,,,\n77,5,,,\n\"Block1= 400, 600, 100, 3, 200, 2, 100\",,,,\n"
                                    "Block,Row,Column,ID,Name\n1,1,2,x,\"a, b\"\n"));
    EXPECT_EQ(layout.blocks, (std::vector<BlockLayout>{{{2, 3}, Point{2, 6}}}));
    ASSERT_EQ(layout.probes.size(), 6U);
    EXPECT_TRUE(isUnprinted(layout.probes[0]));
    EXPECT_EQ(layout.probes[1].name, "a, b");
}

TEST(Gal, MustAgreeWithAGivenLayout) {
    const Layout layout =
        readGal(TempFolder().write("a.gal", "Block\tRow\tColumn\tID\n1\t3\t3\tx\n2\t1\t1\ty\n"));
    EXPECT_EQ(layout.withShape({{1, 2}, {4, 3}}).probes.size(), 24U);
    EXPECT_THAT(errorOf([&] { static_cast<void>(layout.withShape({{2, 2}, {3, 3}})); }),
                HasSubstr("has 2 blocks"));
    EXPECT_THAT(errorOf([&] { static_cast<void>(layout.withShape({{1, 2}, {2, 3}})); }), HasSubstr("3 rows"));
}

TEST(Gal, AnAbsurdSizeIsRefusedAtOnce) {
    EXPECT_THAT(errorOf([] {
                    static_cast<void>(
                        readGal(TempFolder().write("a.gal", "Row\tColumn\tID\n999999\t999999\tx\n")));
                }),
                HasSubstr("a.gal: its blocks have more than"));
    EXPECT_FALSE(LayoutShape::parse("9999x9999:9999x9999"));
    EXPECT_FALSE(LayoutShape::parse("4x0:19x21"));
}

TEST(RealFiles, EveryGalIsRead) {
    SKIP_WITHOUT_SHARED_DATA();
    for (const auto& [file, blocks, firstId] : std::vector<std::tuple<Path, std::size_t, std::string>>{
             {"Demo.gal", 16, "GENOMIC 1X"},
             {"JoeDeRisi-fix.gal", 16, "YAL001C"},
             {"MEEBO.GAL.gz", 48, "Dye Marker"},
             {"MIDTAL_V3.3.gal", 2, "M3005"},
             {"Ontario_Y6.4Kv7.GAL", 48, "UHNycdna0000271"},
             {"2017-05-19_E5_X31_pep.gal", 1, "1"}}) {
        const Layout layout = readGal(shared("formats/gal") / file);
        EXPECT_EQ(layout.blocks.size(), blocks) << file;
        EXPECT_EQ(layout.probes.front().id, firstId) << file;
    }
}

TEST(Targets, PathsAreRelativeToTheFileAndSamplesAreTrimmed) {
    const TempFolder folder;
    const auto targets =
        readTargets(folder.write("t.txt", "FileName\tFileNameCy3\tFileNameCy5\tCy3\tCy5\n"
                                          "gpr\\a.gpr\t\t\tpre \tpost\n\tg.tif\tr.tif\tpost\tpre\n"));
    EXPECT_EQ(targets.at(0).source.file, folder / "gpr/a.gpr");
    EXPECT_EQ(targets.at(0).hybridisation.samples.cy3, "pre");
    EXPECT_EQ(targets.at(1).source.channelFiles.at("cy5"), folder / "r.tif");
}

TEST(Targets, ARowNeedsBothSamples) {
    EXPECT_THAT(errorOf([] {
                    static_cast<void>(
                        readTargets(TempFolder().write("t.txt", "FileName\tCy3\tCy5\na.gpr\tx\t\n")));
                }),
                HasSubstr("t.txt: line 2: no sample under Cy5"));
}

TEST(InputFile, HashesAsSha256sumDoes) {
    EXPECT_EQ(sha256Of(TempFolder().write("abc", "abc")),
              "ba7816bf8f01cfea414140de5dae2223b00361a396177a9cb410ff61f20015ad");
}

TEST(InputFile, HasTheStandardCrc32) {
    const TempFolder folder;
    const Path digits = folder.write("digits", "123456789");
    EXPECT_EQ(crc32Of(digits), 0xCBF43926);
    EXPECT_EQ(digestOf(digits).crc32, 0xCBF43926);
}

TEST(OutputFiles, LeaveNothingWithoutACommit) {
    const TempFolder folder;
    folder.write("old.tsv", "old");
    {
        OutputFiles output;
        output.write(folder / "old.tsv", "new");
        output.write(folder / "deep/er/genes.tsv", "new");
    }
    EXPECT_EQ(bytesOf(folder / "old.tsv"), "old");
    EXPECT_EQ(std::distance(std::filesystem::directory_iterator(folder.path()), {}), 1);
}

TEST(OutputFiles, NeverReplaceAnInputByAnyName) {
    const TempFolder folder;
    const Path input = folder.write("in.tsv", "precious");
    if (onWindows) // Where a symbolic link takes an administrator.
        std::filesystem::create_hard_link(input, folder / "link.tsv");
    else
        std::filesystem::create_symlink(input, folder / "link.tsv");
    for (const Path& output : {folder / "./in.tsv", folder / "link.tsv", folder / "absent/../in.tsv"})
        EXPECT_THAT(errorOf([&] { writeFile(output, "x", {input}); }), HasSubstr("is one of the inputs"));
    EXPECT_EQ(bytesOf(input), "precious");
}

TEST(OutputFiles, NeverReplaceALinkThatCannotBeFollowed) {
    if (onWindows)
        GTEST_SKIP() << "A symbolic link takes an administrator";
    const TempFolder folder;
    const Path loop = folder / "loop.tsv";
    std::filesystem::create_symlink(loop, loop);
    EXPECT_THAT(errorOf([&] { writeFile(loop, "x"); }), HasSubstr("loop.tsv: cannot be written"));
    EXPECT_TRUE(is_symlink(loop));
}

TEST(OutputFiles, ChangeNothingIfWindowsProtectsOneOfThem) {
    if (!onWindows)
        GTEST_SKIP() << "Only Windows protects a file that is open or read-only";
    const TempFolder folder;
    const std::vector files{folder.write("first.tsv", "old"), folder.write("second.tsv", "old"),
                            folder.write("outdated.tsv", "old")};
    const auto renew = [&] {
        OutputFiles output;
        output.write(files[0], "new");
        output.write(files[1], "new");
        output.remove(files[2]);
        output.commit();
    };
    for (const Path& file : files) {
        const std::fstream held(file);
        EXPECT_THAT(errorOf(renew), HasSubstr(file.filename().string() + ": is open in another program"));
        EXPECT_EQ(readText(file), "old");
    }
    permissions(files[1], std::filesystem::perms::owner_read);
    EXPECT_THAT(errorOf(renew), HasSubstr("second.tsv: cannot be written"));
    permissions(files[1], std::filesystem::perms::owner_all);

    EXPECT_EQ(entriesOf(folder.path()).size(), files.size());
    for (const Path& file : files)
        EXPECT_EQ(bytesOf(file), "old");
    EXPECT_EQ(errorOf(renew), "no error");
}

} // namespace
} // namespace spotcheck::test
