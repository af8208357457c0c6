#include "core/formats/tables/spot_writer.h"
#include "core/import/sort_files.h"
#include "core/pipeline/load_slides.h"
#include "core/simulate/simulation_files.h"
#include "core/storage/project_file.h"
#include "tests/support/files.h"
#include "tests/support/slides.h"

#include <gmock/gmock.h>

namespace spotcheck::test {
namespace {

using testing::HasSubstr;

class Projects : public testing::Test {
protected:
    TempFolder folder;
    SimulationFiles files = writeSimulation(simulateExperiment({.spots = 400}), folder / "lab/scans");
    Path file = folder / "lab/a.spotcheck";

    [[nodiscard]] Project loaded() const {
        std::vector<Target> targets = readTargets(files.targets);
        for (Target& target : targets)
            target.source.setup.gal = files.gal;
        Project project = loadSlides(targets);
        project.slides[0].id = project.sheet.arrays[0].slide = SlideId(7);
        project.slides[1].id = project.sheet.arrays[1].slide = SlideId(3);
        return project;
    }
};

TEST_F(Projects, KeepEverythingThroughEditsAndAMove) {
    Project project = loaded();
    project.slides[0].opinions = Opinions({{5, {Grade::Bad, "Ö'Neil", 1'700'000'000}}, {6, {Grade::Good}}});
    {
        ProjectFile saved = ProjectFile::create(file, project);
        project.slides[0].opinions.exchange(6, "", std::nullopt);
        project.slides[0].opinions.merge(5, {Grade::Good, "b", 6});
        project.settings.training = {ClassifierKind::Tree, Prior::Uniform, 0.3, std::set{Feature::Spill}};
        project.settings.labels = {Consensus::OneExpert, "b"};
        project.slides[1].opinions.merge(9, {Grade::NearGood, "b", 5});
        project.sheet.arrays[1].included = false;
        project.sheet.arrays[1].hybridisation.replicate = "r";
        project.slides[1].notes = {Message("{0}!", "note")};
        project.settings = {{.within = WithinSlides::Loess}, {{"control/treated"}, Filter::Fs}, {.n = 4.5}};
        project.model.priorGood = 0.7;
        saved.update(project);
    }
    std::filesystem::rename(folder / "lab", folder / "moved");
    const Project reopened = ProjectFile(folder / "moved/a.spotcheck").project();

    EXPECT_EQ(reopened.settings, project.settings);
    EXPECT_EQ(reopened.model, project.model);
    for (Array& array : project.sheet.arrays)
        array.origin = {};
    EXPECT_EQ(reopened.sheet, project.sheet);
    ASSERT_EQ(reopened.slides.size(), 2U);
    for (std::size_t i = 0; i < 2; ++i) {
        const Slide &was = project.slides[i], &is = reopened.slides[i];
        EXPECT_EQ(
            std::tie(is.id, is.hashes, is.checksums, is.provenance, is.notes, is.grid, is.opinions.all()),
            std::tie(was.id, was.hashes, was.checksums, was.provenance, was.notes, was.grid,
                     was.opinions.all()));
        EXPECT_TRUE(exists(is.source.channelFiles.at("cy5")));
        EXPECT_EQ(spotTableText(judge(reopened).tables[i]), spotTableText(judge(project).tables[i]));
    }
}

TEST_F(Projects, ForgetARemovedSlideAndWorkWithoutTheirScans) {
    Project project = loaded();
    ProjectFile saved = ProjectFile::create(file, project);
    project.slides.erase(project.slides.begin());
    project.sheet.arrays.erase(project.sheet.arrays.begin());
    saved.update(project);
    std::filesystem::remove_all(folder / "lab/scans");
    const Project reopened = ProjectFile(file).project();
    ASSERT_EQ(reopened.slides.size(), 1U);
    EXPECT_EQ(analysed(reopened).calls.front().table.genes.size(), 200U);
}

TEST_F(Projects, FromANewerVersionAreRefusedUnchanged) {
    static_cast<void>(ProjectFile::create(file, loaded()));
    Database(file).run("PRAGMA user_version = 999");
    const std::string before = bytesOf(file);
    EXPECT_THAT(errorOf([&] { ProjectFile{file}; }), HasSubstr("a.spotcheck: was saved by a newer"));
    EXPECT_EQ(bytesOf(file), before);
    EXPECT_THAT(errorOf([&] { ProjectFile{files.gal}; }), HasSubstr("is not a Spotcheck project"));
}

TEST_F(Projects, AFailedWriteIsMadeGoodByTheNext) {
    Project project = loaded();
    ProjectFile saved = ProjectFile::create(file, project);
    Database other(file);
    other.run("CREATE TRIGGER full BEFORE INSERT ON labels BEGIN SELECT RAISE(ABORT, 'disk is full'); END");
    project.slides[0].opinions.merge(1, {Grade::Bad});
    EXPECT_THAT(errorOf([&] { saved.update(project); }), HasSubstr("disk is full"));
    other.run("DROP TRIGGER full");
    project.slides[0].opinions.merge(2, {Grade::Good});
    saved.update(project);
    EXPECT_EQ(ProjectFile(file).project().slides[0].opinions.all().size(), 2U);
}

TEST_F(Projects, DroppedFilesAreKnownByContentAndPairedByDye) {
    const Path scans = folder / "lab/scans";
    std::filesystem::rename(files.gal, scans / "layout.txt");
    std::vector dropped{scans / "slide2_cy5.tif", scans / "slide1_cy3.tif", scans / "layout.txt",
                        scans / "slide2_cy3.tif", scans / "slide1_cy5.tif"};
    const SortedFiles loose = sortFiles(dropped, {});
    EXPECT_EQ(loose.gals.at(0), scans / "layout.txt");
    ASSERT_EQ(loose.targets.size(), 2U);
    EXPECT_EQ(loose.targets[1].source.channelFiles,
              dyeFiles(scans / "slide2_cy3.tif", scans / "slide2_cy5.tif"));

    dropped.push_back(files.targets);
    const SortedFiles listed = sortFiles(dropped, {});
    ASSERT_EQ(listed.targets.size(), 2U);
    EXPECT_EQ(listed.targets[0].hybridisation.samples.cy5, "treated");
}

} // namespace
} // namespace spotcheck::test
