#include "core/export/spots_export.h"
#include "core/formats/layouts/gal.h"
#include "core/formats/tables/spot_reader.h"
#include "core/grid/find_grid.h"
#include "core/grid/one_block.h"
#include "core/import/sort_files.h"
#include "core/pipeline/load_slides.h"
#include "core/pipeline/relink.h"
#include "core/pipeline/scan_slide.h"
#include "core/pipeline/share_labels.h"
#include "core/simulate/simulation_files.h"
#include "core/storage/project_file.h"
#include "tests/support/files.h"
#include "tests/support/slides.h"

#include <gmock/gmock.h>

namespace spotcheck::test {
namespace {

class ScanSlides : public testing::Test {
protected:
    TempFolder folder;
    SimulatedExperiment experiment = simulateExperiment({.spots = 576}); // 2x2:12x12
    SimulationFiles files = writeSimulation(experiment, folder.path());
    std::vector<Slide> slides = loadSlides(targets()).slides;
    Slide& slide = slides[0];
    const Scan& scan = experiment.slides[0].scan;

    [[nodiscard]] std::vector<Target> targets() const {
        std::vector<Target> rows = readTargets(files.targets);
        for (Target& row : rows)
            row.source.setup.gal = files.gal;
        return rows;
    }

    [[nodiscard]] Slide withBlock(const Slide& from, const BlockGrid& second) const {
        Grid grid = *from.grid;
        grid.setBlock(1, second);
        return withEditedGrid(from, scan, grid);
    }

    static double missPx(const BlockGrid& a, const BlockGrid& b) {
        double worst = 0;
        for (std::size_t corner = 0; corner < 4; ++corner)
            worst = std::max(worst, (a.corners(0)[corner] - b.corners(0)[corner]).length());
        return worst;
    }
};

TEST_F(ScanSlides, AnEditMeasuresOnlyTheSpotsItTouches) {
    Grid grid = *slide.grid;
    grid.placeSpot({2, 3, 4}, Disc{{30.5, 40}, 3});
    // On another scan, any spot that was measured again would change.
    const SpotTable table = withEditedGrid(slide, experiment.slides[1].scan, grid).table;
    for (std::size_t i = 0; i < table.size(); ++i)
        EXPECT_EQ(table[i].signal[Dye::Cy3].foreground == slide.table[i].signal[Dye::Cy3].foreground,
                  (table[i].probe.position != Position{2, 3, 4}));
    EXPECT_EQ(table[*table.find({2, 3, 4})].disc(), (Disc{{30.5, 40}, 3}));
}

TEST_F(ScanSlides, LabelsFromAnotherProjectFindTheirPixelsOnAnotherGrid) {
    Slide theirs = withBlock(slide, shiftedBlock(slide.grid->blocks()[1], {0, 1}));
    const std::size_t spot = *theirs.table.find({2, 5, 5});
    theirs.opinions.merge(spot, {Grade::Bad, "b", 7, theirs.table[spot].centre()});
    Project project{{slide}};
    EXPECT_EQ(mergeLabels(project, {{theirs}}), 1);
    EXPECT_EQ(mergeLabels(project, {{theirs}}), 0);
    EXPECT_TRUE(project.slides[0].opinions.find(*slide.table.find({2, 6, 5}), "b"));
    theirs.hashes = {"another"};
    EXPECT_THROW(mergeLabels(project, {{theirs}}), Error);
}

TEST_F(ScanSlides, OneChangedBitIsNoticedAlsoWhereAnOlderProjectHasOnlyHashes) {
    Slide older = slide;
    older.checksums.clear();
    for (const Slide* own : {&slide, &older})
        EXPECT_EQ(checkFiles(*own).state, FileState::AsMeasured);

    const Path file = slide.source.dataFiles().back();
    const auto writtenAt = last_write_time(file);
    std::string bytes = bytesOf(file);
    bytes[bytes.size() / 2] ^= 1;
    folder.write(file.filename().string(), bytes);
    last_write_time(file, writtenAt);
    for (const Slide* own : {&slide, &older}) {
        EXPECT_EQ(checkFiles(*own).state, FileState::Changed);
        EXPECT_EQ(checkFiles(*own).file, file);
    }
}

TEST_F(ScanSlides, OnlyGenePixFlagsSetByHandBecomeLabels) {
    std::string text = "Block\tRow\tColumn\tID\tFlags\tAutoflag\n";
    for (std::size_t i = 0; const char* flags : {"100\t0", "-100\t0", "-100\t1", "-50\t0"}) {
        text += "1\t1\t" + std::to_string(i + 1) + '\t' + slide.table[i].probe.id + '\t' + flags + '\n';
        ++i;
    }
    EXPECT_THROW(mergeGenePixFlags(slide, folder.write("other.gpr", text + "1\t2\t1\tforeign\t100\t0\n")),
                 Error);
    EXPECT_TRUE(slide.opinions.all().empty());
    EXPECT_EQ(mergeGenePixFlags(slide, folder.write("own.gpr", text)), 2);
    EXPECT_EQ(slide.opinions.on(0).at(0).grade, Grade::Good);
    EXPECT_EQ(slide.opinions.on(1).at(0).grade, Grade::Bad);
}

TEST_F(ScanSlides, LabelsStayWithTheirPixelsThroughAShiftAndBack) {
    const std::size_t top = *slide.table.find({2, 1, 5}), inner = *slide.table.find({2, 6, 5});
    slide.opinions = Opinions({{top, {Grade::Bad, "a", 1}}, {inner, {Grade::NearGood, "a", 2}}});
    const Slide down = withBlock(slide, shiftedBlock(slide.grid->blocks()[1], {0, 1}));
    EXPECT_EQ(down.opinions.on(*down.table.find({2, 5, 5})).at(0).grade, Grade::NearGood);
    EXPECT_NEAR(down.table[inner - 12].signal[Dye::Cy5].foreground,
                slide.table[inner].signal[Dye::Cy5].foreground, 1);
    ASSERT_EQ(down.unattachedLabels.size(), 1U);

    const Slide reopened =
        ProjectFile(ProjectFile::create(folder / "p.spotcheck", {{down}, {{{down.id}}}}).path())
            .project()
            .slides[0];
    EXPECT_EQ(reopened.grid, down.grid);
    const Slide back = withBlock(reopened, shiftedBlock(reopened.grid->blocks()[1], {0, -1}));
    EXPECT_EQ(back.opinions.on(top).at(0).grade, Grade::Bad);
    EXPECT_EQ(back.opinions.on(inner).at(0).grade, Grade::NearGood);
    EXPECT_TRUE(back.unattachedLabels.empty());
}

TEST_F(ScanSlides, AligningUndoesASmallMoveStretchAndTurn) {
    const BlockGrid truth = experiment.slides[0].grid.blocks()[1];
    const auto corners = truth.corners(0);
    const BlockGrid stretched = stretchedBlock(truth, corners[0], corners[2], corners[2] + Point{5, -3});
    EXPECT_LT((stretched.corners(0)[0] - corners[0]).length() +
                  (stretched.corners(0)[2] - corners[2] - Point{5, -3}).length(),
              1e-6);
    const BlockGrid rough = rotatedBlock(movedBlock(stretched, {2, 3}), corners[1], corners[1] + Point{2, 2});
    EXPECT_GT(missPx(rough, truth), 5);
    EXPECT_LT(missPx(alignBlock(scan, rough), truth), 0.5);
}

TEST_F(ScanSlides, AGridIsDrawnFromFourRoughClicks) {
    const Grid& truth = experiment.slides[0].grid;
    const auto near = [&](Position position) {
        return truth.centreOf(position) + Point{1.0 * (position.row % 3), -1.5};
    };
    SlideSource source = slide.source;
    source.setup.shape = experiment.shape;
    const Slide drawn =
        withDrawnGrid(slide, source, {near({1, 1, 1}), near({1, 1, 12}), near({1, 12, 12}), near({4, 1, 1})});
    for (std::size_t i = 0; i < 4; ++i)
        EXPECT_LT(missPx(drawn.grid->blocks()[i], truth.blocks()[i]), 0.5);
    EXPECT_EQ(drawn.table[5].probe, slide.table[5].probe);
    EXPECT_THAT(errorOf([&] { static_cast<void>(drawnGrid(experiment.shape, {})); }),
                testing::HasSubstr("too close"));
}

TEST_F(ScanSlides, AGridIsFittedToAnotherSlide) {
    slides[1].source.setup = {};
    const Slide second = withGridOf(slide, slides[1]);
    for (std::size_t i = 0; i < 4; ++i)
        EXPECT_LT(missPx(second.grid->blocks()[i], experiment.slides[1].grid.blocks()[i]), 0.5);
    EXPECT_EQ(second.table[5].probe.id, slide.table[5].probe.id);
}

TEST_F(ScanSlides, NewMeasuringKeepsAnEditedGrid) {
    const Slide edited = withBlock(slide, shiftedBlock(slide.grid->blocks()[1], {1, 0}));
    SlideSource source = slide.source;
    source.setup.measuring.summary = Summary::Median;
    const Slide again = withSource(edited, source);
    EXPECT_EQ(again.grid, edited.grid);
    EXPECT_EQ(again.table[3].signal[Dye::Cy3].foreground, slide.table[3].signal[Dye::Cy3].median);
}

TEST_F(ScanSlides, AWrittenGprAndGalReadBackAndOpenBesideTheirScan) {
    const SpotTable table = judge({slides}).tables[0];
    const Path gpr = folder.write("slide1.gpr", exportSpots(table, AxonFormat::Gpr));
    const Slide shown = loadSlides(sortFiles(std::array{gpr}, {}).targets).slides.front();
    EXPECT_EQ(shown.source.channelFiles, slide.source.channelFiles);
    EXPECT_LT(missPx(shown.grid.value().blocks()[3], slide.grid->blocks()[3]), 0.5);
    for (std::size_t i = 0; i < table.size(); ++i) {
        EXPECT_EQ(shown.table[i].probe, table[i].probe);
        EXPECT_EQ(shown.table[i].signal[Dye::Cy5].foreground, table[i].signal[Dye::Cy5].foreground);
        EXPECT_EQ(shown.table.verdicts[i].status, table.verdicts[i].status);
        EXPECT_LT((shown.table[i].centre() - table[i].centre()).length(), 0.08); // Whole micrometres.
    }
    const Layout layout = readGal(folder.write("out.gal", exportSpots(table, AxonFormat::Gal)));
    EXPECT_EQ(layout.probes, experiment.layout.probes);
    EXPECT_LT(missPx(findGrid(scan, layout).blocks()[3], slide.grid->blocks()[3]), 0.5);
}

TEST_F(ScanSlides, LimmaLoadsTheGprAndGalUnchanged) {
    if (runProgram("Rscript", {"-e", "library(limma)"}).status != 0)
        GTEST_SKIP() << "r-bioc-limma is not installed";
    std::vector<Spot> spots = *slide.table.spots;
    for (std::size_t i = 0; const char* name : {"5'-nucleotidase", "5\" clone", "a#1", "=1+1"})
        spots[i++].probe.name = name;
    slide.table.spots = std::make_shared<std::vector<Spot>>(spots);
    const Outcome outcome =
        runProgram("Rscript", {sourceFolder() / "tests/core/pipeline/read_with_limma.R",
                               folder.write("a.gpr", exportSpots(slide.table, AxonFormat::Gpr)),
                               folder.write("a.gal", exportSpots(slide.table, AxonFormat::Gal))});
    ASSERT_EQ(outcome.status, 0) << outcome.err;
    const std::vector<Record> read = recordsOf(folder.write("read.tsv", outcome.out));
    ASSERT_EQ(read.size(), spots.size());
    for (std::size_t i = 0; i < spots.size(); ++i) {
        EXPECT_EQ(read[i].at("gpr_name"), spots[i].probe.name);
        EXPECT_EQ(read[i].at("gal_name"), spots[i].probe.name);
        EXPECT_EQ(std::stof(read[i].at("R")), spots[i].signal[Dye::Cy5].foreground);
        EXPECT_EQ(std::stof(read[i].at("Gb")), spots[i].signal[Dye::Cy3].background);
        EXPECT_EQ(read[i].at("spot_rows"), "12");
    }
}

} // namespace
} // namespace spotcheck::test
