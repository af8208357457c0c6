#include "tests/support/designs.h"
#include "tests/support/files.h"
#include "tests/support/slides.h"

#include <gmock/gmock.h>

namespace spotcheck::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

std::vector<std::size_t> suspectsIn(const Project& project) {
    std::vector<std::size_t> rows;
    for (const Analysis& analysis : analyse(project, judge(project)))
        for (std::size_t array = 0; array < analysis.verdicts.size(); ++array)
            if (analysis.verdicts[array].sample == SampleCheck::Suspect)
                rows.push_back(analysis.experiment[array].row);
    return rows;
}

void checkEachWrongSwap(const Project& project) {
    EXPECT_THAT(suspectsIn(project), IsEmpty());
    for (std::size_t row = 0; row < project.sheet.arrays.size(); ++row) {
        Project wrong = project;
        wrong.sheet.arrays[row].hybridisation.swapDyes();
        ASSERT_THAT(suspectsIn(wrong), ElementsAre(row));
        const Analysis analysis = analysed(wrong);
        EXPECT_THAT(analysis.notes.front().text(), HasSubstr("Check the sample sheet"));
        EXPECT_EQ(analysis.suspects[0].mended, project.sheet.arrays[row].hybridisation);
        EXPECT_EQ(analysis.experiment[row].hybridisation, wrong.sheet.arrays[row].hybridisation);
    }
}

TEST(SampleCheck, NamesAPlantedWrongSwap) {
    checkEachWrongSwap(
        PlantedProject{plantedSlides(swapDesign(2, 2), {.genes = 2000, .changed = 60})}.whole());
    checkEachWrongSwap(
        PlantedProject{plantedSlides(swapDesign(4, 4), {.genes = 2000, .changed = 60})}.whole());
}

TEST(SampleCheck, NamesEachWrongSwapInSwirlAndHiv) {
    SKIP_WITHOUT_SHARED_DATA();
    checkEachWrongSwap(sharedProject("experiments/swirl/targets.txt", "experiments/swirl/fish.gal"));
    checkEachWrongSwap(sharedProject("experiments/hiv/targets.txt"));
}

TEST(SampleCheck, NamesTwoExchangedApoaiSamples) {
    SKIP_WITHOUT_SHARED_DATA();
    const Project project = sharedProject("experiments/apoai/targets.txt");
    for (std::size_t control = 0; control < 8; ++control)
        for (std::size_t knockOut = 8; knockOut < 16; ++knockOut) {
            Project wrong = project;
            std::swap(wrong.sheet.arrays[control].hybridisation, wrong.sheet.arrays[knockOut].hybridisation);
            EXPECT_THAT(suspectsIn(wrong), ElementsAre(control, knockOut));
        }
}

TEST(SampleCheck, LeavesRealExperimentsAlone) {
    SKIP_WITHOUT_SHARED_DATA();
    for (const auto& [name, contrast] :
         {std::pair{"apoai", ""},
          {"beta7", ""},
          {"timecourse", "any Minutes"},
          {"timecourse", "any Treatment"},
          {"timecourse", "A_180/control_180"},
          {"vaccine", "Post/Pre"},
          {"vaccine", "VACCINE/PLACEBO"},
          {"vaccine", "(VACCINE:Post/VACCINE:Pre)/(PLACEBO:Post/PLACEBO:Pre)"}}) {
        Project project = sharedProject(Path("experiments") / name / "targets.txt");
        project.settings.call.contrasts = {contrast};
        EXPECT_THAT(suspectsIn(project), IsEmpty()) << name << ' ' << contrast;
    }
}

TEST(SampleCheck, LeavesPlantedDesignsAlone) {
    for (const DesignKind kind : valuesOf<DesignKind>())
        for (const std::uint64_t seed : {1, 2, 3})
            EXPECT_THAT(suspectsIn(plantedDesign(kind, {.genes = 2000, .seed = seed}).project.whole()),
                        IsEmpty())
                << nameOf(kind);
}

TEST(SlideVerdicts, OnlyTheFailedTimecourseSlideIsPoor) {
    SKIP_WITHOUT_SHARED_DATA();
    const Project project = sharedProject("experiments/timecourse/targets.txt");
    const Analysis analysis = analyse(project, judge(project)).front();
    for (std::size_t array = 0; array < analysis.experiment.size(); ++array) {
        const bool failed = analysis.experiment[array].file.generic_string().ends_with("A+B/180.gpr.gz");
        EXPECT_EQ(analysis.verdicts[array].grade == SlideGrade::Poor, failed) << array;
    }
    EXPECT_THAT(analysis.notes.front().text(), HasSubstr("A+B/180.gpr.gz is a poor slide"));
}

TEST(SlideVerdicts, ANoisySlideIsDoubted) {
    std::vector<PlantedSlide> slides = plantedSlides(swapDesign(3, 3), {.genes = 1000});
    slides[1] = plantedSlides(swapDesign(3, 3), {.genes = 1000, .noiseSd = 0.4})[1];
    const Analysis analysis = analysed(PlantedProject{slides});
    EXPECT_NE(analysis.verdicts[1].grade, SlideGrade::Good);
    for (const std::size_t sound : {0, 2, 3, 4, 5})
        EXPECT_EQ(analysis.verdicts[sound].grade, SlideGrade::Good) << sound;
}

} // namespace
} // namespace spotcheck::test
