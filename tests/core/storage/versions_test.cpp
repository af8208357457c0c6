#include "core/pipeline/pipeline.h"
#include "core/quality/model_file.h"
#include "core/storage/project_file.h"
#include "tests/support/files.h"

#include <gmock/gmock.h>

namespace spotcheck::test {
namespace {

/// Each file in tests/projects holds the same work, as that version of the format wrote it.
void expectWhole(const Project& project) {
    ASSERT_EQ(project.slides.size(), 2U);
    const Slide &first = project.slides[0], &second = project.slides[1];
    EXPECT_EQ(first.table.size(), 64U);
    EXPECT_NEAR(first.table[5].signal[Dye::Cy3].foreground, 2598.08, 0.01);
    EXPECT_EQ(first.grid->placedSpots().at({1, 2, 2}).radiusPx, 3);
    EXPECT_EQ(first.table[*first.table.find({1, 2, 2})].diameterPx, 6);
    EXPECT_EQ(first.opinions.find(3, "model")->grade, Grade::Bad);
    EXPECT_EQ(second.opinions.find(7, "model")->unixTimeS, 1'700'000'001);
    EXPECT_EQ(second.unattachedLabels.size(), 1U);
    EXPECT_EQ(project.settings.thresholds.n, 2.5);
    EXPECT_EQ(analyse(project, judge(project)).front().calls.at(0).table.contrast.text(), "control/treated");
}

TEST(ProjectVersions, EachOpensWholeIsLeftAloneByReadingAndTakesAnEdit) {
    const TempFolder folder;
    for (int version = 1; version <= projectFormatVersion; ++version) {
        SCOPED_TRACE(version);
        const std::string name = "version-" + std::to_string(version) + ".spotcheck",
                          bytes = bytesOf(sourceFolder() / "tests/projects" / name);
        const Path copy = folder.write(name, bytes);
        ProjectFile file(copy);
        expectWhole(file.project());
        EXPECT_EQ(bytesOf(copy), bytes);

        Project edited = file.project();
        edited.slides[0].opinions.exchange(9, "model", Label{Grade::Good, "model"});
        file.update(edited);
        expectWhole(ProjectFile(copy).project());
        EXPECT_TRUE(ProjectFile(copy).project().slides[0].opinions.find(9, "model"));
    }
}

std::size_t countLabels(const Project& project) {
    std::size_t count = 0;
    for (const Slide& slide : project.slides)
        count += slide.opinions.all().size() + slide.unattachedLabels.size();
    return count;
}

Path copyOfStored(const TempFolder& folder, const std::string& name) {
    return folder.write(name, bytesOf(sourceFolder() / "tests/projects" / name));
}

/// The stored project holds one slide four times, for a block each. Each copy has two labels on its own
/// block, the second has one on the first's block too, the third has a spot placed by hand, and the fourth is
/// left out and has a label with no spot.
TEST(ProjectVersions, ASlideThatWasHeldOnceForEachArrayBecomesOneWithEveryLabelAndEdit) {
    const TempFolder folder;
    const Path file = copyOfStored(folder, "version-2-arrays.spotcheck");
    ProjectFile opened(file);
    opened.update(opened.project());
    const Project project = ProjectFile(file).project();

    ASSERT_EQ(project.slides.size(), 1U);
    const Slide& slide = project.slides[0];
    EXPECT_EQ(countLabels(project), 10U);
    for (std::size_t block = 0; block < 4; ++block) {
        EXPECT_EQ(slide.opinions.find(64 * block + 3, "model")->grade, Grade::Bad);
        EXPECT_EQ(slide.opinions.find(64 * block + 9, "model")->unixTimeS, 1'700'000'000 + block);
        EXPECT_EQ(project.sheet.arrays.at(block).hybridisation.blocks.text(), std::to_string(block + 1));
        EXPECT_EQ(project.sheet.arrays[block].hybridisation.samples.cy5,
                  block % 2 == 0 ? "treated" : "control");
        EXPECT_EQ(project.sheet.arrays[block].included, block < 3);
    }
    EXPECT_EQ(slide.opinions.find(20, "second model")->grade, Grade::NearBad);
    EXPECT_EQ(project.sheet.arrays[0].hybridisation.replicate, "r1");
    EXPECT_EQ(slide.grid->placedSpots().at({3, 2, 2}).radiusPx, 3);
    EXPECT_NEAR(slide.table[137].signal[Dye::Cy5].foreground, 148.731, 0.001);
    EXPECT_EQ(analyse(project, judge(project)).front().values.size(), 3U);
}

TEST(ProjectVersions, ACopyWhoseLabelContradictsAnothersStaysASlideOfItsOwn) {
    const TempFolder folder;
    const Path file = copyOfStored(folder, "version-2-arrays.spotcheck");
    Database(file).run(
        "INSERT INTO labels SELECT 2, block, row, column, x, y, 'good', expert, unix_time + 5 FROM labels "
        "WHERE slide = 1 AND grade = 'bad'");
    const Project project = ProjectFile(file).project();
    EXPECT_EQ(project.slides.size(), 2U);
    EXPECT_EQ(countLabels(project), 11U);
    EXPECT_EQ(analyse(project, judge(project)).front().values.size(), 3U);
}

TEST(ProjectVersions, AOneColourSlideThatCouldNotBeAnalysedNowGivesIntensities) {
    const TempFolder folder;
    const Project project = ProjectFile(copyOfStored(folder, "version-2-one-colour.spotcheck")).project();
    EXPECT_EQ(countLabels(project), 1U);
    EXPECT_NEAR(project.slides.at(0).table[5].signal[Dye::Cy5].foreground, 150.194, 0.001);
    EXPECT_EQ(project.sheet.arrays.at(0).hybridisation.trait("Group"), "serum A");
    const Analysis analysis = analyse(project, judge(project)).front();
    EXPECT_EQ(analysis.channel, "cy5");
    EXPECT_EQ(analysis.matrix.value().genes.size(), 128U);
}

TEST(ModelVersions, AModelOfVersion1IsReadWhole) {
    const Model model = readModel(sourceFolder() / "tests/models/version-1.json");
    EXPECT_EQ(model.labelCount, 256);
    EXPECT_EQ(modelText(model), bytesOf(sourceFolder() / "tests/models/version-1.json"));
}

} // namespace
} // namespace spotcheck::test
