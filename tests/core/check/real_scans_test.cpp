#include "core/check/name_scan.h"
#include "core/formats/layouts/described_layout.h"
#include "core/grid/prepare_scan.h"
#include "core/measure/measure_spots.h"
#include "core/pipeline/load_slides.h"
#include "core/pipeline/scan_slide.h"
#include "tests/support/files.h"
#include "tests/support/grids.h"
#include "tests/support/naming.h"
#include "tests/support/slides.h"

#include <gtest/gtest.h>

namespace spotcheck::test {
namespace {

using Values = std::map<Position, float>;

/// The rank correlation with the owners' values, with ours taken from a shifted place.
double agreement(const SpotTable& table, const Values& owners, Site shift) {
    std::vector<float> ours, theirs;
    for (const auto& [at, value] : owners)
        if (const auto spot = table.find({at.block, at.row + shift.row, at.column + shift.column})) {
            ours.push_back(table[*spot].signal[table.channels.front()].net());
            theirs.push_back(value);
        }
    return correlation(ranks(ours), ranks(theirs));
}

bool follows(const Slide& slide, const Values& owners) {
    const double own = agreement(slide.table, owners, {});
    return own >= 0.5 &&
           std::ranges::all_of(std::array{Site{1, 0}, Site{-1, 0}, Site{0, 1}, Site{0, -1}},
                               [&](Site shift) { return agreement(slide.table, owners, shift) < own; });
}

bool isInDoubt(const Slide& slide) {
    return slide.table.size() == 0 || !slide.table.doubtfulBlocks.empty() ||
           slide.names == Names::Contradicted;
}

Slide loaded(const SlideSource& source) {
    return loadSlides(std::array{Target{source}}, {}, OnGridFailure::Keep).slides.front();
}

Slide loaded(const char* scan, const char* shape) {
    return loaded({.file = shared("scans") / scan, .setup = {.shape = LayoutShape::parse(shape)}});
}

std::vector<Path> scansIn(const char* folder, const char* extension) {
    std::vector<Path> files;
    for (const auto& entry : std::filesystem::directory_iterator(shared("scans") / folder))
        if (entry.path().extension() == extension)
            files.push_back(entry.path());
    std::ranges::sort(files);
    return files;
}

Values microVigeneValues(Path scan) {
    const std::string text = bytesOf(scan.replace_extension(".txt"));
    Values values;
    for (const Record& row : recordsOf(TempFolder().write("t", text.substr(text.find("\nMain Row") + 1)))) {
        const auto number = [&](const char* heading) { return std::stoi(row.at(heading)); };
        values[{(number("Main Row") - 1) * 12 + number(" Main Col"), number(" Sub Row"),
                number(" Sub Col")}] = std::stof(row.at("mean_net"));
    }
    return values;
}

Values peptideValues(Path scan) {
    Values values;
    for (const Record& row : recordsOf(scan.replace_extension(".expected.tsv")))
        for (int column = 1; column <= 15; ++column)
            values[{1, std::stoi(row.at("Row")), column}] = std::stof(row.at(std::to_string(column)));
    return values;
}

struct Tally {
    int slides = 0, right = 0, rightAndSure = 0, silentlyWrong = 0;

    void add(const Slide& slide, const Values& owners) {
        const bool isRight = follows(slide, owners);
        ++slides;
        right += isRight;
        rightAndSure += isRight && !isInDoubt(slide);
        silentlyWrong += !isRight && !isInDoubt(slide);
        if (!isRight || isInDoubt(slide))
            std::cout << slide.source.file.filename() << (isRight ? " is right" : " is wrong")
                      << (isInDoubt(slide) ? ", and in doubt\n" : "\n");
    }
};

/// Each slide alone, and then all together.
std::pair<Tally, Tally> tallyOf(const std::vector<Target>& targets, Values (*ownersOf)(Path)) {
    Tally alone, together;
    for (const Target& target : targets)
        alone.add(loaded(target.source), ownersOf(target.source.file));
    std::cout << "together:\n";
    for (const Slide& slide : loadSlides(targets, {}, OnGridFailure::Keep).slides)
        together.add(slide, ownersOf(slide.source.file));
    EXPECT_EQ(alone.silentlyWrong + together.silentlyWrong, 0);
    return {alone, together};
}

TEST(OtherLabs, LysateSlidesFollowMicroVigene) {
    SKIP_WITHOUT_SHARED_DATA();
    std::vector<Target> targets;
    for (const Path& file : scansIn("lysate", ".tif"))
        targets.push_back({{.file = file, .setup = {.shape = LayoutShape::parse("4x12:4x6")}}});
    const auto [alone, together] = tallyOf(targets, microVigeneValues);
    EXPECT_GE(alone.rightAndSure, 0.95 * alone.slides);
    EXPECT_GE(together.rightAndSure, 0.95 * together.slides);
}

TEST(OtherLabs, PeptideSlidesFollowTheirOwnersValues) {
    SKIP_WITHOUT_SHARED_DATA();
    std::vector<Target> targets;
    for (const Path& file : scansIn("peptide", ".png"))
        targets.push_back(
            {{.file = file,
              .setup = {.gal = file.parent_path() / (file.stem().string().substr(0, 3) + ".gal")}}});
    const Tally together = tallyOf(targets, peptideValues).second;
    EXPECT_GE(together.rightAndSure, 0.95 * together.slides);
}

TEST(OtherLabs, CelluSpotsHaveTheirUnprintedRowsAtTheEnd) {
    SKIP_WITHOUT_SHARED_DATA();
    Values owners;
    for (const Record& row : recordsOf(shared("scans/celluspots/SYNI.expected.tsv")))
        owners[{std::stoi(row.at("spot")) + 1, std::stoi(row.at("row")) + 1, std::stoi(row.at("col")) + 1}] =
            std::stof(row.at("mean"));
    EXPECT_TRUE(follows(loaded("celluspots/SYNI.tif", "1x2:16x24"), owners));
    const SpotTable other = loaded("celluspots/KCNA2.tif", "1x2:16x24").table;
    EXPECT_GT(other[*other.find({1, 1, 20})].signal[Channel::First].net(),
              20 * std::abs(other[*other.find({1, 15, 20})].signal[Channel::First].net()));
}

TEST(OtherLabs, WithNoLayoutAPlainScanIsFound) {
    SKIP_WITHOUT_SHARED_DATA();
    for (const auto& [scan, shape] : {std::pair{"pamchip/190007601.tif", "1x1:4x12"},
                                      {"pamchip/641070511.tif", "1x1:14x14"},
                                      {"dotblot/DIN-800.tif", "1x1:8x12"}}) {
        const Slide given = loaded(scan, shape), unaided = loaded(scan, "");
        EXPECT_FALSE(isInDoubt(given)) << scan;
        EXPECT_FALSE(isInDoubt(unaided)) << scan;
        EXPECT_TRUE(unaided.table.probes() == given.table.probes()) << scan;
    }
}

/// Without their layouts, these are divided into the wrong blocks, or cannot be gridded at all.
TEST(OtherLabs, WithNoLayoutAnUnclearScanIsInDoubt) {
    SKIP_WITHOUT_SHARED_DATA();
    for (const auto& [scan, shape] :
         {std::pair{"yeast/microarray.jpg", "2x2:26x26"}, {"rppa/B-Raf.jpg", "1x1:44x132"}}) {
        EXPECT_FALSE(isInDoubt(loaded(scan, shape))) << scan;
        const Slide unaided = loaded(scan, "");
        EXPECT_FALSE(unaided.table.doubtfulBlocks.empty()) << scan;
        EXPECT_EQ(unaided.table.doubtfulBlocks.size(), unaided.table.blocks().size()) << scan;
    }
    for (const Path& membrane : scansIn("membranes", ".tif"))
        EXPECT_TRUE(isInDoubt(loaded({membrane}))) << membrane;
}

/// The centres are those of the reference spots in three corners, model-checked on the pictures.
TEST(OtherLabs, MembranesAreGriddedByTheirLayouts) {
    SKIP_WITHOUT_SHARED_DATA();
    Layout layout = describedLayout({{3, 4, 3}, {4, 4, 4, 4, 4, 4}, 0.5}, "");
    const std::array<Position, 3> corners{{{1, 1, 1}, {6, 1, 4}, {13, 3, 1}}};
    for (Probe& probe : layout.probes)
        for (const auto [block, row, column] : corners)
            if (probe.position.block == block && probe.position.row == row &&
                (probe.position.column + 1) / 2 == (column + 1) / 2)
                probe = makeProbe(probe.position, "Reference Spots", "");
    for (const auto& [name, centres] :
         std::map<std::string, std::array<Point, 3>>{{"ARY022B.tif", {{{203, 76}, {211, 471}, {48, 79}}}},
                                                     {"ARY028.tif", {{{25, 24}, {470, 22}, {25, 197}}}},
                                                     {"film.tif", {{{192, 72}, {843, 32}, {206, 331}}}}}) {
        Notes notes;
        const Scan scan = openScan({shared("scans/membranes") / name}, notes);
        const Grid grid = placeAndCheck(scan, GridFinder(scan), layout, {}).grid;
        EXPECT_TRUE(grid.doubtfulBlocks().empty()) << name;
        for (std::size_t i = 0; i < corners.size(); ++i)
            EXPECT_LT((grid.centreOf(corners[i]) - centres[i]).length(), 4) << name << i;
    }
}

TEST(Apoai, IsPutRightInAllEightOrientations) {
    SKIP_WITHOUT_SHARED_DATA();
    Notes notes;
    const Scan scan = openScan(apoaiSource(), notes);
    const Layout layout = layoutOf({.gal = apoaiSource().setup.gal}).value();
    const std::vector<Record> expected = recordsOf(shared("scans/apoai/expected.tsv"));
    for (const Orientation orientation : Orientation::all()) {
        const SpoiltScan given = spoilt(scan, orientation);
        const NamedGrid named = placeAndCheck(given.scan, GridFinder(given.scan), layout, {});
        EXPECT_EQ(named.names, Names::Confirmed) << orientation.options();
        EXPECT_TRUE(named.grid.doubtfulBlocks().empty());
        for (std::size_t i = 0; i < expected.size(); i += 7) {
            const Point theirs{std::stod(expected[i].at("x")), std::stod(expected[i].at("y"))};
            ASSERT_LT(
                (given.fromOriginal.toSite(named.grid.centreOf(layout.probes[i].position)) - theirs).length(),
                5)
                << orientation.options();
        }
    }
}

/// Resampling alone is the same warp, measured under the registration that is known to be true.
TEST(Apoai, KeepsItsRatiosWithCy5MovedTurnedOrScaled) {
    SKIP_WITHOUT_SHARED_DATA();
    const Slide original = loaded(apoaiSource());
    Notes notes;
    Scan asRead = openScan(apoaiSource(), notes);
    const Lattice own = asRead.images[Dye::Cy5].image.registration();
    asRead.images[Dye::Cy5].image.setRegistration({});
    const auto errorOf = [&](const Scan& scan) {
        const SpotTable table = measureSpots(scan, *original.grid, original.table.probes());
        const auto ratioOf = [](const Spot& spot) {
            return std::log2(spot.signal[Dye::Cy5].net() / spot.signal[Dye::Cy3].net());
        };
        std::vector<float> errors;
        for (std::size_t i = 0; i < table.size(); ++i)
            if (const float error = std::abs(ratioOf(table[i]) - ratioOf(original.table[i]));
                std::isfinite(error))
                errors.push_back(error);
        return median(errors);
    };
    const PixelRect bounds = asRead.bounds();
    for (const auto& [shift, step] : {std::pair{Point{30, 0}, Point{1, 0}},
                                      {{-99.5, 60.3}, {1, 0}},
                                      {{}, {1, 0.0087}},
                                      {{}, {0.98, 0}},
                                      {{70, -70}, {1.02, -0.0178}}}) {
        const Lattice map =
            Lattice{bounds.middle() + shift, step, {-step.y, step.x}}.after({-1 * bounds.middle()});
        Scan scan = asRead;
        scan.images[Dye::Cy5] = warped(asRead, map, bounds.width, bounds.height).images[Dye::Cy5];
        Scan known = scan;
        known.images[Dye::Cy5].image.setRegistration(map.after(own));
        prepareScan(scan, Polarity::Bright, "", notes);
        const double found = errorOf(scan), byResampling = errorOf(known);
        EXPECT_LT(found, 1.15 * byResampling + 0.005);
        std::cout << "median error " << found << " log2, by resampling alone " << byResampling << '\n';
    }
}

} // namespace
} // namespace spotcheck::test
