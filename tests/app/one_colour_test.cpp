#include "core/base/random.h"
#include "core/base/statistics.h"
#include "core/formats/text/input_file.h"
#include "tests/app/small_experiment.h"

#include <numeric>
#include <set>

namespace spotcheck::test {
namespace {

using testing::HasSubstr;

double numberIn(const Record& record, const std::string& heading) {
    return record.at(heading) == "NA" ? missing : std::stod(record.at(heading));
}

struct LimmaRecipe {
    const char *background, *offset, *ours, *limmas;
    double tolerance;
};

class Vaccine : public testing::TestWithParam<LimmaRecipe> {};

TEST_P(Vaccine, MatrixAndModeratedTEqualLimmas) {
    SKIP_WITHOUT_SHARED_DATA();
    const auto [background, offset, ours, limmas, tolerance] = GetParam();
    const TempFolder folder;
    const Path targets = shared("experiments/vaccine/targets.txt");
    if (runProgram("Rscript", {"-e", "library(limma)"}).status != 0)
        GTEST_SKIP() << "limma is not installed";
    const Outcome limma = runProgram("Rscript", {sourceFolder() / "tests/app/one_colour.R", targets,
                                                 background, offset, limmas, folder.path()});
    ASSERT_EQ(limma.status, 0) << limma.err;
    const Outcome run = runSpotcheck({"analyse", targets, "--background", background, "--offset", offset,
                                      "--between", ours, "--outliers", "keep", "--contrast", "Post/Pre",
                                      "--filter", "moderated-t", "--adjust", "none", "-o", folder.path()});
    ASSERT_EQ(run.status, 0) << run.err;

    const auto expected = recordsOf(folder / "limma.tsv"), matrix = recordsOf(folder / "matrix.tsv"),
               genes = recordsOf(folder / "genes.tsv");
    ASSERT_EQ(matrix.size(), expected.size());
    double worstValue = 0, worstT = 0;
    for (std::size_t row = 0; row < matrix.size(); ++row) {
        ASSERT_EQ(matrix[row].at("id"), expected[row].at("id"));
        for (const auto& [heading, cell] : matrix[row])
            if (heading.ends_with(".gz"))
                worstValue =
                    std::max(std::abs(std::stod(cell) - numberIn(expected[row], heading)), worstValue);
        worstT = std::max(std::abs(numberIn(genes[row], "score") - numberIn(expected[row], "t")), worstT);
    }
    std::cout << "worst value " << worstValue << ", worst t " << worstT << '\n';
    EXPECT_LT(worstValue, tolerance);
    EXPECT_LT(worstT, 100 * tolerance);
    EXPECT_EQ(genes[0].at("contrast"), "Post/Pre");
    EXPECT_THAT(run.err, HasSubstr("not adjusted for: ptid, treatment"));
}

// Cyclic loess has an offset because limma drops a spot from every array when its net signal is 0 on one.
// Normexp's three parameters come from a numerical search, here and in limma, so they agree less closely.
INSTANTIATE_TEST_SUITE_P(Recipes, Vaccine,
                         testing::Values(LimmaRecipe{"none", "0", "none", "none", 1e-6},
                                         LimmaRecipe{"subtract", "0", "quantile", "quantile", 1e-6},
                                         LimmaRecipe{"subtract", "16", "scale", "scale", 1e-6},
                                         LimmaRecipe{"subtract", "16", "cyclic-loess", "cyclicloess", 1e-6},
                                         LimmaRecipe{"normexp", "50", "quantile", "quantile", 1e-3}),
                         [](const auto& recipe) {
                             return std::string(recipe.param.background) + "_" + recipe.param.limmas;
                         });

/// The net signals of a GPR's spots that are not flagged bad, by block and ID, read here without our parser.
std::map<std::pair<std::string, std::string>, std::vector<double>> netsIn(const Path& gpr,
                                                                          const std::string& laser) {
    std::string text = readText(gpr);
    std::erase_if(text, [](char letter) { return letter == '"' || letter == '\r'; });
    const TempFolder folder;
    std::map<std::pair<std::string, std::string>, std::vector<double>> nets;
    for (const Record& spot : recordsOf(folder.write("plain.tsv", text.substr(text.find("Block\t")))))
        if (spot.at("Flags") != "-100")
            nets[{"well " + spot.at("Block"), spot.at("ID")}].push_back(
                numberIn(spot, "F" + laser + " Mean") - numberIn(spot, "B" + laser + " Median"));
    return nets;
}

/// Puts a slide's wells into the groups a, b and so on, a letter for each, and leaves the results in the
/// folder. Wells 11 to 16 are nearly empty.
Outcome compareWells(const TempFolder& folder, std::span<const int> wells, std::string_view groups) {
    const Path gpr = shared("experiments/autoantigen/Slide1_532.gpr.gz");
    std::string sheet = "FileName\tBlocks\tGroup\n";
    for (std::size_t i = 0; i < groups.size(); ++i)
        sheet += Message("{0}\t{1}\t{2}\n", gpr.string(), wells[i], std::string(1, groups[i])).text();
    Arguments arguments = groups.contains('c') ? Arguments{"--any", "Group"} : Arguments{"--contrast", "b/a"};
    arguments.insert(arguments.begin(), {"analyse", folder.write("sheet.txt", sheet), "-o", folder.path()});
    return runSpotcheck(arguments);
}

TEST(Autoantigen, RandomGroupsOfFullAndEmptyWellsSeldomDiffer) {
    SKIP_WITHOUT_SHARED_DATA();
    const TempFolder folder;
    std::vector<int> wells(16);
    std::ranges::iota(wells, 1);
    Random random(1);
    for (const char* groups : {"aaaaaaaabbbbbbbb", "aaabbbbbbbbb", "aaabbbcccc"}) {
        int runsWithCalls = 0;
        for (int run = 0; run < 40; ++run) {
            random.shuffle(wells);
            ASSERT_EQ(compareWells(folder, wells, groups).status, 0);
            runsWithCalls += recordsOf(folder / "gene-list.tsv").empty() ? 0 : 1;
        }
        EXPECT_LE(runsWithCalls, 6) << groups; // A rate of 5% gives more in one trial of 300.
    }
}

TEST(Autoantigen, WellsOfTheLargerGroupThatAreLikeTheSmallerAreNotDiscounted) {
    SKIP_WITHOUT_SHARED_DATA();
    const TempFolder folder;
    const std::array wells{1, 2, 8, 4, 5, 10, 11, 12, 13, 14, 15, 16};
    ASSERT_EQ(compareWells(folder, wells, "aaabbbbbbbbb").status, 0);
    EXPECT_EQ(recordsOf(folder / "gene-list.tsv").size(), 0U); // As in limma.
}

TEST(Autoantigen, AnEmptyWellAmongFullOnesCountsForLittle) {
    SKIP_WITHOUT_SHARED_DATA();
    const TempFolder folder;
    ASSERT_EQ(compareWells(folder, std::array{1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 12}, "abababababa").status, 0);
    EXPECT_LT(numberIn(recordsOf(folder / "slides.tsv").back(), "weight"), 0.1);
}

TEST(Autoantigen, WellsInNoGroupAreNotSaidToDifferFromIt) {
    SKIP_WITHOUT_SHARED_DATA();
    const TempFolder folder;
    const Path gpr = shared("experiments/autoantigen/Slide1_532.gpr.gz");
    const auto notesWithRestIn = [&](const char* group) {
        std::string sheet = "FileName\tBlocks\tGroup\n";
        for (int well = 1; well <= 16; ++well)
            sheet += Message("{0}\t{1}\t{2}\n", gpr.string(), well,
                             well > 6   ? group
                             : well > 3 ? "b"
                                        : "a")
                         .text();
        return runSpotcheck(
                   {"analyse", folder.write("sheet.txt", sheet), "--contrast", "b/a", "-o", folder.path()})
            .err;
    };
    const auto namesWellTen = HasSubstr("[10]. That points to a treatment or a batch");
    EXPECT_THAT(notesWithRestIn("c"), namesWellTen);
    EXPECT_THAT(notesWithRestIn(""), testing::Not(namesWellTen));
}

TEST(Autoantigen, SixteenArraysInTwoChannelsHaveTheMeansAndCvsOfTheirSpots) {
    SKIP_WITHOUT_SHARED_DATA();
    const TempFolder folder;
    std::string sheet = "FileName\tSample\tBlocks\n";
    std::map<std::string, decltype(netsIn({}, {}))> nets;
    for (const auto& [laser, channel] : {std::pair<std::string, std::string>{"532", "cy3"}, {"635", "cy5"}}) {
        const Path gpr = shared("experiments/autoantigen/Slide1_" + laser + ".gpr.gz");
        nets[channel] = netsIn(gpr, laser);
        for (int block = 1; block <= 16; ++block)
            sheet += Message("{0}\twell {1}\t{1}\n", gpr.string(), block).text();
    }
    const Outcome run = runSpotcheck({"analyse", folder.write("sheet.txt", sheet), "-o", folder / "out"});
    ASSERT_EQ(run.status, 0) << run.err;
    EXPECT_THAT(run.err, HasSubstr("not normalised")); // Six of the wells are nearly empty.

    const std::vector<Record> rows = recordsOf(folder / "out/replicates.tsv");
    ASSERT_EQ(rows.size(), 2U * 16 * 96);
    for (const Record& row : rows) {
        const std::vector<double>& own = nets[row.at("channel")][{row.at("sample"), row.at("id")}];
        ASSERT_EQ(std::stoul(row.at("n")), own.size());
        double average = 0, squares = 0;
        for (const double net : own)
            average += net / std::ssize(own);
        for (const double net : own)
            squares += square(net - average);
        // The table has the seven digits of a float.
        EXPECT_NEAR(numberIn(row, "mean"), average, 1e-6 * std::abs(average));
        if (const double cv = std::sqrt(squares / (own.size() - 1.0)) / average;
            own.size() > 1 && average > 0)
            EXPECT_NEAR(numberIn(row, "cv"), cv, 1e-6 * cv);
        else
            EXPECT_EQ(row.at("cv"), "NA");
    }
    const std::vector<Record> matrix = recordsOf(folder / "out/matrix.tsv");
    EXPECT_EQ(matrix.size(), 96U);
    EXPECT_EQ(matrix[0].size(), 2U + 32);
    EXPECT_GT(numberIn(matrix[0], "well 1_cy3") + numberIn(matrix[0], "well 16_cy5"), 0);
    EXPECT_EQ(recordsOf(folder / "out/slides.tsv").size(), 32U);
}

class SimulatedSera : public testing::TestWithParam<int> {
protected:
    void SetUp() override {
        ASSERT_EQ(runSpotcheck({"simulate", "--channels", std::to_string(GetParam()), "--seed", "41", "-o",
                                folder.path()})
                      .status,
                  0);
    }
    [[nodiscard]] Outcome run(const std::string& command, const std::string& output,
                              Arguments options = {}) const {
        options.insert(options.begin(), {command, folder / "targets.txt", "--gal", folder / "layout.gal",
                                         "-o", folder / output});
        return runSpotcheck(options);
    }

    TempFolder folder;
};

TEST_P(SimulatedSera, ThePlantedHitsAreFoundFromTheImagesInEachChannel) {
    const Outcome outcome = run("analyse", "out", {"--export", "cluster,rnk,geo,xlsx"});
    ASSERT_EQ(outcome.status, 0) << outcome.err;
    std::set<std::string> planted;
    for (const Record& gene : recordsOf(folder / "truth-genes.tsv"))
        if (gene.at("call") == "up")
            planted.insert(gene.at("channel") + gene.at("id"));
    ASSERT_EQ(planted.size(), 13U * GetParam());
    std::size_t found = 0, wrong = 0;
    for (const Record& gene : recordsOf(folder / "out/gene-list.tsv")) {
        EXPECT_EQ(gene.at("contrast"), "patient/healthy");
        ++(gene.at("call") == "up" && planted.contains(gene.at("channel") + gene.at("id")) ? found : wrong);
    }
    EXPECT_EQ(found, planted.size());
    EXPECT_LE(wrong, 2U * GetParam()); // An FDR of 0.05 lets in 0.7 a channel on average.
    EXPECT_TRUE(exists(folder / "out" / (GetParam() == 1 ? "cluster.txt" : "cluster-w488.txt")));

    ASSERT_EQ(run("report", "report.html").status, 0);
    EXPECT_THAT(bytesOf(folder / "report.html"),
                testing::AllOf(HasSubstr("positive controls"), HasSubstr("serum 32"),
                               HasSubstr(planted.rbegin()->substr(GetParam() == 1 ? 3 : 4))));
}

TEST(OneColour, ArraysWithNothingButNoiseAreNamedAndMakeNoCalls) {
    const TempFolder folder;
    std::string sheet = "FileName\tGroup\n";
    for (int array = 0; array < 8; ++array) {
        const bool isDead = array >= 6;
        Random random(array);
        std::string table = "Block\tRow\tColumn\tID\tF635 Mean\tB635 Median\n";
        for (int probe = 0; probe < 800; ++probe) {
            const double bound =
                isDead ? 0 : 2000 * std::exp2(Random(99, probe).normal(1.5) + random.normal(0.2));
            const double foreground = 100 + bound + random.normal(8);
            table += Message("1\t{0}\t{1}\tp{2}\t{3}\t100\n", probe / 40 + 1, probe % 40 + 1, probe,
                             std::lround(foreground))
                         .text();
        }
        sheet +=
            folder.write(Message("{0}.txt", array).text(), table).string() + (array < 4 ? "\ta\n" : "\tb\n");
    }
    const Outcome run = runSpotcheck(
        {"analyse", folder.write("sheet.txt", sheet), "--contrast", "b/a", "-o", folder / "out"});
    ASSERT_EQ(run.status, 0) << run.err;
    EXPECT_THAT(run.err, HasSubstr("6.txt is a poor slide"));
    EXPECT_THAT(run.err, HasSubstr("no signal on these: 6.txt, 7.txt."));
    EXPECT_EQ(recordsOf(folder / "out/gene-list.tsv").size(), 0U);
}

/// Sera on which 13 antigens differ between patients and the healthy.
class DemoSera : public testing::Test {
protected:
    void SetUp() override {
        ASSERT_EQ(runSpotcheck({"simulate", "--arrays", "16", "-o", folder.path()}).status, 0);
    }
    [[nodiscard]] std::size_t countHits(const Path& sheet, Arguments options) const {
        options.insert(options.begin(),
                       {"analyse", sheet, "--gal", folder / "layout.gal", "-o", folder / "out"});
        EXPECT_EQ(runSpotcheck(options).status, 0);
        return recordsOf(folder / "out/gene-list.tsv").size();
    }

    TempFolder folder;
};

TEST_F(DemoSera, AnOffsetMakesNoHitsOfBlankProbes) {
    const std::size_t hits = countHits(folder / "targets.txt", {"--offset", "50"});
    EXPECT_NEAR(hits, 13, 2); // An FDR of 0.05 lets in 0.7 on average.
}

TEST_F(DemoSera, AnOffsetIsNotScaledWithItsArray) {
    const auto countsWith = [&](const char* offset) {
        EXPECT_GT(countHits(folder / "targets.txt", {"--background", "normexp", "--offset", offset}), 0U);
        std::vector<double> counts;
        for (const Record& spot : recordsOf(folder / "out/spots.tsv"))
            if (spot.at("status") == "good")
                counts.push_back(std::exp2(numberIn(spot, "value")));
        return counts;
    };
    const std::vector<double> plain = countsWith("0"), raised = countsWith("50");
    ASSERT_EQ(plain.size(), raised.size());
    ASSERT_FALSE(plain.empty());
    for (std::size_t i = 0; i < plain.size(); ++i)
        ASSERT_NEAR(raised[i] - plain[i], 50, 0.01) << i; // The table has ten digits.
}

/// By chance these sites part the patients from the healthy fairly well. limma with array weights finds
/// nothing.
TEST_F(DemoSera, AFewAntigensDoNotWeighDownTheArraysThatDisagreeWithThem) {
    std::string sheet = "FileName,Blocks,Site\n";
    for (int array = 0; array < 12; ++array)
        sheet +=
            Message("slide1.tif,{0},{1}\n", array + 1, std::array{"north", "south", "west"}.at(array / 2 % 3))
                .text();
    EXPECT_EQ(countHits(folder.write("sites.csv", sheet), {"--contrast", "(north+south)/west"}), 0U);
}

TEST_P(SimulatedSera, DamageIsCaughtInAnyChannelAndLabelsTrainAModel) {
    Arguments measure{"measure", "--gal", folder / "layout.gal", "-o", folder / "spots.tsv"};
    for (const auto& entry : std::filesystem::directory_iterator(folder.path()))
        if (entry.path().filename().string().starts_with("slide1"))
            measure.push_back(entry.path());
    ASSERT_EQ(runSpotcheck(measure).status, 0);
    const auto spots = recordsOf(folder / "spots.tsv"), truth = recordsOf(folder / "truth-spots.tsv");
    EXPECT_EQ(spots[0].contains("ch1_fg"), GetParam() == 1);
    EXPECT_EQ(spots[0].contains("w594_snr"), GetParam() == 4);
    Moments caught, caughtOnBareGlass, lost;
    std::string labelled;
    for (const auto& [heading, cell] : spots[0])
        labelled += heading + '\t';
    labelled.back() = '\n';
    for (std::size_t i = 0; i < spots.size(); ++i) {
        const bool sound = truth[i].at("damage") == "none";
        const bool bound =
            std::ranges::any_of(std::array{"ch1", "cy3", "cy5", "w488", "w594"}, [&](const char* channel) {
                return truth[i].contains(channel) && numberIn(truth[i], channel) > 0;
            });
        const bool isMended = !sound && numberIn(spots[i], "dust") > 0;
        (sound   ? lost
         : bound ? caught
                 : caughtOnBareGlass)
            .add(spots[i].at("status") == "bad" || isMended ? 1 : 0);
        for (const auto& [heading, cell] : spots[i])
            labelled += (heading == "label" && i < 500 ? sound ? "good" : "bad" : cell) + '\t';
        labelled.back() = '\n';
    }
    std::cout << "caught " << caught.mean() << ", on bare glass " << caughtOnBareGlass.mean() << ", lost "
              << lost.mean() << '\n';
    EXPECT_GT(caught.mean(), 0.9);
    EXPECT_GT(caughtOnBareGlass.mean(), 0.5); // There a smear can pass for a spot.
    EXPECT_LT(lost.mean(), 0.02);
    const Outcome trained =
        runSpotcheck({"train", folder.write("labelled.tsv", labelled), "-o", folder / "model.json"});
    EXPECT_THAT(trained.err, HasSubstr("on 500 labels"));
}

INSTANTIATE_TEST_SUITE_P(Channels, SimulatedSera, testing::Values(1, 3, 4));

TEST(UnlikeChannels, AreNotMovedAWholePitchToMatchEachOther) {
    const TempFolder folder;
    ASSERT_EQ(runSpotcheck({"simulate", "--channels", "3", "--seed", "1", "-o", folder.path()}).status, 0);
    const Outcome outcome = runSpotcheck({"measure", folder / "slide1_cy3.tif", folder / "slide1_cy5.tif",
                                          folder / "slide1_w488.tif", "--gal", folder / "layout.gal", "-o",
                                          folder / "spots.tsv"});
    ASSERT_EQ(outcome.status, 0) << outcome.err;
    EXPECT_THAT(outcome.err, testing::Not(HasSubstr("brought into register")));
}

/// A slide of two arrays. In the second, x stands high above the buffer, and y does in one of its two spots.
class Intensities : public SmallExperiment {
protected:
    void SetUp() override {
        std::string table = "Block|Row|Column|ID|F635 Mean|B635 Median\n";
        const std::array ids{"buffer", "buffer", "buffer",   "buffer",   "x",       "x",
                             "y",      "y",      "positive", "positive", "positive"};
        const std::array<std::array<int, 11>, 2> nets{{{-10, 0, 0, 10, 20, 4, 0, 8, 1000, 1000, 1000},
                                                       {-10, 0, 0, 10, 900, 700, 5, 5000, 4000, 4000, 4000}}};
        for (int block = 0; block < 2; ++block)
            for (std::size_t i = 0; i < ids.size(); ++i)
                table +=
                    Message("{0}|1|{1}|{2}|{3}|100\n", block + 1, i + 1, ids[i], 100 + nets[block][i]).text();
        write("s.gpr", table);
    }
    Outcome run(const std::string& sheet, Arguments options = {}) {
        options.insert(options.begin(), {"analyse", write("targets.txt", sheet), "-o", folder / "out"});
        return runSpotcheck(options);
    }

    const std::string twoWells = "FileName|Sample|Blocks\ns.gpr|a|1\ns.gpr|=b|2\n";
};

TEST_F(Intensities, AboveControlsCallsAProbeOnTheArrayWhereMostOfItsSpotsStandHigh) {
    ASSERT_EQ(run(twoWells, {"--filter", "above-controls"}).status, 0);
    const std::vector<Record> hits = recordsOf(folder / "out/gene-list.tsv");
    ASSERT_EQ(hits.size(), 1U);
    EXPECT_EQ(hits[0].at("id") + hits[0].at("sample") + hits[0].at("block") + hits[0].at("channel"),
              "x'=b2cy5");
    EXPECT_NEAR(numberIn(hits[0], "score"), 700 / std::sqrt(200.0 / 3), 1e-4);
}

TEST_F(Intensities, WithFewSignalsTheDefaultScalesByTheControlsAndKeepsEveryValue) {
    const Outcome outcome = run(twoWells);
    EXPECT_THAT(outcome.err, HasSubstr("scaled by their positive controls"));
    const std::vector<Record> matrix = recordsOf(folder / "out/matrix.tsv");
    ASSERT_EQ(matrix.at(3).at("id"), "positive");
    for (const char* sample : {"a", "'=b"}) {
        EXPECT_NEAR(numberIn(matrix[3], sample), std::log2(2000.0), 1e-3); // The bend is far below.
        EXPECT_TRUE(std::isfinite(numberIn(matrix[0], sample)));
    }
}

TEST_F(Intensities, WithNothingToCompareTheTablesAreWrittenAndAnEarlierListGoes) {
    ASSERT_EQ(run(twoWells, {"--filter", "above-controls"}).status, 0);
    const Outcome outcome = run(twoWells);
    EXPECT_EQ(outcome.status, 0);
    EXPECT_THAT(outcome.err, HasSubstr("nothing is compared"));
    for (const char* name : {"spots.tsv", "slides.tsv", "matrix.tsv", "replicates.tsv"})
        EXPECT_FALSE(recordsOf(folder / "out" / name).empty()) << name;
    EXPECT_FALSE(exists(folder / "out/gene-list.tsv"));
    EXPECT_TRUE(recordsOf(folder / "out/spots.tsv")[0].contains("value"));
}

TEST_F(Intensities, RepeatsThatTheSheetDoesNotSplitArePointedOut) {
    EXPECT_THAT(run("FileName\ns.gpr\n").err, HasSubstr("repeats 2 times"));
    EXPECT_EQ(recordsOf(folder / "out/replicates.tsv").at(1).at("n"), "4");
}

TEST_F(Intensities, ABadSheetIsRefusedWithItsFileLineAndCause) {
    for (const auto& [sheet, message] : std::map<std::string, std::string>{
             {"FileName|Blocks\ns.gpr|1-2\ns.gpr|2\n",
              "targets.txt: line 3: s.gpr: block 2 is on line 2 too"},
             {"FileName|Sample\ns.gpr|a\n\ns.gpr|b\n", "targets.txt: line 4: s.gpr: it is on line 2 too"},
             {"FileName|Blocks\ns.gpr|1\ns.gpr|\n", "line 3: s.gpr: it is on line 2 too, and an empty cell"},
             {"FileName|Blocks\ns.gpr|1\ns.gpr|3\n", "targets.txt: line 3: s.gpr: has 2 blocks"},
             {"FileName|Channel\ns.gpr|532\n",
              "targets.txt: line 2: s.gpr: has no channel cy3, but only cy5"},
             {"FileName|Channel\ns.gpr|IgG\n", "targets.txt: line 2: \"IgG\" under Channel is not a channel"},
             {"FileName|Cy3|Cy5\ns.gpr|a|b\n", "targets.txt: line 2: s.gpr: has no Cy3 values"},
             {"FileName|Cy5\ns.gpr|a\n", "targets.txt: has the heading Cy5 but not Cy3"}}) {
        const Outcome outcome = run(sheet);
        EXPECT_EQ(outcome.status, 1);
        EXPECT_THAT(outcome.err, HasSubstr(message));
        EXPECT_FALSE(exists(folder / "out"));
    }
}

TEST(SlipsInASheet, ArePointedOut) {
    const TempFolder folder;
    ASSERT_EQ(runSpotcheck({"simulate", "--arrays", "8", "--spots", "800", "-o", folder.path()}).status, 0);
    const Path sheet = folder.write("sheet.csv", "FileName,Blocks,Sample,Group\n"
                                                 "slide1.tif,1.0,a,ill\n"
                                                 "slide1.tif,2.0,b,ill.\n"
                                                 "slide1.tif,3-4,c,well\n"
                                                 "slide1.tif,5.0,A,well\n");
    const auto analyse = [&](const char* option, const char* value) {
        return runSpotcheck(
            {"analyse", sheet, "--gal", folder / "layout.gal", option, value, "-o", folder / "out"});
    };
    EXPECT_THAT(analyse("--contrast", "ill/well").err,
                testing::AllOf(HasSubstr("on neither side of the contrast: ill.\n"),
                               HasSubstr("not as pairs: A\n"),
                               HasSubstr("has 2 blocks, more than the other")));
    ASSERT_EQ(analyse("--filter", "above-controls").status, 0);
    std::set<std::string> samples;
    for (const Record& gene : recordsOf(folder / "out/genes.tsv"))
        samples.insert(gene.at("sample"));
    EXPECT_THAT(samples, testing::UnorderedElementsAre("a", "b", "c", "A_2"));
}

TEST_F(Intensities, AContrastThatFitsTwoColumnsMustNameOne) {
    const std::string sheet = "FileName|Blocks|smoker|treated\ns.gpr|1|yes|no\ns.gpr|2|no|yes\n";
    EXPECT_THAT(run(sheet, {"--contrast", "yes/no"}).err, HasSubstr("give it as smoker=yes"));
    ASSERT_EQ(
        run(sheet, {"--contrast", "treated=yes/no", "--background", "subtract", "--between", "none"}).status,
        0);
    EXPECT_NEAR(numberIn(recordsOf(folder / "out/genes.tsv").at(3), "log2_ratio"), 2, 1e-6);
    EXPECT_THAT(run(sheet, {"--contrast", "treated=yes/no", "--filter", "fs"}).err,
                HasSubstr("fs needs ratios of two dyes"));
}

TEST_F(Intensities, AllChannelsOfAGprAreKeptAndCanBeWrittenBack) {
    write("four.gpr", "Block|Row|Column|ID|F635 Mean|F594 Mean|F532 Mean|F488 "
                      "Mean\n1|1|1|x|635|594|532|488\n1|1|2|y|6|5|4|3\n");
    ASSERT_EQ(runSpotcheck({"convert", folder / "four.gpr", "-o", folder / "again.gpr"}).status, 0);
    ASSERT_EQ(runSpotcheck({"convert", folder / "again.gpr", "-o", folder / "spots.tsv"}).status, 0);
    ASSERT_EQ(run("FileName\nspots.tsv\n", {"--background", "none"}).status, 0);
    const Record x = recordsOf(folder / "out/matrix.tsv").at(0);
    for (const auto& [channel, counts] : {std::pair{"cy5", 635}, {"w594", 594}, {"cy3", 532}, {"w488", 488}})
        EXPECT_NEAR(numberIn(x, std::string("spots.tsv_") + channel), std::log2(counts), 1e-8);
}

TEST_F(SmallExperiment, ASpotWithNeitherDyeHasNoRatioAndLeavesItsGeneToTheOtherSlides) {
    const std::string others = "b|500|100|500|100\nc|95|100|600|100\nd|700|100|97|100\n";
    analyse({"ID|G|Gb|R|Rb\na|90|100|96|100\n" + others, "ID|G|Gb|R|Rb\na|900|100|300|100\n" + others,
             "ID|G|Gb|R|Rb\na|300|100|901|100\n" + others},
            {"--normalise", "none", "--filter", "fold"});
    EXPECT_EQ(spots.at(0).at("M") + spots[0].at("weight"), "NA0");
    EXPECT_EQ(genes.at(0).at("replicates"), "2");
    EXPECT_NEAR(ratioOf(0), 2, 0.01);
}

} // namespace
} // namespace spotcheck::test
