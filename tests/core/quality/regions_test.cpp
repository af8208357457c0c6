#include "core/base/random.h"
#include "core/measure/measure_spots.h"
#include "core/pipeline/load_slides.h"
#include "core/pipeline/scan_slide.h"
#include "core/storage/project_file.h"
#include "tests/support/files.h"
#include "tests/support/other_slides.h"
#include "tests/support/planted_damage.h"
#include "tests/support/slides.h"

#include <gtest/gtest.h>

namespace spotcheck::test {
namespace {

struct Tally {
    double covered = 0, leftOut = 0;
    double elsewhere = 0, newlyLost = 0;

    void check() const {
        std::cout << leftOut / covered << " of " << covered << " left out; " << newlyLost / elsewhere
                  << " lost elsewhere\n";
        EXPECT_GE(leftOut / covered, 0.9);
        EXPECT_LE(newlyLost / elsewhere, 0.01);
    }
};

/// Plants scrapes and bubbles at random on a slide, one at a time.
void checkPlantedDamage(const Project& sound, const Scan& scan, int trials) {
    const SpotTable before = judge(sound).tables[0];
    const Grid& grid = *sound.slides[0].grid;
    const auto plant = [&](const Cover& cover, const std::vector<Dye>& lost, double keptShare, Tally& tally) {
        Project damaged = sound;
        damaged.slides[0].table =
            measureSpots(withSignalLost(scan, cover, lost, keptShare), grid, before.probes());
        const SpotTable after = judge(damaged).tables[0];
        for (std::size_t i = 0; i < before.size(); ++i) {
            const bool isLeftOut = !isUsable(after.verdicts[i].status);
            if (cover(before[i].centre())) {
                ++tally.covered;
                tally.leftOut += isLeftOut;
            } else {
                ++tally.elsewhere;
                tally.newlyLost += isLeftOut && isUsable(before.verdicts[i].status);
            }
        }
    };
    Random random(77);
    Tally scrapes, bubbles;
    for (int trial = 0; trial < trials; ++trial) {
        const Point centre = before[random.below(before.size())].centre();
        const double angle = random.uniform(0, 3.14);
        const Point reach = 15 * grid.pitchPx() * Point{std::cos(angle), std::sin(angle)};
        plant(band(centre - reach, centre + reach, 1.5 * grid.pitchPx()), {Dye::Cy3, Dye::Cy5}, 0, scrapes);
        plant(disc(centre, 5 * grid.pitchPx()), {dyes[trial % 2]}, 0.2, bubbles);
    }
    scrapes.check();
    bubbles.check();
}

void checkPlantedDamage(const SlideSource& source, int trials) {
    Notes notes;
    checkPlantedDamage(loadSlides(std::array{Target{source}}), openScan(source, notes), trials);
}

std::optional<RegionKind> regionAt(const Judgement& judgement, Point pixel) {
    for (const DamagedRegion& region : *judgement.regions[0])
        if (region.area.contains(pixel))
            return region.kind;
    return std::nullopt;
}

TEST(Regions, PlantedOnApoaiAreLeftOut) {
    SKIP_WITHOUT_SHARED_DATA();
    checkPlantedDamage(apoaiSource(), 12);
}

TEST(Regions, PlantedOnALiverSlideAreLeftOut) {
    SKIP_WITHOUT_SHARED_DATA();
    checkPlantedDamage({.file = shared("scans/liver/9636.jpg")}, 4);
}

TEST(Regions, PlantedOnADrawnSlideAreLeftOut) {
    const SimulatedExperiment experiment = simulateExperiment({.spots = 9216, .seed = 31});
    checkPlantedDamage(measuredProject(experiment.slides[0].scan, experiment.layout),
                       experiment.slides[0].scan, 4);
}

TEST(Regions, RealDamageIsOutlined) {
    SKIP_WITHOUT_SHARED_DATA();
    const auto judged = [](const SlideSource& source) {
        return judge(loadSlides(std::array{Target{source}}));
    };
    const Judgement apoai = judged(apoaiSource());
    EXPECT_EQ(regionAt(apoai, {745, 215}), RegionKind::Dirt); // The bubble's rim.
    EXPECT_EQ(regionAt(apoai, {830, 95}), RegionKind::Dirt);
    EXPECT_EQ(regionAt(apoai, {400, 150}), std::nullopt);
    const auto spotsIn = [&](const char* name, RegionKind kind) {
        const Judgement judgement = judged({.file = shared("scans/liver") / name});
        std::size_t count = 0;
        for (const DamagedRegion& region : *judgement.regions[0])
            count += region.kind == kind ? region.spots.size() : 0;
        return count;
    };
    EXPECT_GT(spotsIn("9909.jpg", RegionKind::Scrape), 1000U);
    EXPECT_GT(spotsIn("12412.jpg", RegionKind::Dirt), 1000U);
    EXPECT_EQ(spotsIn("12963.jpg", RegionKind::Dirt), 0U);
}

TEST(Regions, GenesThatChangeAndWerePrintedTogetherAreNoDamage) {
    constexpr LayoutShape shape{{2, 2}, {20, 20}};
    Random random(3);
    std::vector<PerChannel<double>> counts(1600);
    for (std::size_t i = 0; i < counts.size(); ++i) {
        const double level = std::exp2(11 + random.normal(1.3));
        const bool changes =
            (i >= 430 && i < 520) || (i >= 800 && i < 1200 && i % 20 < 3); // A run, and columns.
        counts[i] = {level, changes ? level / 6 : level * std::exp2(random.normal(0.2))};
    }
    const SimulatedSlide slide = simulateSlide(shape, counts, {.damagedShare = 0}, 3);
    EXPECT_TRUE(judge(measuredProject(slide.scan, Layout::of(shape))).regions[0]->empty());
}

TEST(Regions, AnExcludedOneTrainsNothingAndIsSaved) {
    const OtherSlide drawn = drawOtherSlide(6, 0);
    Project project = measuredProject(drawn.scan, drawn.layout);
    const Judgement before = judge(project);
    Slide& slide = project.slides[0];
    slide.source.file = "slide.tif";
    slide.excluded = {{"<b>bubble</b>", {{41, 41}, {221, 41}, {221, 131}, {41, 131}}}};
    slide.opinions.merge(0, {Grade::Bad});
    slide.opinions.merge(1, {Grade::Good});
    const Judgement after = judge(project);
    EXPECT_TRUE(after.examples.empty());
    for (std::size_t i = 0; i < slide.table.size(); ++i) {
        const auto [block, row, column] = slide.table[i].probe.position;
        const bool isInside = block == 1 && row <= 5 && column <= 10;
        ASSERT_EQ(after.tables[0].verdicts[i].reason,
                  isInside ? Reason::Excluded : before.tables[0].verdicts[i].reason);
    }
    const TempFolder folder;
    static_cast<void>(ProjectFile::create(folder / "p.spotcheck", project));
    const Slide reopened = ProjectFile(folder / "p.spotcheck").project().slides[0];
    EXPECT_EQ(reopened.excluded, slide.excluded);
    EXPECT_EQ(reopened.table[7].signal[Dye::Cy5].se, slide.table[7].signal[Dye::Cy5].se);
}

} // namespace
} // namespace spotcheck::test
