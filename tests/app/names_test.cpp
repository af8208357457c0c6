#include "core/simulate/simulation_files.h"
#include "tests/app/small_experiment.h"

namespace spotcheck::test {
namespace {

using testing::HasSubstr;

std::vector<std::string> columnOf(const Path& table, const char* heading) {
    std::vector<std::string> cells;
    for (const Record& row : recordsOf(table))
        cells.push_back(row.at(heading));
    return cells;
}

/// A simulated dye swap on disk, with the layout 2x2:12x12.
class NamedPair : public SmallExperiment {
protected:
    Outcome measure(const char* cy3, const char* cy5, const char* output, Arguments options = {}) {
        options.insert(options.begin(), {"measure", "--cy3", folder / cy3, "--cy5", folder / cy5, "--gal",
                                         files.gal, "-o", folder / output});
        return runSpotcheck(options);
    }

    Outcome convert(const char* table, const char* output, Arguments options = {}) {
        options.insert(options.begin(), {"convert", folder / table, "-o", folder / output});
        return runSpotcheck(options);
    }

    void SetUp() override {
        ASSERT_EQ(measure("slide1_cy3.tif", "slide1_cy5.tif", "1.tsv").status, 0);
        ASSERT_EQ(measure("slide2_cy3.tif", "slide2_cy5.tif", "2.tsv").status, 0);
    }

    SimulatedExperiment experiment = simulateExperiment({.spots = 576});
    SimulationFiles files = writeSimulation(experiment, folder.path());
    std::string tables = "FileName|Cy3|Cy5\n1.tsv|control|treated\n2.tsv|treated|control\n";
};

TEST_F(NamedPair, ATableOfAMirroredOrTurnedScanIsPutRight) {
    const std::vector<std::string> right = columnOf(folder / "1.tsv", "cy3_fg");
    for (const auto& [option, value] :
         {std::pair{"--flip", "horizontal"}, {"--flip", "vertical"}, {"--rotate", "180"}}) {
        convert("1.tsv", "wrong.tsv", {option, value, "--names", "trust"});
        EXPECT_NE(columnOf(folder / "wrong.tsv", "cy3_fg"), right);
        EXPECT_EQ(columnOf(folder / "wrong.tsv", "id"), columnOf(folder / "1.tsv", "id"));

        EXPECT_THAT(convert("wrong.tsv", "found.tsv").err, HasSubstr(std::string(option) + ' ' + value));
        EXPECT_EQ(columnOf(folder / "found.tsv", "cy3_fg"), right) << value;
        EXPECT_THAT(convert("wrong.tsv", "told.tsv", {option, value}).err, testing::Not(HasSubstr("note")));
        EXPECT_EQ(columnOf(folder / "told.tsv", "cy3_fg"), right) << value;
    }
}

TEST_F(NamedPair, ADoubtfulBlockStaysOutOfTheGenesUntilItIsAccepted) {
    const auto countForGrid = [&] {
        return std::ranges::count(columnOf(folder / "out/spots.tsv", "reason"), "grid");
    };
    analyseTargets(tables, {});
    EXPECT_EQ(countForGrid(), 0);
    EXPECT_THAT(columnOf(folder / "out/slides.tsv", "names"), testing::Each("confirmed"));
    const std::string whenSure = output("genes.tsv");

    std::string text = bytesOf(folder / "1.tsv");
    folder.write("1.tsv", text.replace(text.find("\tsure"), 5, "\tdoubtful"));
    EXPECT_THAT(analyseTargets(tables, {"--names", "trust"}).err, HasSubstr("--doubtful use"));
    EXPECT_GT(countForGrid(), 120);
    for (const Record& spot : spots) {
        const bool isDoubtful = spot.at("slide") == "1" && spot.at("block") == "1";
        EXPECT_EQ(spot.at("grid"), isDoubtful ? "doubtful" : "sure");
        EXPECT_TRUE(!isDoubtful || std::stod(spot.at("weight")) == 0);
    }

    analyseTargets(tables, {"--names", "trust", "--doubtful", "use"});
    EXPECT_EQ(output("genes.tsv"), whenSure);
    analyseTargets(tables, {}); // Its sister vouches for it.
    EXPECT_EQ(output("genes.tsv"), whenSure);
}

TEST_F(NamedPair, ChannelsOfDifferentSlidesAreRefused) {
    const Outcome outcome = measure("slide1_cy3.tif", "slide2_cy5.tif", "mixed.tsv");
    EXPECT_EQ(outcome.status, 1);
    EXPECT_THAT(outcome.err, testing::AllOf(HasSubstr("slide1_cy3.tif"), HasSubstr("not of the same slide")));
    EXPECT_FALSE(std::filesystem::exists(folder / "mixed.tsv"));
}

TEST_F(NamedPair, OneCy5FileInTwoRowsIsRefused) {
    const Outcome outcome = analyseTargets("FileNameCy3|FileNameCy5|Cy3|Cy5\n"
                                           "slide1_cy3.tif|slide1_cy5.tif|control|treated\n"
                                           "slide2_cy3.tif|slide1_cy5.tif|treated|control\n",
                                           {"--gal", files.gal});
    EXPECT_EQ(outcome.status, 1);
    EXPECT_THAT(outcome.err, HasSubstr("slide"));
    EXPECT_FALSE(std::filesystem::exists(folder / "out/genes.tsv"));
}

TEST_F(NamedPair, TablesWhoseRowsWereReversedArePutRight) {
    SKIP_WITHOUT_SHARED_DATA();
    const Path reversed = shared("../cases/files/reversed-rows");
    const Outcome outcome = runSpotcheck(
        {"analyse", reversed / "targets.txt", "--gal", reversed / "layout.gal", "-o", folder / "out"});
    EXPECT_THAT(outcome.err, HasSubstr("s1.spot: on a check of its names"));
    EXPECT_THAT(columnOf(folder / "out/slides.tsv", "names"), testing::Each("confirmed"));
    std::map<bool, Moments> ofBlanks;
    for (const Record& spot : recordsOf(folder / "out/spots.tsv"))
        ofBlanks[spot.at("name") == "blank"].add(std::stod(spot.at("cy3_fg")));
    EXPECT_LT(5 * ofBlanks[true].mean(), ofBlanks[false].mean());
}

TEST(UncheckedNames, AreSaidByAnAnalysisToo) {
    const TempFolder folder;
    const SimulatedExperiment experiment = simulateExperiment({.spots = 400});
    const SimulationFiles files = writeSimulation(experiment, folder.path());
    const std::string shape =
        Message("{0}x{1}:{2}x{3}", experiment.shape.blocks.rows, experiment.shape.blocks.columns,
                experiment.shape.spots.rows, experiment.shape.spots.columns)
            .text();
    const std::string said = "The names are unchecked on these slides";

    const Outcome withoutClues =
        runSpotcheck({"analyse", files.targets, "--layout", shape, "-o", folder / "out"});
    EXPECT_TRUE(withoutClues.err.contains(said)) << withoutClues.err;
    const Outcome withReplicates =
        runSpotcheck({"analyse", files.targets, "--gal", files.gal, "-o", folder / "out"});
    EXPECT_FALSE(withReplicates.err.contains(said)) << withReplicates.err;
}

} // namespace
} // namespace spotcheck::test
