// Inputs that trip other tools, one test for each.

#include "core/formats/tables/spot_reader.h"
#include "core/formats/text/packing.h"
#include "core/model/spot_columns.h"
#include "tests/app/small_experiment.h"

namespace spotcheck::test {
namespace {

using testing::HasSubstr;
using Awkward = SmallExperiment;

TEST_F(Awkward, TheSameRawRatioOnASlideAndItsSwapIsDyeBias) {
    analyse({"ID|G|R\ng|100|200\n", "ID|G|R\ng|300|600\n"});
    EXPECT_NEAR(ratioOf(0), 0, 1e-6);
    EXPECT_EQ(genes[0].at("call"), "none");
    EXPECT_EQ(genes[0].at("dye_bias"), "1");
}

TEST_F(Awkward, OneSlideCannotBeItsOwnSwap) {
    EXPECT_THAT(analyse({"ID|G|R\nx|100|400\ny|70|90\n", "ID,R,G\ny,90,70\nx,400,100\n"}).err,
                HasSubstr("2.txt: holds the same data as 1.txt"));
    EXPECT_THAT(analyse({"G|R\n100|400\n100|100\n100|25\n", "G|R\n100|410\n100|90\n100|27\n"}).err,
                HasSubstr("The ratios of 2.txt run against those of 1.txt"));
}

TEST_F(Awkward, FourReplicatesGiveTheirMeanAndStayOnView) {
    analyse({"ID|G|R\ng|1000|2000\ng|1000|2297.397\n", "ID|G|R\ng|1741.101|1000\ng|2000|1000\n"});
    EXPECT_NEAR(ratioOf(0), 1, 1e-5);
    for (std::size_t i = 0; const double m : {1.0, 1.2, -0.8, -1.0})
        EXPECT_NEAR(std::stod(spots.at(i++).at("M")), m, 1e-5);
}

TEST_F(Awkward, TheRatioIsBySampleAndSaysSoInEveryExport) {
    write("s.txt", "ID|G|R\ng|800|200\n");
    analyseTargets("FileName|Cy3|Cy5\ns.txt|tumour|normal\n",
                   {"--normalise", "none", "--export", "csv,cluster,rnk,geo"});
    EXPECT_EQ(ratioOf(0), 2);
    EXPECT_EQ(genes[0].at("call"), "up");
    for (const char* file : {"genes.tsv", "gene-list.csv", "summary.json"})
        EXPECT_THAT(output(file), HasSubstr("tumour/normal")) << file;
    for (const char* file : {"cluster.txt", "genes.rnk", "geo-matrix.txt"})
        EXPECT_THAT(output(file), testing::AllOf(HasSubstr("log2(tumour/normal)"), HasSubstr("\t2"))) << file;
}

TEST_F(Awkward, ASignalUnderItsBackgroundIsKeptFlooredAndMarked) {
    analyse({"ID|G|Gb|R|Rb\noff|5000|100|90|100\non|900|100|300|100\n"});
    EXPECT_LT(ratioOf(0), -5);
    EXPECT_EQ(genes[0].at("call"), "down");
    EXPECT_EQ(genes[0].at("floored"), "1");
    EXPECT_EQ(genes[1].at("floored"), "0");
}

TEST_F(Awkward, RatiosOfFourAndAQuarterAverageToNoChange) {
    analyse({"ID|G|R\ng|100|400\ng|400|100\n"});
    EXPECT_NEAR(ratioOf(0), 0, 1e-6);
}

TEST_F(Awkward, RowsInAnotherOrderAreJoinedByPositionAndMustAgreeOnIds) {
    const std::string first = "Row|Column|ID|G|R\n1|1|x|100|400\n1|2|y|100|100\n";
    analyse({first, "Row|Column|ID|G|R\n1|2|y|50|50\n1|1|x|200|50\n"});
    EXPECT_EQ(ratioOf(0), 2);
    EXPECT_THAT(analyse({first, "Row|Column|ID|G|R\n1|2|z|50|50\n1|1|x|200|50\n"}).err,
                HasSubstr("2.txt: has the ID z at block 1, row 1, column 2, where 1.txt has y"));
}

TEST_F(Awkward, ADeletedRowIsAbsentOnItsSlide) {
    analyse({"Row|Column|ID|G|R\n1|1|x|100|400\n1|2|y|100|200\n", "Row|Column|ID|G|R\n1|2|y|100|50\n"});
    EXPECT_EQ(ratioOf(1), 1);
    EXPECT_EQ(spots.at(2).at("id"), "x");
    EXPECT_EQ(spots.at(2).at("status"), "absent");
}

TEST_F(Awkward, DuplicatesAreGroupedByIdWhereverTheyLie) {
    for (const char* rows :
         {"A|1|2\nA|1|2\nA|1|2\nB|1|4\nB|1|4\nB|1|4\n", "A|1|2\nB|1|4\nB|1|4\nA|1|2\nB|1|4\nA|1|2\n"}) {
        analyse({std::string("ID|G|R\n") + rows});
        ASSERT_EQ(genes.size(), 2U);
        EXPECT_EQ(genes[0].at("replicates"), "3");
        EXPECT_EQ(ratioOf(1), 2);
    }
}

TEST_F(Awkward, ABlockWithNoneOrThreeUsableSpotsTakesTheSlidesCurve) {
    std::string table = "Block|Row|Column|G|R|Flags\n";
    for (int block = 1; block <= 3; ++block)
        for (int row = 1; row <= 100; ++row)
            table += Message("{0}|{1}|1|{2}|{3}|{4}\n", block, row, 100 * row,
                             (block == 1 ? 199 + row % 3 : 800) * row,
                             block == 1 || (block == 3 && row % 30 == 0) ? 0 : -100)
                         .text();
    EXPECT_THAT(analyse({table}, {}).err, HasSubstr("2 of 3 blocks"));
    for (const std::size_t spot : {150, 229})
        EXPECT_NEAR(std::stod(spots.at(spot).at("M")), 2, 0.01);
}

TEST_F(Awkward, OneBlockOrThreeInARowAreArrangedByTheirCoordinates) {
    for (const int blocks : {1, 3}) {
        std::string table = "Block|Row|Column|X|Y|F635 Mean|F532 Mean\n";
        for (int spot = 0; spot < 4 * blocks; ++spot)
            table += Message("{0}|{1}|{2}|{3}|{4}|{5}|50\n", spot / 4 + 1, spot / 2 % 2 + 1, spot % 2 + 1,
                             1000 * (spot / 4 + 1) + 200 * (spot % 2), 500 + 200 * (spot / 2 % 2), 60 + spot)
                         .text();
        EXPECT_EQ(analyse({table}, {}).status, 0);
        const SpotPlaces places = placesOf(readSpotTable(folder / "1.txt"));
        EXPECT_EQ(places.centres.back(), (Point{100.0 * blocks + 20, 70}));
        EXPECT_EQ(places.pitch.x, 20);
    }
}

TEST_F(Awkward, AOneColourGprGivesNoRatio) {
    EXPECT_THAT(analyse({"F635 Mean|F#2 Mean\n500|0\n"}).err, HasSubstr("1.txt: has no Cy3 values"));
    EXPECT_THAT(runSpotcheck({"convert", folder / "1.txt", "-o", "-"}).out, HasSubstr("\tNA\tNA\t500\tNA\t"));
}

TEST_F(Awkward, EachGprIsReadByItsOwnHeadings) {
    analyse({"ATF|1.0\n1|3\n\"Type=GenePix Results 1.4\"\nID|F635 Median|F532 Median\ng|400|100\n",
             "ATF|1.0\n1|4\n\"Type=GenePix Results 3\"\nF555 Mean|F647 Median|F647 Mean|ID\n800|1|200|g\n"});
    EXPECT_EQ(ratioOf(0), 2);
}

TEST_F(Awkward, AGalIsKnownByItsContent) {
    analyse({"Row|Column|G|R\n1|1|1|2\n"},
            {"--gal", write("layout.txt", "Block|Row|Column|ID|Name\n1|1|1|g|actin\n")});
    EXPECT_EQ(genes.at(0).at("name"), "actin");
}

std::string sheetOf(const Path& workbook) {
    return unpack(workbook / "xl/worksheets/sheet1.xml");
}

TEST_F(Awkward, OddNamesAndIdsReachExcelUnchanged) {
    analyse({"ID|Name|G|R\n007|5'-nucleotidase|1|2\n2310009E13|5\" clone|1|3\nSEPT2|a#1|1|4\n"},
            {"--normalise", "none", "--export", "xlsx"});
    const std::string sheet = sheetOf(folder / "out/genes.xlsx");
    for (const std::string text : {"007", "2310009E13", "SEPT2", "5'-nucleotidase", "5\" clone", "a#1"})
        EXPECT_THAT(sheet, HasSubstr("t=\"inlineStr\"><is><t>" + text + "</t>"));
    EXPECT_THAT(sheet, HasSubstr("<c r=\"H4\"><v>2</v>")); // The ratio is a number.
    EXPECT_THAT(output("genes.tsv"), HasSubstr("\n007\t5'-nucleotidase\t"));
}

TEST_F(Awkward, NamesLikeFormulasStayText) {
    analyse({"Name|G|R\n=1+1|1|2\n@x|1|3\n+ve control|1|4\n<b>x</b>|1|5\n"}, {"--export", "xlsx"});
    for (std::size_t i = 0; const char* name : {"'=1+1", "'@x", "'+ve control", "<b>x</b>"})
        EXPECT_EQ(genes.at(i++).at("name"), name);
    EXPECT_THAT(sheetOf(folder / "out/genes.xlsx"),
                testing::AllOf(HasSubstr("<t>=1+1</t>"), HasSubstr("<t>&lt;b&gt;x&lt;/b&gt;</t>"),
                               testing::Not(HasSubstr("<f>"))));
}

TEST_F(Awkward, ASpaceAfterASampleMakesNoOtherSample) {
    write("1.txt", "G|R\n1|2\n");
    write("2.txt", "G|R\n3|6\n");
    analyseTargets("FileName|Cy3|Cy5\n1.txt|pre |post\n2.txt|pre|post\n");
    EXPECT_EQ(genes.at(0).at("contrast"), "post/pre");
}

TEST_F(Awkward, TwoClonesOfOneGeneGiveOneRankedLine) {
    analyse({"ID|Name|G|R\n1|ACT|100|150\n2|ACT|400|100\n3|TUB|100|100\ncontrol|spike|1|9\n4|=B|100|200\n"},
            {"--normalise", "none", "--fold", "99", "--export", "rnk"});
    EXPECT_EQ(output("genes.rnk"), "# log2(tumour/normal), scored by fold\n=B\t1\nTUB\t0\nACT\t-2\n");
}

} // namespace
} // namespace spotcheck::test
