#include "core/formats/images/tiff.h"
#include "core/formats/layouts/gal.h"
#include "core/pipeline/load_slides.h"
#include "core/storage/project_file.h"
#include "tests/support/files.h"
#include "tests/support/naming.h"

#include <gmock/gmock.h>

namespace spotcheck::test {
namespace {

using testing::HasSubstr;

/// Scans of one print run, whose layout has no blanks, controls or replicates: only sisters can tell.
class Batch : public testing::Test {
protected:
    /// `bareRow` is dark in every block of this slide alone.
    void add(Orientation orientation = {}, int bareRow = 0) {
        Layout own = layout;
        for (Probe& probe : own.probes)
            if (probe.position.row == bareRow)
                probe.id = "EMPTY";
        const SimulatedSlide slide = printed(shape, own, {}, targets.size() + 1, 0);
        const SpoiltScan given = spoilt(slide.scan, orientation);
        const Path file = folder / ("slide" + std::to_string(targets.size() + 1) + ".tif");
        writeTiff(file, given.scan.images[Dye::Cy3].image, {});
        targets.push_back({{.file = file, .setup = {.gal = gal}}});
        firstSpots.push_back(given.fromOriginal.toPixels(slide.grid.centreOf({1, 1, 1})));
    }

    void expectRightAndSure(const Project& project) const {
        for (std::size_t i = 0; i < firstSpots.size(); ++i) {
            const Slide& slide = project.slides[i];
            EXPECT_LT((slide.grid->centreOf({1, 1, 1}) - firstSpots[i]).length(), 2) << i;
            EXPECT_LT((slide.table[0].centre() - firstSpots[i]).length(), 4) << i;
            EXPECT_THAT(slide.table.doubtfulBlocks, testing::IsEmpty()) << i;
        }
    }

    TempFolder folder;
    LayoutShape shape{{2, 2}, {13, 16}};
    Layout layout = namedLayout(shape);
    Path gal = folder.write("layout.gal", galText(layout, {}));
    std::vector<Target> targets;
    std::vector<Point> firstSpots;
};

TEST_F(Batch, AMirroredSlideIsOutvotedAndPutRight) {
    add({Flip::Horizontal});
    add();
    add();
    const Project project = loadSlides(targets);
    expectRightAndSure(project);
    EXPECT_THAT(project.slides[0].notes.back().text(), HasSubstr("--flip horizontal"));
    EXPECT_EQ(project.slides[1].names, Names::Unchecked); // All three might be upside down.
}

TEST_F(Batch, TwoSlidesThatDisagreeAreRefusedAndAProjectRemembersIt) {
    add();
    add({Flip::None, Turn::Half});
    EXPECT_THAT(errorOf([&] { (void)loadSlides(targets); }),
                testing::AllOf(HasSubstr("slide1.tif"), HasSubstr("--rotate")));

    (void)ProjectFile::create(folder / "p.spotcheck", loadSlides(targets, {}, OnGridFailure::Keep));
    const ProjectFile reopened(folder / "p.spotcheck");
    for (const Slide& slide : reopened.project().slides)
        EXPECT_EQ(slide.names, Names::Contradicted);
}

TEST_F(Batch, ClearSlidesSettleOneWhoseFirstRowIsDark) {
    add({}, 1);
    EXPECT_EQ(loadSlides(targets).slides[0].table.doubtfulBlocks.size(), 4U);
    add();
    add();
    expectRightAndSure(loadSlides(targets));
}

TEST_F(Batch, WithNoGalTheSlidesShareOneLayout) {
    gal.clear();
    add({}, 1);
    add({}, shape.spots.rows);
    add();
    add();
    const Project project = loadSlides(targets);
    for (const Slide& slide : project.slides)
        EXPECT_EQ(slide.table.size(), layout.probes.size());
    expectRightAndSure(project);
}

} // namespace
} // namespace spotcheck::test
