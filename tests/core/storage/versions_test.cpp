#include "core/pipeline/pipeline.h"
#include "core/storage/project_file.h"
#include "tests/support/files.h"

#include <gmock/gmock.h>

namespace spotcheck::test {
namespace {

/// Each file in tests/projects holds the same work, as that version of the format wrote it.
void expectWhole(const Project& project) {
    ASSERT_EQ(project.slides.size(), 2U);
    const ProjectSlide &first = project.slides[0], &second = project.slides[1];
    EXPECT_EQ(first.table.size(), 64U);
    EXPECT_NEAR(first.table[5].signal[Dye::Cy3].foreground, 2598.08, 0.01);
    EXPECT_EQ(first.grid->placedSpots().at({1, 2, 2}).radiusPx, 3);
    EXPECT_EQ(first.table[*first.table.find({1, 2, 2})].diameterPx, 6);
    EXPECT_EQ(first.opinions.find(3, "model")->grade, Grade::Bad);
    EXPECT_EQ(second.opinions.find(7, "model")->unixTimeS, 1'700'000'001);
    EXPECT_EQ(second.unattachedLabels.size(), 1U);
    EXPECT_EQ(project.settings.thresholds.n, 2.5);
    EXPECT_EQ(analyse(project, judge(project)).calls.value().table.contrast.text(), "control/treated");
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

} // namespace
} // namespace spotcheck::test
