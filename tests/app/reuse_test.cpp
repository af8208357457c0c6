// A second analysis of the same scans takes their measurements from the first.
#include "core/pipeline/load_slides.h"
#include "core/simulate/simulation_files.h"
#include "core/storage/measured_slides.h"
#include "tests/support/files.h"

#include <gmock/gmock.h>

namespace spotcheck::test {
namespace {

class Reuse : public testing::Test {
protected:
    /// Gives the number of slides that it did not measure.
    int analyse(const char* output, const Arguments& more = {}) const {
        Arguments arguments{"analyse", files.targets, "--gal", files.gal, "-o", folder / output};
        arguments.append_range(more);
        const Outcome outcome = runProgram(spotcheckFile(), arguments, cache);
        EXPECT_EQ(outcome.status, 0) << outcome.err;
        const std::string_view said = "not measured again: ";
        const std::size_t place = outcome.err.find(said);
        return place == std::string::npos ? 0 : std::stoi(outcome.err.substr(place + said.size()));
    }

    void expectSameResults(const Path& first, const Path& second) const {
        for (const char* name : {"spots.tsv", "genes.tsv", "slides.tsv", "summary.json"})
            EXPECT_TRUE(bytesOf(folder / first / name) == bytesOf(folder / second / name)) << name;
    }

    TempFolder folder;
    Path cache = folder / "cache";
    SimulationFiles files = writeSimulation(simulateExperiment({.spots = 1200}), folder / "scans");
};

TEST_F(Reuse, GivesTheSameResultsAsMeasuring) {
    EXPECT_EQ(analyse("first"), 0);
    EXPECT_EQ(analyse("second"), 2);
    expectSameResults("first", "second");
    EXPECT_EQ(analyse("other statistics", {"--filter", "fold", "--background", "subtract"}), 2);
}

TEST_F(Reuse, MeasuresAgainAfterAnyChangeToAScanALayoutOrASetting) {
    ASSERT_EQ(analyse("first"), 0);
    EXPECT_EQ(analyse("median", {"--summary", "median"}), 0);

    static_cast<void>(
        writeSimulation(simulateExperiment({.spots = 1200, .style = {.haze = 1}}), folder / "hazy"));
    folder.write("scans/slide2_cy5.tif", bytesOf(folder / "hazy/slide2_cy5.tif"));
    EXPECT_EQ(analyse("new scan"), 1);

    folder.write("scans/layout.gal", bytesOf(files.gal) + '\n');
    EXPECT_EQ(analyse("new layout"), 0);
}

TEST_F(Reuse, ADamagedOrUnwritableCacheChangesNothing) {
    ASSERT_EQ(analyse("first"), 0);
    for (const auto& entry : std::filesystem::directory_iterator(cache))
        resize_file(entry.path(), entry.file_size() / 2);
    EXPECT_EQ(analyse("damaged"), 0);
    expectSameResults("first", "damaged");

    cache = folder.write("a file", "text");
    EXPECT_EQ(analyse("unwritable"), 0);
    expectSameResults("first", "unwritable");
}

TEST_F(Reuse, OnlyItsOwnOldestFilesMakeRoom) {
    std::vector<Target> targets = readTargets(files.targets);
    for (Target& target : targets)
        target.source.setup.gal = files.gal;
    const std::vector<Slide> slides = loadSlides(targets).slides;
    MeasuredSlides(cache).keep(slides[0]);
    const Path first = *std::filesystem::directory_iterator(cache);
    last_write_time(first, last_write_time(first) - std::chrono::hours(1));
    const Path usersOwn = folder.write("cache/work.spotcheck", "text");

    const MeasuredSlides roomForOne(cache, file_size(first) * 3 / 2);
    roomForOne.keep(slides[1]);

    EXPECT_FALSE(roomForOne.recall(slides[0]));
    EXPECT_TRUE(roomForOne.recall(slides[1]));
    EXPECT_TRUE(exists(usersOwn));
}

} // namespace
} // namespace spotcheck::test
