#include "core/grid/find_grid.h"
#include "core/pipeline/load_slides.h"
#include "core/pipeline/scan_slide.h"
#include "tests/support/files.h"
#include "tests/support/grids.h"
#include "tests/support/slides.h"

#include <gmock/gmock.h>

#include <numbers>

namespace spotcheck::test {
namespace {

Scan opened(const SlideSource& source) {
    Notes notes;
    return openScan(source, notes);
}

Point pointIn(const Record& record, const std::string& x, const std::string& y) {
    return {std::stod(record.at(x)), std::stod(record.at(y))};
}

/// liver-blocks.tsv has each block's size and corner spots, model-checked on overlays of the 12 slides.
TEST(RealSlides, LiverBlocksAreFoundWithNoLayout) {
    SKIP_WITHOUT_SHARED_DATA();
    std::map<std::string, Grid> grids;
    int right = 0, doubtful = 0;
    const std::vector<Record> pins = recordsOf(sourceFolder() / "tests/core/grid/liver-blocks.tsv");
    for (const Record& pin : pins) {
        Grid& grid = grids[pin.at("slide")];
        if (grid.empty())
            grid = findGrid(opened({shared("scans/liver") / (pin.at("slide") + ".jpg")}), std::nullopt);
        ASSERT_EQ(grid.blocks().size(), 32U) << pin.at("slide");
        const BlockGrid& block = grid.blocks()[std::stoi(pin.at("block")) - 1];
        const bool isRight =
            block.spots == Shape{std::stoi(pin.at("rows")), std::stoi(pin.at("columns"))} &&
            (block.corners(0)[0] - pointIn(pin, "first_x", "first_y")).length() < 5 && // A third of a pitch.
            (block.corners(0)[2] - pointIn(pin, "last_x", "last_y")).length() < 5;
        EXPECT_TRUE(isRight) << pin.at("slide") << " block " << pin.at("block");
        right += isRight;
        doubtful += block.doubtful();
    }
    EXPECT_LE(doubtful, 0.05 * 384);
    std::cout << right << " of " << pins.size() << " blocks right, " << doubtful << " doubtful\n";
}

TEST(RealSlides, ApoaiIsGriddedHoweverTurnedAndScaled) {
    SKIP_WITHOUT_SHARED_DATA();
    const Scan scan = opened(apoaiSource());
    const std::optional<Layout> layout = layoutOf(apoaiSource().setup);
    const std::vector<Record> expected = recordsOf(shared("scans/apoai/expected.tsv"));
    double worst = 1;
    for (const auto& [degrees, scale] :
         {std::pair{-4.0, 0.9}, {4.0, 0.9}, {-2.5, 1.15}, {1.0, 1.0}, {3.0, 1.35}, {-4.0, 1.7}, {4.0, 1.7}}) {
        const double angle = degrees * std::numbers::pi / 180;
        const Point across = scale * Point{std::cos(angle), std::sin(angle)};
        const int size = roundToInt(1140 * scale);
        const Lattice map = Lattice{{size / 2.0, size / 2.0}, across, {-across.y, across.x}}.after(
            {-1 * scan.bounds().middle()});
        const Scan turned = warped(scan, map, size, size);
        for (const std::optional<Layout>& given : {layout, std::optional<Layout>()}) {
            const Grid grid = findGrid(turned, given);
            ASSERT_EQ(grid.blocks().size(), 16U);
            ASSERT_EQ(grid.blocks()[0].spots, (Shape{19, 21})) << degrees << ' ' << scale;
            double right = 0;
            for (std::size_t i = 0; i < expected.size();
                 ++i) // Within 5 of the scan's own pixels: half a pitch.
                right +=
                    (map.toSite(grid.centreOf(layout->probes[i].position)) - pointIn(expected[i], "x", "y"))
                        .length() <= 5;
            EXPECT_GE(right / expected.size(), 0.995) << degrees << ' ' << scale;
            worst = std::min(worst, right / expected.size());
        }
    }
    std::cout << "at worst " << worst << " on the right position\n";
}

TEST(RealSlides, ApoaisPixelsPileUpShortOfFullScale) {
    SKIP_WITHOUT_SHARED_DATA();
    const Scan scan = opened(apoaiSource());
    for (const Dye dye : dyes)
        EXPECT_NEAR(scan.images[dye].saturation, 63'000, 500);
}

TEST(RealSlides, TheProteinArraysDarkSpotsAgreeWithMicroVigene) {
    SKIP_WITHOUT_SHARED_DATA();
    const Slide slide =
        loadSlides(std::array{Target{{shared("scans/protein/Feiler_Akt.tif")}}}).slides.front();
    ASSERT_EQ(slide.grid->blocks().size(), 48U);
    ASSERT_EQ(slide.table.size(), 1152U);
    const std::string text = bytesOf(shared("scans/protein/Feiler_Akt.txt"));
    const std::vector<Record> reference =
        recordsOf(TempFolder().write("t", text.substr(text.find("\nMain Row") + 1)));
    std::vector<float> ours, theirs;
    for (const Record& row : reference) {
        const auto number = [&](const char* heading) { return std::stoi(row.at(heading)); };
        const Spot& spot = slide.table[*slide.table.find(
            {(number("Main Row") - 1) * 12 + number(" Main Col"), number(" Sub Row"), number(" Sub Col")})];
        ours.push_back(spot.signal[Dye::Cy3].foreground - spot.signal[Dye::Cy3].background);
        theirs.push_back(std::stof(row.at("mean_net")));
    }
    EXPECT_GT(correlation(ours, theirs), 0.95);
    std::cout << "correlates " << correlation(ours, theirs) << '\n';
}

TEST(RealSlides, DoughnutsAreMeasuredWhole) {
    SKIP_WITHOUT_SHARED_DATA();
    const SpotTable table =
        loadSlides(std::array{Target{{.channelFiles = dyeFiles(shared("scans/doughnuts/cy3.tif"),
                                                               shared("scans/doughnuts/cy5.tif"))}}})
            .slides.front()
            .table;
    ASSERT_EQ(table.size(), 24U);
    const Spot& ring = table[*table.find({1, 1, 5})];
    EXPECT_LT((ring.centre() - Point{136, 32}).length(), 2);
    EXPECT_NEAR(ring.diameterPx, 20, 2);
}

} // namespace
} // namespace spotcheck::test
