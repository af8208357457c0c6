#include "core/formats/tables/spot_reader.h"
#include "core/formats/tables/spot_writer.h"
#include "core/quality/model_file.h"
#include "tests/support/files.h"

#include <gmock/gmock.h>

#include <regex>

namespace spotcheck::test {
namespace {

using testing::HasSubstr;

class Commands : public testing::Test {
protected:
    TempFolder folder;

    void SetUp() override {
        ASSERT_EQ(runSpotcheck({"simulate", "--spots", "2500", "--seed", "5", "-o", folder.path()}).status,
                  0);
    }

    Outcome measure(const Arguments& more) const {
        Arguments words{"measure",
                        "--cy3",
                        folder / "slide1_cy3.tif",
                        "--cy5",
                        folder / "slide1_cy5.tif",
                        "--gal",
                        folder / "layout.gal"};
        words.insert(words.end(), more.begin(), more.end());
        return runSpotcheck(words);
    }

    Outcome analyse(const Path& output, const Arguments& more = {}) const {
        Arguments words{"analyse", folder / "targets.txt", "--gal", folder / "layout.gal",
                        "-o",      folder / output};
        words.insert(words.end(), more.begin(), more.end());
        return runSpotcheck(words);
    }
};

TEST_F(Commands, AnalyseFindsWhatSimulatePlanted) {
    ASSERT_EQ(analyse("out").status, 0);
    std::map<std::string, std::string> truth;
    for (const Record& gene : recordsOf(folder / "truth-genes.tsv"))
        truth[gene.at("id")] = gene.at("call");
    const std::vector<Record> list = recordsOf(folder / "out/gene-list.tsv");
    EXPECT_GE(list.size(), 58U); // Of 63.
    for (const Record& gene : list) {
        EXPECT_EQ(gene.at("call"), truth.at(gene.at("id")));
        EXPECT_EQ(gene.at("contrast"), "treated/control");
    }
    EXPECT_GT(std::stod(list.front().at("score")), std::stod(list.back().at("score")));
    EXPECT_EQ(recordsOf(folder / "out/genes.tsv").size(), 1250U);
    EXPECT_EQ(recordsOf(folder / "out/spots.tsv").back().at("slide"), "2");
    EXPECT_THAT(bytesOf(folder / "out/summary.json"),
                testing::AllOf(HasSubstr(R"("filter": "fs-mean")"), HasSubstr("slide2_cy5.tif"),
                               HasSubstr("sha256")));
}

TEST_F(Commands, OneThreadAndManyGiveTheSameFiles) {
    ASSERT_EQ(analyse("one", {"--threads", "1"}).status, 0);
    ASSERT_EQ(analyse("many").status, 0);
    for (const char* file : {"genes.tsv", "spots.tsv", "summary.json"})
        EXPECT_TRUE(bytesOf(folder / "one" / file) == bytesOf(folder / "many" / file)) << file;
}

TEST_F(Commands, ExchangingTheSamplesNegatesEveryRatio) {
    analyse("one");
    analyse("other", {"--contrast", "control/treated"});
    const auto one = recordsOf(folder / "one/gene-list.tsv"),
               other = recordsOf(folder / "other/gene-list.tsv");
    ASSERT_EQ(one.size(), other.size());
    for (std::size_t i = 0; i < one.size(); ++i)
        EXPECT_EQ(std::stod(one[i].at("log2_ratio")), -std::stod(other[i].at("log2_ratio")));
}

TEST_F(Commands, MeasuredTablesAnalyseAsTheirScansDo) {
    for (const std::string slide : {"slide1", "slide2"})
        runSpotcheck({"measure", "--cy3", folder / (slide + "_cy3.tif"), "--cy5",
                      folder / (slide + "_cy5.tif"), "--gal", folder / "layout.gal", "-o",
                      folder / (slide + ".csv")});
    folder.write("tables.txt",
                 "FileName\tCy3\tCy5\nslide1.csv\tcontrol\ttreated\nslide2.csv\ttreated\tcontrol\n");
    analyse("scans");
    ASSERT_EQ(runSpotcheck({"analyze", folder / "tables.txt", "--normalize", "printtip-loess", "-o",
                            folder / "tables"})
                  .status,
              0);
    EXPECT_TRUE(bytesOf(folder / "tables/genes.tsv") == bytesOf(folder / "scans/genes.tsv"));
}

TEST_F(Commands, MeasureWritesThePromisedColumnsAndConvertKeepsThem) {
    const std::string spots = measure({"-o", "-"}).out;
    EXPECT_THAT(
        spots,
        testing::StartsWith(
            "block\trow\tcolumn\tid\tname\ttype\tx\ty\tdiameter\tcy3_fg\tcy3_bg\tcy5_fg\tcy5_bg\tcy3_"
            "saturated\t"
            "cy5_saturated\tstatus\tp_good\treason\tlabel\texpert\tcy3_intensity\tcy3_size\tcy3_roundness\t"
            "cy3_alignment\tcy3_background\tcy3_noise\tcy3_bleeding\tcy5_intensity"));
    EXPECT_TRUE(runSpotcheck({"convert", folder.write("spots.tsv", spots), "-o", "-"}).out == spots);
}

TEST_F(Commands, EvaluateComparesEveryClassifierOnTheLabels) {
    measure({"-o", folder / "spots.tsv"});
    SpotTable table = readSpotTable(folder / "spots.tsv");
    for (std::size_t i = 0; table.labels.size() < 60; ++i)
        if (const bool bad = table.verdicts.at(i).status == Status::Bad;
            bad == (table.labels.size() % 3 == 0))
            table.labels[i] = {bad ? Grade::Bad : Grade::Good};
    const Path labelled = folder.write("labelled.tsv", spotTableText(table));
    ASSERT_EQ(
        runSpotcheck({"evaluate", labelled, "--roc", folder / "roc.tsv", "-o", folder / "all.tsv"}).status,
        0);
    const std::vector<Record> rows = recordsOf(folder / "all.tsv");
    ASSERT_GE(rows.size(), 8U);
    for (const Record& row : rows) {
        EXPECT_EQ(std::stoi(row.at("bad_caught")) + std::stoi(row.at("bad_missed")), 20);
        EXPECT_EQ(row.at("folds"), "60");
    }
    EXPECT_GT(std::stod(rows[0].at("auc")), 0.98);
    EXPECT_GT(recordsOf(folder / "roc.tsv").size(), 2 * rows.size());
    ASSERT_EQ(runSpotcheck({"train", labelled, "--classifier", "tree", "-o", folder / "tree.json"}).status,
              0);
    EXPECT_EQ(measure({"--model", folder / "tree.json", "-o", folder / "after.tsv"}).status, 0);
}

TEST_F(Commands, TrainedLabelsChangeWhatMeasureCalls) {
    const std::string spots = measure({"-o", "-"}).out;
    EXPECT_THAT(runSpotcheck({"train", folder.write("plain.tsv", spots), "-o", folder / "model.json"}).err,
                HasSubstr("plain.tsv: no spot has both"));
    const Path lenient = folder.write(
        "lenient.tsv", std::regex_replace(spots, std::regex("(\tbad\t[^\t]*\t[^\t]*)\tNA"), "$1\tgood"));
    ASSERT_EQ(runSpotcheck({"train", lenient, "-o", folder / "model.json"}).status, 0);
    const auto badIn = [](const Path& file) {
        return std::ranges::count_if(recordsOf(file),
                                     [](const Record& spot) { return spot.at("status") == "bad"; });
    };
    EXPECT_EQ(readModel(folder / "model.json").labelCount, badIn(lenient));
    measure({"--model", folder / "model.json", "-o", folder / "after.tsv"});
    EXPECT_LT(badIn(folder / "after.tsv"), badIn(lenient) * 3 / 4);
}

TEST_F(Commands, BadInputGivesStatusOneAndNoOutput) {
    const auto expectFailure = [&](const Outcome& outcome, const std::string& cause) {
        EXPECT_EQ(outcome.status, 1);
        EXPECT_THAT(outcome.err, HasSubstr(cause));
        EXPECT_FALSE(exists(folder / "out"));
    };
    expectFailure(analyse("out", {"--contrast", "x/y"}), "targets.txt: the contrast x/y");
    expectFailure(measure({"-o", folder / "out/spots.docx"}), "use .tsv, .csv");
    expectFailure(measure({"--model", folder / "targets.txt", "-o", folder / "out/s.tsv"}),
                  "targets.txt: is not a Spotcheck model");
    expectFailure(runSpotcheck({"convert", folder / "layout.gal", "-o", folder / "out/s.tsv"}),
                  "layout.gal: is not a table of spots");
    folder.write("slide2_cy5.tif", bytesOf(folder / "slide2_cy5.tif").substr(0, 5000));
    expectFailure(analyse("out"), "slide2_cy5.tif: the TIFF is cut short");
    std::filesystem::remove(folder / "slide2_cy5.tif");
    expectFailure(analyse("out"), "slide2_cy5.tif: cannot be read: No such file");
}

TEST(Usage, MistakesGiveStatusTwo) {
    for (const Arguments& words : std::vector<Arguments>{{"measure", "-o", "x"},
                                                         {"analyse", "t.txt"},
                                                         {"analyse", "t", "-o", "x", "--filter", "magic"},
                                                         {"analyse", "t", "-o", "x", "-n", "nan"},
                                                         {"measure", "s.tif", "--layout", "4x4", "-o", "x"},
                                                         {"mesure"},
                                                         {"train", "-o", "x"},
                                                         {"--wrong"}})
        EXPECT_EQ(runSpotcheck(words).status, 2) << words.back();
    for (const char* command : {"measure", "convert", "analyse", "train", "evaluate", "simulate"})
        EXPECT_THAT(runSpotcheck({command, "--help"}).out, HasSubstr("--threads"));
}

TEST(Usage, TheWindowSaysWhenThereIsNoDisplay) {
    if (onWindows)
        GTEST_SKIP() << "Windows always has a display";
    EXPECT_THAT(runSpotcheck({"--demo"}).err, HasSubstr("no display"));
}

TEST(Usage, SimulateLeavesALabsOwnFilesAlone) {
    const TempFolder folder;
    folder.write("targets.txt", "mine");
    EXPECT_EQ(runSpotcheck({"simulate", "--spots", "100", "-o", folder.path()}).status, 1);
    EXPECT_EQ(bytesOf(folder / "targets.txt"), "mine");
}

} // namespace
} // namespace spotcheck::test
