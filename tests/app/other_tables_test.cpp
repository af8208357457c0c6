#include "core/base/statistics.h"
#include "core/base/text.h"
#include "core/formats/text/channel_mentions.h"
#include "core/formats/text/input_file.h"
#include "tests/app/small_experiment.h"
#include "tests/support/archives.h"

#include <sstream>

namespace spotcheck::test {
namespace {

using testing::HasSubstr;
using testing::Not;

class OtherTables : public SmallExperiment {
protected:
    /// Leaves the spots in `spots`, and gives what was said.
    std::string convert(const Path& table, Arguments options = {}) {
        options.insert(options.begin(), {"convert", table, "-o", folder / "spots.tsv"});
        const Outcome outcome = runSpotcheck(options);
        spots = outcome.status == 0 ? recordsOf(folder / "spots.tsv") : std::vector<Record>();
        return outcome.err;
    }
    std::string convertText(const std::string& text, Arguments options = {}) {
        return convert(write("table.txt", text), std::move(options));
    }
    [[nodiscard]] std::string all(const char* heading) const {
        std::string cells;
        for (const Record& spot : spots)
            cells.append(cells.empty() ? "" : " ").append(spot.at(heading));
        return cells;
    }
};

TEST(Dyes, AreFoundByWholeWords) {
    EXPECT_EQ(dyeMentionedIn("pregnancy_3_635"), Dye::Cy5);
    EXPECT_EQ(dyeMentionedIn("Fe_deficiency5_green"), Dye::Cy3);
    EXPECT_EQ(dyeMentionedIn("liverCy3"), Dye::Cy3);
    EXPECT_EQ(dyeMentionedIn("filtered"), std::nullopt);
    EXPECT_EQ(withoutChannel("a_cy3_filtered.tif"), withoutChannel("a_cy5_filtered.tif"));
}

TEST_F(OtherTables, OneKnownDyeDecidesAndNoneGetsANote) {
    const auto withFluors = [&](const std::string& first, const std::string& second) {
        return convertText("Channel|Image|Fluorophore\nCH1|a.tif|" + first + "\nCH2|b.tif|" + second +
                           "\nID|Ch1 Mean|Ch2 Mean\na|1|2\n");
    };
    for (const auto& [first, second] :
         {std::pair{"Alexa 647", "Alexa 546"}, {"Hy5", "Hy3"}, {"unknown", "Cy3"}, {"Cy5", "unknown"}}) {
        EXPECT_THAT(withFluors(first, second), Not(HasSubstr("does not say")));
        EXPECT_EQ(all("cy5_fg"), "1") << first;
    }
    EXPECT_THAT(withFluors("x", "y"), HasSubstr("does not say which channel is which dye"));
    EXPECT_EQ(all("cy3_fg"), "1");
}

TEST_F(OtherTables, GeoSamplesAndNumberedGprChannelsKeepTheirDyes) {
    convertText("^SAMPLE = GSM1\n!Sample_label_ch1 = Cy5\n!Sample_label_ch2 = "
                "Cy3\n!sample_table_begin\nID_REF|VALUE|CH1_MEAN|CH1_BKD_ Median|CH2_MEAN|CH2_BKD_ "
                "Median\ng1|1|400|40|200|20\n!sample_table_end\n");
    EXPECT_EQ(all("id") + all("cy5_fg") + all("cy5_bg") + all("cy3_bg"), "g14004020");
    convertText(
        "ATF|1.0\n\"Wavelengths=532|635|488\"\nBlock|Row|Column|ID|F1 Mean|F2 Mean|F3 Mean\n1|1|1|a|1|2|3\n");
    EXPECT_EQ(all("cy3_fg") + all("cy5_fg") + all("w488_fg"), "123");
}

TEST_F(OtherTables, QuantArraysIgnoredSpotsAreBadAtAnySize) {
    std::string measurements =
        "Begin Measurements\nNumber|Array Row|Array Column|Row|Column|Name|Ignore Filter\n";
    std::string data = "End Measurements\nBegin Data\nNumber|Array Row|Array Column|Row|Column|Name|ch1 "
                       "Intensity|ch2 Intensity\n";
    for (int i = 0; i < 12100; ++i) {
        const std::string place = Message("{0}|1|1|{1}|{2}|gene{0}|", i + 1, i / 110 + 1, i % 110 + 1).text();
        measurements += place + (i % 10 == 0 ? "0\n" : "1\n");
        data += place + "5|6\n";
    }
    convertText(measurements + data + "End Data\n");
    ASSERT_EQ(spots.size(), 12100U);
    EXPECT_EQ(std::ranges::count(spots, "bad", [](const Record& spot) { return spot.at("status"); }), 1210);
}

TEST_F(OtherTables, TigrFlagsAndMedians) {
    convertText("UID|MedA|MedB|R|C|FlagA|FlagB|SF\na|1|2|1|1|C|C|1\nb|1|2|1|2|X|C|1\nc|1|2|1|3|S|C|0.25\n");
    EXPECT_EQ(all("status"), "good bad good");
    EXPECT_EQ(all("cy3_saturated"), "0 0 0.75");
    EXPECT_EQ(all("cy5_saturated"), "0 0 0");
}

TEST_F(OtherTables, SpotTypesAreLimmasPatternsOnAnyColumn) {
    const std::string table = "Row|Column|ID|Description|G|R\n1|1|Calib12|a|1|2\n1|2|NC.1|b|1|2\n1|3|Ncf1|b|"
                              "1|2\n1|4|Ratio1|spike|1|2\n1|5|Ratio7|real|1|2\n";
    const Path types =
        write("types.txt", "SpotType|ID|Description|Color\nmouse|*|*|black\ncalib|Calib[0-9]+|*|"
                           "red\nnegative|NC*|*|red\nratio|Ratio.|spike|red\nblank|none|*|red\n");
    EXPECT_THAT(convertText(table, {"--spot-types", types}),
                HasSubstr("No probe matches the spot type with ID = none"));
    EXPECT_EQ(all("type"), "control negative gene control gene");
    convertText(table,
                {"--spot-types", write("types.txt", "SpotType|ID\nother|*\nzebrafish|[NR]*\nodd|Calib*\n")});
    EXPECT_EQ(all("type"), "control gene gene gene gene");
}

TEST_F(OtherTables, ControlsAreKnownInEveryGuise) {
    convertText("Row|Column|ID|Name|F635 Mean|F532 "
                "Mean\n1|1|EmptyWell||1|2\n1|2|17|EMPTY|1|2\n1|3|(+)E1A_r60_1||1|2\n1|4|18|none|1|2\n");
    EXPECT_EQ(all("type"), "blank blank control gene");
    convertText("Row|Column|G|R\n1|1|1|2\n1|2|1|2\n",
                {"--gal", write("a.gal", "Row|Column|ID|ControlType\n1|1|a|pos\n1|2|b|false\n")});
    EXPECT_EQ(all("type"), "control gene");
}

TEST_F(OtherTables, AgilentsPixelSizeReachesTheGpr) {
    const Path table =
        write("a.txt", "FEPARAMS|Scan_MicronsPerPixelX\nDATA|5\nFEATURES|Row|Col|ProbeName|PositionX|"
                       "PositionY|gMeanSignal|rMeanSignal\nDATA|1|1|a|100|200|1|2\n");
    ASSERT_EQ(runSpotcheck({"convert", table, "-o", folder / "a.gpr"}).status, 0);
    EXPECT_THAT(bytesOf(folder / "a.gpr"),
                testing::AllOf(HasSubstr("PixelSize=5"), HasSubstr("\t500\t1000\t")));
}

TEST_F(OtherTables, GivenColumnsReadAnyTableOrChooseTheMedian) {
    const std::string own = "My table\nProbe;Red;Red bg;Green;Green bg\na;1,5;1;6;2\n";
    EXPECT_THAT(convertText(own), HasSubstr("give --columns"));
    convertText(own, {"--columns", "id=Probe,cy5_fg=Red,cy5_bg=Red bg,cy3_fg=Green,cy3_bg=Green bg"});
    EXPECT_EQ(all("id") + all("cy5_net") + all("cy3_net"), "a0.54");
    EXPECT_THAT(convertText(own, {"--columns", "cy5_fg=Red,cy3_fg=Grn"}), HasSubstr("has no column Grn"));
    EXPECT_THAT(convertText(own, {"--columns", "red=Red"}), HasSubstr("is not a column"));
    const std::string known =
        "ID|Ch1 Mean|Ch1 Median|Ch1 B Median|Ch2 Mean|Ch2 Median|Ch2 B Median\na|10|11|1|20|22|2\n";
    convertText(known, {"--columns", "cy3_fg=Ch1 Median,cy5_fg=Ch2 Median"});
    EXPECT_EQ(all("cy3_net") + all("cy5_net"), "1020");
    convertText(known, {"--columns", "cy3_fg=Ch2 Median,cy5_fg=Ch1 Median"});
    EXPECT_EQ(all("cy3_net") + all("cy5_net"), "2010");
}

/// The sum of a column, split here and not by the code under test.
double sumOfColumn(const Path& file, char separator, std::size_t column, std::size_t width) {
    double sum = 0;
    std::istringstream lines(readText(file));
    for (std::string line; std::getline(lines, line);) {
        std::vector<std::string> cells;
        std::istringstream parts(line);
        for (std::string cell; std::getline(parts, cell, separator);)
            cells.push_back(cell);
        if (cells.size() >= width && parseNumber(trimmed(cells[3])))
            sum += std::strtod(cells[column].c_str(), nullptr);
    }
    return sum;
}

TEST_F(OtherTables, RealOnesAgreeWithAPlainSplit) {
    SKIP_WITHOUT_SHARED_DATA();
    struct Case {
        const char* file;
        char separator;
        std::size_t column, width, spots;
        const char* heading;
    };
    for (const Case& own : {Case{"scans/lysate/4EBP1.txt", '\t', 5, 10, 1152, "ch1_net"},
                            Case{"scans/rppa/B-Raf.txt", '\t', 8, 14, 5808, "ch1_net"},
                            Case{"formats/arraycam/100.csv.gz", ',', 13, 19, 4896, "ch1_net"},
                            Case{"formats/geo/sample.soft.txt", '\t', 3, 20, 20, "cy5_fg"}}) {
        EXPECT_EQ(convert(shared(own.file)).find("spotcheck:"), std::string::npos) << own.file;
        EXPECT_EQ(spots.size(), own.spots);
        double sum = 0;
        for (const Record& spot : spots)
            sum += std::strtod(spot.at(own.heading).c_str(), nullptr);
        EXPECT_NEAR(sum / sumOfColumn(shared(own.file), own.separator, own.column, own.width), 1, 1e-5)
            << own.file;
    }
}

TEST_F(OtherTables, CalibGivesItsSpikesAsWellAsLimmaDoes) {
    SKIP_WITHOUT_SHARED_DATA();
    constexpr double limmasError = 1.062; // RMS, after subtraction and loess; with normexp it is 1.031.
    const Path calib = shared("experiments/calib");
    ASSERT_EQ(
        runSpotcheck(
            {"analyse", calib / "targets.txt", "-o", folder / "out", "--columns",
             "id=SPOT_LABEL,cy5_fg=CH1_NBC_INT,cy5_bg=CH1_SPOT_BKGD,cy3_fg=CH2_NBC_INT,cy3_bg=CH2_SPOT_BKGD"})
            .status,
        0);
    std::map<std::string, double> ofClone, ofSpot;
    for (const Record& spike : recordsOf(calib / "conc.txt"))
        if (spike.at("SOURCE_CLONE_ID").starts_with("rYIR"))
            ofClone[spike.at("SOURCE_CLONE_ID")] =
                std::log2(std::stod(spike.at("REDCONC")) / std::stod(spike.at("GREENCONC")));
    for (const Record& probe : recordsOf(folder.write("probes.txt", readText(calib / "annotation.txt.gz"))))
        if (ofClone.contains(probe.at("SOURCE_CLONE_ID")))
            ofSpot[probe.at("SPOT_LABEL")] = ofClone[probe.at("SOURCE_CLONE_ID")];
    Moments squares;
    for (const Record& spot : recordsOf(folder / "out/spots.tsv"))
        if (ofSpot.contains(spot.at("id")) && spot.at("M") != "NA")
            squares.add(square(std::stod(spot.at("M")) - ofSpot[spot.at("id")]));
    EXPECT_GT(squares.count, 380);
    EXPECT_LE(std::sqrt(squares.mean()), limmasError);
}

TEST_F(OtherTables, AnObsoleteTermCountsAsItsReplacement) {
    const Path obo = write("t.obo", "[Term]\nid: GO:0000002\nname: new\n\n[Term]\nid: "
                                    "GO:0000003\nis_obsolete: true\nreplaced_by: GO:0000002\n");
    const Path list = write("genes.tsv", "id|name|call\na|a|up\nb|b|up\nc|c|none\n");
    ASSERT_EQ(runSpotcheck({"enrich", list, "--obo", obo, "--annotations",
                            write("t.tab", "a|GO:0000002\nb|GO:0000003\n"), "-o", folder / "e.tsv"})
                  .status,
              0);
    spots = recordsOf(folder / "e.tsv");
    EXPECT_EQ(all("term") + ' ' + all("in_list"), "GO:0000002 2");
}

TEST_F(OtherTables, ALayoutThatCannotFitItsScanIsRefused) {
    const Outcome outcome =
        runSpotcheck({"measure", sourceFolder() / "tests/fuzz/scans/colour.png", "--gal",
                      write("a.gal", "Row|Column|ID\n1900000|1|a\n"), "-o", folder / "a.tsv"});
    EXPECT_THAT(outcome.err, HasSubstr("1900000 of them in a line, cannot lie on"));
}

TEST_F(OtherTables, SpellingsOfOneSampleAreOneAndASlipIsAskedAbout) {
    for (int i = 1; i <= 4; ++i)
        write(Message("{0}.txt", i).text().c_str(), Message("ID|G|R\na|10{0}|400\nb|200|20{0}\n", i).text());
    const Arguments options{"--normalise", "none", "--filter", "fold"};
    const auto run = [&](const char* usual, const char* odd) {
        return analyseTargets(
            Message("FileName|Cy3|Cy5\n1.txt|ref|{0}\n2.txt|ref|{1}\n3.txt|ref|{0}\n4.txt|ref|{0}\n", usual,
                    odd)
                .text(),
            options);
    };
    EXPECT_THAT(run("knock out", "knockout").err, HasSubstr("taken to be one"));
    EXPECT_EQ(genes.at(0).at("contrast"), "knock out/ref");
    run("M\xC3\xA4use", "Ma\xCC\x88use");
    EXPECT_EQ(genes.at(0).at("replicates"), "4");
    run("+/+", "-/-");
    EXPECT_THAT(genes.at(0).at("contrast"), HasSubstr("-/-"));
    EXPECT_THAT(run("mu", "mut").err, HasSubstr("mut is only in row 2"));
}

TEST_F(OtherTables, ASecondRunLeavesNoStaleResultAndKeepsModes) {
    namespace fs = std::filesystem;
    const std::vector<std::string> tables{"ID|G|R\na|100|400\nb|200|201\n", "ID|G|R\na|410|100\nb|200|202\n"};
    analyse(tables, {"--normalise", "none", "--export", "rnk,csv"});
    ASSERT_TRUE(exists(folder / "out/genes.rnk"));
    folder.write("out/cluster.txt", "mine");
    const auto shared =
        fs::perms::owner_read | fs::perms::owner_write | fs::perms::group_read | fs::perms::group_write;
    permissions(folder / "out/genes.tsv", shared);
    const fs::perms before = status(folder / "out/genes.tsv").permissions(); // Windows keeps fewer of them.
    analyse(tables);
    EXPECT_FALSE(exists(folder / "out/genes.rnk") || exists(folder / "out/genes.csv"));
    EXPECT_EQ(output("cluster.txt"), "mine");
    EXPECT_EQ(status(folder / "out/genes.tsv").permissions(), before);
}

/// Four slides of `tumour` against `normal`, in turn each way round. The gene `up` is four-fold in tumour.
class PublicExperiment : public OtherTables {
protected:
    static std::string tableOf(int slide) {
        const std::string up = slide % 2 == 1 ? "100\t400" : "400\t100";
        return Message("ID\tG\tR\nup\t{0}\nsame\t20{1}\t20{1}\n", up, slide).text();
    }
    Path rawTar() const {
        std::map<std::string, std::string> members{{"filelist.txt", "names"}};
        for (int slide = 1; slide <= 4; ++slide) // GSM1, GSM11 and so on.
            members["GSM" + std::string(slide, '1') + ".txt.gz"] =
                bytesOf(writeArchive(folder / "one.gz", {{"a", tableOf(slide)}}));
        return writeArchive(folder / "GSE1_RAW.tar", members);
    }
    Outcome analyseFiles(Arguments files) {
        files.insert(files.begin(), "analyse");
        files.insert(files.end(), {"--normalise", "none", "--filter", "fold", "-o", folder / "out"});
        Outcome outcome = runSpotcheck(files);
        genes = outcome.status == 0 ? recordsOf(folder / "out/genes.tsv") : std::vector<Record>();
        return outcome;
    }
    void expectTheResult() {
        ASSERT_EQ(genes.size(), 2U);
        EXPECT_EQ(genes[0].at("contrast") + genes[0].at("replicates"), "tumour/normal4");
        EXPECT_NEAR(ratioOf(0), 2, 1e-5);
    }
};

TEST_F(PublicExperiment, FromASeriesMatrixAndItsRawFiles) {
    const Path matrix =
        write("matrix.txt", "!Series_title|\"x\"\n!Sample_geo_accession|\"GSM1\"|\"GSM11\"|\"GSM111\"|"
                            "\"GSM1111\"\n!Sample_source_name_ch1|tumour|tumour|tumour|tumour\n!Sample_label_"
                            "ch1|Cy5|Cy3|Cy5|Cy3\n!Sample_source_name_ch2|normal|normal|normal|normal\n");
    EXPECT_THAT(analyseFiles({rawTar(), matrix}).err, HasSubstr("filelist.txt is not used"));
    expectTheResult();
    EXPECT_THAT(analyseFiles({rawTar()}).err, HasSubstr("nothing says which sample is in which dye"));
}

TEST_F(PublicExperiment, FromASoftFileAndItsRawFiles) {
    std::string soft = "^SERIES = GSE1\n";
    for (int slide = 1; slide <= 4; ++slide)
        soft += Message("^SAMPLE = GSM{0}\n!Sample_source_name_ch1 = liver\n!Sample_characteristics_ch1 = "
                        "state: {1}\n!Sample_label_ch1 = Cy3\n!Sample_source_name_ch2 = "
                        "liver\n!Sample_characteristics_ch2 = state: {2}\n!Sample_label_ch2 = Cy5\n",
                        std::string(slide, '1'), slide % 2 == 1 ? "normal" : "tumour",
                        slide % 2 == 1 ? "tumour" : "normal")
                    .text();
    analyseFiles({write("family.soft", soft), rawTar()});
    expectTheResult();
}

TEST_F(PublicExperiment, FromAnSdrfBesideItsFiles) {
    std::string sdrf = "Source Name|Term Source REF|Label|Term Source REF|Hybridization Name|Array Data "
                       "File|Factor Value [state]\n";
    for (int slide = 1; slide <= 4; ++slide) {
        folder.write(Message("s{0}.txt", slide).text(), tableOf(slide));
        for (const bool isTumour : {true, false})
            sdrf += Message("patient {0}{1}||{2}||h{0}|s{0}.txt|{1}\n", slide, isTumour ? "tumour" : "normal",
                            isTumour == (slide % 2 == 1) ? "Cy5" : "Cy3")
                        .text();
    }
    analyseFiles({write("e.sdrf.txt", sdrf)});
    expectTheResult();
}

TEST_F(PublicExperiment, AColumnThatOnlyFollowsTheDyeIsPassedOverWithANote) {
    std::string sdrf =
        "Source Name|Label|Hybridization Name|Array Data File|Factor Value [tube]|Factor Value [state]\n";
    for (int slide = 1; slide <= 4; ++slide) {
        folder.write(Message("s{0}.txt", slide).text(), tableOf(slide));
        for (const bool isTumour : {true, false})
            sdrf += Message("patient {0}{1}|{2}|h{0}|s{0}.txt|for {2}|{1}\n", slide,
                            isTumour ? "tumour" : "normal", isTumour == (slide % 2 == 1) ? "Cy5" : "Cy3")
                        .text();
    }
    const Outcome outcome = runSpotcheck({"analyse", write("e.sdrf.txt", sdrf), "-o", folder / "out"});
    EXPECT_THAT(outcome.err, testing::AllOf(HasSubstr("tube is not used"), HasSubstr("log2(tumour/normal)")));
}

TEST_F(PublicExperiment, APairingOfFilesIsNeverGuessed) {
    for (const int slide : {1, 2})
        folder.write(Message("s{0}.txt", slide).text(), tableOf(slide));
    const auto refusalOf = [&](const char* rows) {
        const std::string headings = "Source Name|Label|Hybridization Name|Array Data File\n";
        return runSpotcheck({"analyse", write("e.sdrf.txt", headings + rows), "-o", folder / "out"}).err;
    };
    EXPECT_THAT(refusalOf("a|Cy3|h1|s1.txt\nb|Cy5|h1|s2.txt\n"), HasSubstr("from s1.txt or from s2.txt"));
    EXPECT_THAT(refusalOf("a|Cy3|h1|s1.txt\nb|Cy5|h1|s1.txt\nb|Cy3|h2|s1.txt\na|Cy5|h2|s1.txt\n"),
                HasSubstr("both h1 and h2"));
}

TEST_F(PublicExperiment, ASeriesMatrixAloneIsTheMatrixThatItIs) {
    SKIP_WITHOUT_SHARED_DATA();
    const Outcome outcome =
        runSpotcheck({"analyse", shared("formats/geo/GSE1_series_matrix.txt.gz"), "-o", folder / "out"});
    ASSERT_EQ(outcome.status, 0) << outcome.err;
    const std::vector<Record> matrix = recordsOf(folder / "out/matrix.tsv");
    ASSERT_EQ(matrix.size(), 8192U);
    EXPECT_EQ(matrix[0].size(), 40U);
    EXPECT_NEAR(std::stod(matrix[0].at("GSM11")), -0.2284133, 1e-6);
    EXPECT_NEAR(std::stod(matrix[1].at("GSM13")), -0.3381873, 1e-6);
}

} // namespace
} // namespace spotcheck::test
