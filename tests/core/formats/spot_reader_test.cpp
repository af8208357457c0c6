#include "core/formats/layouts/gal.h"
#include "core/formats/tables/spot_reader.h"
#include "core/formats/tables/spot_writer.h"
#include "core/model/join_layout.h"
#include "tests/support/files.h"

#include <gmock/gmock.h>
#include <zlib.h>

#include <regex>

namespace spotcheck::test {
namespace {

using namespace std::string_literals;
using testing::AllOf;
using testing::HasSubstr;

const std::string clean = "Block\tRow\tColumn\tID\tName\tG\tR\tGb\tRb\n"
                          "1\t1\t1\t007\t5 µg\t1234.5\t20\t100\t10\n"
                          "1\t1\t2\tSEPT2\t5'-nucleotidase\t7.25\t45678\t2\t1\n";

SpotTable read(std::string_view bytes) {
    return readSpotTable(TempFolder().write("slide.txt", bytes));
}

std::string replaced(const std::string& text, const char* pattern, const char* by) {
    return std::regex_replace(text, std::regex(pattern), by);
}

std::string gzipped(const std::string& text) {
    const TempFolder folder;
    gzFile file = gzopen((folder / "packed").string().c_str(), "wb");
    gzwrite(file, text.data(), text.size());
    gzclose(file);
    return bytesOf(folder / "packed");
}

std::string gpr(const std::string& headings, const std::string& rows) {
    return "ATF\t1.0\n99\t7\n\"Type=GenePix Results 3\"\n\"Wavelengths=635\t532\"\n\"PixelSize=5\"\n"
           "\"ImageOrigin=1000, 2000\"\n\"Block\"\t\"Column\"\t\"Row\"\t\"ID\"\t" +
           headings + "\n" + rows;
}

TEST(SpotReader, ReadsAPlainTable) {
    const SpotTable table = read(clean);
    ASSERT_EQ(table.size(), 2U);
    EXPECT_EQ(table[0].probe, (Probe{{1, 1, 1}, "007", "5 µg"}));
    EXPECT_EQ(table[0].signal[Dye::Cy3].foreground, 1234.5F);
    EXPECT_EQ(table[0].signal[Dye::Cy5].background, 10.0F);
    EXPECT_EQ(table[1].signal[Dye::Cy5].foreground, 45678.0F);
}

TEST(SpotReader, ReadsAFileAsPeopleSaveItLikeACleanOne) {
    const std::string latin1 = replaced(clean, "µ", "\xB5");
    std::string utf16 = "\xFF\xFE";
    for (const char letter : latin1)
        utf16 += {letter, '\0'};
    const std::map<std::string, std::string> variants{
        {"CRLF", replaced(clean, "\n", "\r\n")},
        {"CR", replaced(clean, "\n", "\r")},
        {"no last line end", clean.substr(0, clean.size() - 1)},
        {"commas", replaced(clean, "\t", ",")},
        {"semicolons and decimal commas", replaced(replaced(clean, "\t", ";"), "\\.", ",")},
        {"thousands marked", replaced(replaced(clean, "1234", "1,234"), "45678", "45,678")},
        {"thousands marked with points",
         replaced(replaced(replaced(clean, "\\.", ","), "1234", "1.234"), "45678", "45.678")},
        {"all quoted", replaced(clean, "[^\t\n]+", "\"$&\"")},
        {"spaces around cells", replaced(clean, "\t", " \t ")},
        {"no-break spaces", replaced(clean, " ", "\xC2\xA0")},
        {"padded with tabs", replaced(clean, "\n", "\t\t\n")},
        {"title and empty rows", "Slide 12, scanned today\n\n" + replaced(clean, "\n", "\n\t\t\n\n")},
        {"letter case", replaced(clean, "Block\tRow\tColumn\tID", "BLOCK\trow\tcolumn\tId")},
        {"R's row names", replaced(clean, "\n1\t", "\n\"x\"\t1\t")},
        {"rows in another order", replaced(clean, "\n(.*\n)(.*\n)", "\n$2$1")},
        {"byte-order mark", "\xEF\xBB\xBF" + clean},
        {"Latin-1", latin1},
        {"UTF-16", utf16},
        {"gzip", gzipped(clean)}};
    for (const auto& [name, bytes] : variants)
        EXPECT_EQ(spotTableText(read(bytes)), spotTableText(read(clean))) << name;
}

TEST(SpotReader, NamesTheFileAndTheCauseOfBadInput) {
    const std::map<std::string, std::string> causes{
        {"", "is empty"},
        {"Once upon a time\n", "is not a table of spots"},
        {"\x89PNG\0\0\x01"s, "is not text"},
        {"ID\tR\tG\n", "no rows"},
        {"ID\tR\tG\tR\na\t1\t2\t3\n", "more than one column headed R"},
        {replaced(clean, "7.25", "seven"), "line 3: \"seven\" under G is not a number"},
        {replaced(clean, "1\t1\t2", "1\t1\t1"), "line 3: block 1, row 1, column 1 is listed twice"},
        {replaced(clean, "1\t1\t2", "1\t0\t2"), "line 3: \"0\" under Row"},
        {replaced(clean, "SEPT2", "SEPT\t2"), "line 3: 10 cells under 9 headings"},
        {clean.substr(0, clean.size() - 8), "line 3: the file ends in the middle of a row"},
        {gzipped(clean).substr(0, 60), "packed data are cut short"},
        {"ID\tR\tG\na\t1,234\t500\n", "could mark decimals or thousands"}};
    for (const auto& [bytes, cause] : causes)
        EXPECT_THAT(errorOf([text = bytes] { read(text); }),
                    AllOf(HasSubstr("slide.txt: "), HasSubstr(cause)));
}

TEST(SpotReader, AStrayQuoteSwallowsNoRows) {
    const SpotTable table = read("ID\tName\tR\tG\na\t\"5 prime\t1\t2\nb\tx\t3\t4\nc\tclone 5\"\t5\t6\n");
    ASSERT_EQ(table.size(), 3U);
    EXPECT_EQ(table[0].probe.name, "\"5 prime");
    EXPECT_EQ(table[2].probe.name, "clone 5\"");
}

TEST(SpotReader, ASpotWithoutAValueIsBad) {
    const SpotTable table = read("ID\tR\tG\na\tNA\t2\nb\t3\t4\n");
    EXPECT_EQ(table.verdicts[0].reason, Reason::NoValue);
    EXPECT_EQ(table.verdicts[1].status, Status::Good);
}

TEST(SpotReader, TakesAGprsFlagsPositionsAndLongerWavelength) {
    const SpotTable table = read(gpr("X\tY\tDia.\tF555 Median\tF555 Mean\tB555 Median\tF647 Mean\tB647 "
                                     "Median\tF647 % Sat.\tF3 Mean\tFlags",
                                     "1\t1\t1\ta\t1100\t2250\t60\t9\t10\t1\t20\t2\t25\t0\t100\n"
                                     "1\t2\t1\tb\t0\t0\t60\t9\t10\t1\t20\t2\t0\t0\t-50\n"
                                     "1\t3\t1\tc\t0\t0\t60\t9\t10\t1\t20\t2\t0\t0\t-75\n"
                                     "1\t4\t1\td\t0\t0\t60\t9\t10\t1\t20\t2\t0\t0\t-100\n"));
    EXPECT_EQ(table[0].centre(), (Point{20, 50}));
    EXPECT_EQ(table[0].diameterPx, 12.0F);
    EXPECT_EQ(table[0].signal[Dye::Cy3].foreground, 10.0F);
    EXPECT_EQ(table[0].signal[Dye::Cy5].foreground, 20.0F);
    EXPECT_FLOAT_EQ(table[0].signal[Dye::Cy5].saturatedShare, 0.25F);
    for (std::size_t i = 0; const Status status : {Status::Good, Status::Faint, Status::Absent, Status::Bad})
        EXPECT_EQ(table.verdicts[i++].status, status);
}

TEST(SpotReader, InventsNoSecondDye) {
    const SpotTable table = read(gpr("F635 Median", "1\t1\t1\ta\t500\n"));
    EXPECT_TRUE(table.channels.has(Dye::Cy5));
    EXPECT_FALSE(table.channels.has(Dye::Cy3));
}

TEST(SpotWriter, KeepsUsersTextAsTextAndReadsItBack) {
    for (const std::string name : {"=1+1", "@x", "+ve control", "'=x", "'tis", "5\" clone", "a#1", "a\tb",
                                   "a,b", "two\nlines", "<b>x</b>"}) {
        SpotTable table = read(clean);
        std::vector<Spot> spots = *table.spots;
        spots[0].probe.name = name;
        table.spots = std::make_shared<std::vector<Spot>>(spots);
        table.labels[1] = {Grade::NearBad, name};
        for (const SheetFormat format : {SheetFormat::Tsv, SheetFormat::Csv}) {
            const std::string text = spotTableText(table, format);
            EXPECT_FALSE(std::regex_search(text, std::regex("[\t,]\"?[=+@]"))) << name;
            EXPECT_EQ(read(text)[0].probe.name, name);
            EXPECT_EQ(read(text).labels, table.labels);
        }
    }
}

TEST(JoinLayout, NamesSpotsAndMarksWhatTheTableLacks) {
    const Layout layout = readGal(TempFolder().write(
        "layout.txt", "Name\tID\tColumn\tRow\tBlock\nfos\tF1\t1\t1\t1\njun\tJ1\t2\t1\t1\n"));
    const SpotTable table = joinLayout(read("Row\tColumn\tR\tG\n1\t2\t5\t6\n"), layout.probes);
    EXPECT_EQ(table.verdicts[0].status, Status::Absent);
    EXPECT_EQ(table[1].probe.name, "jun");
    EXPECT_EQ(table[1].signal[Dye::Cy5].foreground, 5.0F);
    EXPECT_THAT(errorOf([&] { static_cast<void>(joinLayout(read(clean), layout.probes)); }),
                HasSubstr("has the ID 007 at block 1, row 1, column 1, where the layout has F1"));
}

TEST(RealFiles, EveryGprIsRead) {
    SKIP_WITHOUT_SHARED_DATA();
    struct Expected {
        const char* file;
        std::size_t spots;
        Dye dye;
        float firstForeground, firstBackground;
    };
    for (const Expected& expected : std::vector<Expected>{{"3_0_6_x.gpr.gz", 6528, Dye::Cy5, 433, 0},
                                                          {"4_0_1_x.gpr.gz", 6528, Dye::Cy3, 228, 6},
                                                          {"5_0_1_26.gpr.gz", 6528, Dye::Cy3, 237, 5},
                                                          {"B_676.gpr.gz", 4608, Dye::Cy3, 19103, 94},
                                                          {"Genepix_sample.gpr", 338, Dye::Cy5, 418, 94},
                                                          {"KK2-06.txt.gz", 8064, Dye::Cy5, 65535, 2443},
                                                          {"S1.gpr.gz", 4608, Dye::Cy5, 10167, 652},
                                                          {"gpr123.gpr.gz", 5184, Dye::Cy3, 1405, 188},
                                                          {"testGPR3.gpr.gz", 13440, Dye::Cy5, 52, 51}}) {
        const SpotTable table = readSpotTable(shared("formats/gpr") / expected.file);
        EXPECT_EQ(table.size(), expected.spots) << expected.file;
        EXPECT_EQ(table[0].signal[expected.dye].foreground, expected.firstForeground) << expected.file;
        EXPECT_EQ(table[0].signal[expected.dye].background, expected.firstBackground) << expected.file;
    }
}

} // namespace
} // namespace spotcheck::test
