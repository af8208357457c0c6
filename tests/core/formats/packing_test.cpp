#include "core/base/random.h"
#include "core/formats/layouts/gal.h"
#include "core/formats/layouts/spot_types_file.h"
#include "core/formats/sheets/targets.h"
#include "core/formats/tables/spot_reader.h"
#include "core/formats/text/input_file.h"
#include "core/formats/text/workbook.h"
#include "core/formats/text/workbook_reader.h"
#include "core/model/given_columns.h"
#include "tests/support/archives.h"
#include "tests/support/files.h"

#include <gmock/gmock.h>

namespace spotcheck::test {
namespace {

using testing::HasSubstr;

const std::string packedTable = "ID\tG\tR\na\t100\t1.125\nb\t300\t400\n";

void expectTheTable(const Path& file) {
    const SpotTable read = readSpotTable(file);
    ASSERT_EQ(read.size(), 2U) << file;
    EXPECT_EQ(read[0].signal[Dye::Cy3].foreground, 100) << file;
    EXPECT_EQ(read[1].probe.id, "b") << file;
}

std::string refusalOf(const Path& file) {
    return errorOf([&] { static_cast<void>(readSpotTable(file)); });
}

TEST(Packing, EveryKindReadsAsThePlainFile) {
    const TempFolder folder;
    const std::string plain = "ID\tG\tR\na\t100\t2\nb\t300\t400\n";
    for (const char* name : {"a.gz", "a.bz2", "a.xz", "a.zip", "a.tar", "a.tar.gz", "a.7z"})
        expectTheTable(writeArchive(folder / name, {{"a.txt", plain}}));
    const Path raw = writeArchive(folder / "RAW.tar", {{"./x/one.txt.gz", bytesOf(folder / "a.gz")},
                                                       {"two.txt.bz2", bytesOf(folder / "a.bz2")},
                                                       {"../up.txt", plain}});
    expectTheTable(raw / "x/one.txt.gz");
    expectTheTable(raw / "two.txt.bz2");
    EXPECT_THAT(refusalOf(raw), HasSubstr("RAW.tar: holds 2 files"));
    EXPECT_THAT(refusalOf(raw / "three.txt"), HasSubstr("three.txt: cannot be read"));
    EXPECT_FALSE(exists(folder / "x") || exists(folder / "../up.txt"));
}

TEST(Packing, DamageIsRefusedByName) {
    const TempFolder folder;
    for (const char* name : {"a.gz", "a.bz2", "a.xz", "a.zip"}) {
        const std::string bytes = bytesOf(writeArchive(folder / name, {{"a.txt", packedTable}}));
        EXPECT_THAT(
            refusalOf(folder.write("cut", bytes.substr(0, std::min<std::size_t>(60, bytes.size() - 12)))),
            HasSubstr("cut: "))
            << name;
    }
    std::string gzip = bytesOf(folder / "a.gz");
    gzip[gzip.size() - 6] ^= 1;
    EXPECT_THAT(refusalOf(folder.write("flipped.gz", gzip)),
                HasSubstr("flipped.gz: its packed data are cut short or damaged"));
}

TEST(Packing, BombsAndNoiseAreRefused) {
    const TempFolder folder;
    std::string lines(130U << 20U, '\n');
    EXPECT_THAT(refusalOf(writeArchive(folder / "bomb.zip", {{"a.txt", lines}})),
                HasSubstr("holds more than 128 MB"));
    EXPECT_THAT(refusalOf(writeArchive(folder / "bomb.xlsx", {{"xl/workbook.xml", lines}})),
                HasSubstr("bomb.xlsx: holds more than 128 MB"));
    Random random(1);
    lines.resize(1U << 20U);
    for (char& byte : lines)
        byte = static_cast<char>(random.below(256));
    EXPECT_THAT(refusalOf(folder.write("noise", lines)), HasSubstr("noise: is not text"));
}

TEST(Text, Windows1252KeepsItsQuotesAndDashes) {
    EXPECT_EQ(readText(TempFolder().write("a.txt", "5\x92 \x93x\x94 \x96 \xB5\n")), "5’ “x” – µ\n");
}

TEST(Workbooks, HoldTablesSheetsLayoutsAndSpotTypes) {
    const TempFolder folder;
    const Path book =
        writeWorkbook(folder / "lab.xlsx",
                      {"Read me\n", "FileName\tCy3\tCy5\tDay\na.gpr\twt\tko\t1\nb.gpr\tko\twt\n", packedTable,
                       "SpotType\tID\ngene\t*\nnegative\tNC*\n", "Row\tColumn\tID\n1\t1\tx\n1\t2\t7\n"});
    expectTheTable(book);
    EXPECT_EQ(readSpotTable(book)[0].signal[Dye::Cy5].foreground, 1.125F);
    const std::vector<Target> targets = readTargets(book);
    ASSERT_EQ(targets.size(), 2U);
    EXPECT_EQ(targets[1].source.file, folder / "b.gpr");
    EXPECT_EQ(readTargets(book / "Sheet2")[0].source.file, folder / "a.gpr");
    EXPECT_EQ(readSpotTypes(book).at(0).type, ProbeType::Negative);
    EXPECT_EQ(readGal(book).probes.at(1).id, "7");
}

TEST(Workbooks, MergedCellsFillTheirRowsAndASecondTableIsNotPassedOver) {
    const TempFolder folder;
    const Path merged = writeWorkbook(folder / "m.xlsx", {"FileName\tGroup\na\tcase\nb\nc\tcontrol\n"},
                                      "<mergeCells><mergeCell ref='B2:B3'/></mergeCells>");
    EXPECT_EQ(readTargets(merged).at(1).hybridisation.trait("Group"), "case");
    const Path two = writeWorkbook(folder / "two.xlsx", {packedTable, packedTable});
    EXPECT_THAT(refusalOf(two), HasSubstr("holds several such tables"));
    expectTheTable(two / "Sheet2");
}

TEST(Workbooks, KeepLeadingZerosAndRefuseAFormulaWithoutItsResult) {
    const TempFolder folder;
    const auto textOf = [&](const std::string& cell) {
        return workbookText(
            writeArchive(folder / "book.zip",
                         {{"xl/workbook.xml", "<workbook><sheet name='a' id='1'/></workbook>"},
                          {"xl/_rels/workbook.xml.rels", "<all><Relationship Id='1' Target='s.xml'/></all>"},
                          {"xl/styles.xml", "<all><numFmt numFmtId='164' formatCode='000'/><cellXfs><xf/><xf "
                                            "numFmtId='164'/></cellXfs></all>"},
                          {"xl/s.xml", "<row r='1'>" + cell + "</row>"}}),
            "");
    };
    EXPECT_THAT(textOf("<c r='A1' s='1'><v>7</v></c>"), testing::StartsWith("007\t"));
    EXPECT_THAT(textOf("<c r='A1'><f>1+1</f><v>2</v></c>"), testing::StartsWith("2\t"));
    EXPECT_THAT(textOf("<c r='A1' t='str'><f>T(1)</f><v/></c>"), testing::StartsWith("\t"));
    EXPECT_THAT(errorOf([&] { textOf("<c r='A1'><f>1+1</f><v/></c>"); }), HasSubstr("A1 has a formula"));
}

TEST(GivenColumns, ThatWouldSkewTheRatiosAreRefused) {
    EXPECT_THAT(errorOf([] { std::ignore = parseGivenColumns("cy3_fg=A,cy5_fg=a"); }),
                HasSubstr("two channels"));
    EXPECT_THAT(errorOf([] { std::ignore = parseGivenColumns("cy3_fg=A,cy5_fg=B,cy3_bg=C"); }),
                HasSubstr("every channel"));
}

TEST(Workbooks, OfAnotherWriterAreRead) {
    const std::vector<WorkbookCell> cells{"ID", "G",      "R", RowEnd(), "5\" <a>\tb", 100.0,
                                          0.1,  RowEnd(), "b", 300.0,    400.0,        RowEnd()};
    const TempFolder folder;
    const Path file = folder.write("a.xlsx", workbookBytes(cells));
    expectTheTable(file);
    EXPECT_EQ(readSpotTable(file)[0].probe.id, "5\" <a>\tb");
}

} // namespace
} // namespace spotcheck::test
