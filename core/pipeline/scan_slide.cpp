#include "core/pipeline/scan_slide.h"

#include "core/base/text.h"
#include "core/check/same_slide.h"
#include "core/formats/images/scan_reader.h"
#include "core/formats/layouts/gal.h"
#include "core/formats/text/input_file.h"
#include "core/grid/find_grid.h"
#include "core/grid/one_block.h"
#include "core/grid/prepare_scan.h"
#include "core/measure/measure_spots.h"
#include "core/pipeline/apply_spot_types.h"
#include "core/pipeline/relink.h"
#include "core/pipeline/slide_names.h"
#include "core/rescan/pixel_model.h"

namespace spotcheck {
namespace {

Slide withTable(const Slide& earlier, const Scan& scan, const Grid& grid, SpotTable table) {
    if (!scan.parts.empty())
        table = withIntervals(std::move(table), scan, grid, earlier.source.setup.measuring);
    Slide slide = earlier;
    slide.grid = grid;
    slide.table = std::move(table);
    applySpotTypes(slide, slide.source.setup.spotTypes);
    slide.table.doubtfulBlocks = grid.doubtfulBlocks();
    slide.revision = newRevision();
    carryLabels(earlier, slide);
    return slide;
}

/// Takes up a source, and gives its scan.
Scan adopt(Slide& slide, const SlideSource& source) {
    slide.source = source;
    slide.notes.clear();
    slide.names = Names::Unchecked;
    recordDigests(slide);
    return openScan(source, slide.notes);
}

} // namespace

Scan openScan(const SlideSource& source, Notes& notes) {
    std::vector<Scan> scans;
    for (const SlideSource& own : source.eachScan()) {
        scans.push_back(readScan(own, notes));
        prepareScan(scans.back(), source.setup.polarity, own.mainFile().filename().string(), notes);
    }
    return scans.size() > 1 ? combineScans(std::move(scans), source.mainFiles()) : std::move(scans.front());
}

std::optional<Layout> layoutOf(const ScanSetup& setup) {
    if (setup.gal.empty())
        return setup.shape ? std::optional(Layout::of(*setup.shape)) : std::nullopt;
    const Layout layout = readGal(setup.gal);
    return setup.shape ? blaming(setup.gal, [&] { return layout.withShape(*setup.shape); }) : layout;
}

Slide measuredOn(Slide slide, const Scan& scan, const Grid& grid, const std::optional<Layout>& layout,
                 const Progress& progress, const SpotsFound& onFound) {
    std::vector<BlockLayout> blocks;
    for (const BlockGrid& block : grid.blocks())
        blocks.push_back({block.spots});
    if (layout && !std::ranges::equal(blocks, layout->blocks, {}, &BlockLayout::spots, &BlockLayout::spots))
        throw Error(slide.source.setup.gal, Message("no longer has the blocks of this slide's grid"));
    slide.provenance = scan.provenance;
    SpotTable table = measureSpots(scan, grid, layout ? layout->probes : Layout::unnamed(blocks).probes,
                                   slide.source.setup.measuring, progress, onFound);
    return withTable(slide, scan, grid, std::move(table));
}

Slide withEditedGrid(const Slide& slide, const Scan& scan, const Grid& grid, const Progress& progress) {
    const auto stateOf = [](const Grid& g, Position position) {
        const auto placed = g.placedSpots().find(position);
        return std::tuple(g.centreOf(position), g.cellReachPx(),
                          placed == g.placedSpots().end() ? 0.0 : placed->second.radiusPx);
    };
    std::vector<std::size_t> touched;
    for (std::size_t i = 0; i < slide.table.size(); ++i)
        if (const Position position = slide.table[i].probe.position;
            stateOf(*slide.grid, position) != stateOf(grid, position))
            touched.push_back(i);
    return withTable(slide, scan, grid,
                     measureAgain(slide.table, touched, scan, grid, slide.source.setup.measuring, progress));
}

Slide withSource(Slide slide, const SlideSource& source, const Progress& progress) {
    const auto gridding = [](const ScanSetup& setup) {
        return std::tie(setup.gal, setup.shape, setup.orientation, setup.polarity, setup.names);
    };
    const bool keepGrid = !slide.grid->empty() && gridding(slide.source.setup) == gridding(source.setup);

    const Slide earlier = slide;
    const Scan scan = adopt(slide, source);
    const std::optional<Layout> layout = layoutOf(source.setup);
    const bool samePixels = earlier.hashes.empty() || earlier.hashes.front() == slide.hashes.front();
    if (keepGrid && samePixels) { // What was found of its names still holds.
        slide.names = earlier.names;
        for (const Message& note : earlier.notes)
            if (isOnNames(note))
                slide.notes.push_back(note);
    }
    const Grid grid = keepGrid && samePixels
                          ? *slide.grid
                          : blaming(source.mainFile(), [&] { return gridAndCheck(slide, scan, layout); });
    slide = measuredOn(std::move(slide), scan, grid, layout, progress.part(0.3, 1));
    if (!samePixels || !keepGrid)
        blaming(source.mainFile(), [&] { requireChannelsOfOneSlide(scan, grid, slide.table); });
    return slide;
}

Slide withDrawnGrid(Slide slide, const SlideSource& source, const GridMarks& marks,
                    const Progress& progress) {
    std::vector<BlockGrid> blocks = drawnGrid(*source.setup.shape, marks).blocks();
    const Scan scan = adopt(slide, source);
    for (BlockGrid& block : blocks)
        block = alignBlock(scan, block);
    return measuredOn(std::move(slide), scan, Grid(blocks), layoutOf(source.setup), progress);
}

Slide withGridOf(const Slide& other, Slide slide, const Progress& progress) {
    SlideSource source = slide.source;
    source.setup.gal = other.source.setup.gal;
    source.setup.shape = other.source.setup.shape;
    source.setup.orientation = other.source.setup.orientation;
    const Scan scan = adopt(slide, source);
    const Grid grid = transferGrid(scan, *other.grid, other.orientation());
    return measuredOn(std::move(slide), scan, grid, layoutOf(source.setup), progress);
}

std::vector<Label> labelsWithPlaces(const Slide& slide) {
    std::vector<Label> labels = slide.unattachedLabels;
    for (const auto& [index, label] : slide.opinions.all())
        labels.emplace_back(label).placePx = label.placePx.value_or(slide.table[index].centre());
    return labels;
}

int attachLabels(std::vector<Label> labels, Slide& slide) {
    int taken = 0;
    std::ranges::stable_sort(labels, std::greater(), &Label::unixTimeS);
    for (const Label& label : labels) {
        const auto spot = slide.table.nearest(*label.placePx, 0.4 * slide.grid->pitchPx());
        // Of one expert's two labels that now fall on one spot, the earlier is set aside. On the same pixels,
        // it is outdated.
        const Label* rival = spot ? slide.opinions.find(*spot, label.expert) : nullptr;
        const bool samePixels =
            rival && (rival->placePx.value_or(*label.placePx) - *label.placePx).length() < 1;
        if (spot && (!rival || samePixels)) {
            taken += slide.opinions.merge(*spot, label) ? 1 : 0;
        } else if (std::ranges::count(slide.unattachedLabels, label) == 0) {
            slide.unattachedLabels.push_back(label);
            ++taken;
        }
    }
    return taken;
}

void carryLabels(const Slide& earlier, Slide& slide) {
    slide.opinions = {};
    slide.unattachedLabels.clear();
    attachLabels(labelsWithPlaces(earlier), slide);
}

Notes notesOn(const Slide& slide) {
    Notes notes = slide.notes;
    std::vector<std::string> doubtful;
    doubtful.reserve(slide.table.doubtfulBlocks.size());
    for (const int block : slide.table.doubtfulBlocks)
        doubtful.push_back(std::to_string(block));
    const std::string name = slide.source.mainFile().filename().string();
    if (!doubtful.empty())
        notes.emplace_back("{0}: doubtful blocks, whose grid may be a row or a column off: number {1}", name,
                           joined(doubtful));
    const auto hasLowerBound = [&](const Spot& spot) {
        return std::ranges::any_of(slide.table.channels,
                                   [&](Channel channel) { return spot.signal[channel].isLowerBound(); });
    };
    const bool isOneScan = slide.isMeasuredHere() && slide.source.rescans.empty();
    if (const auto bounds = isOneScan ? 0 : std::ranges::count_if(*slide.table.spots, hasLowerBound);
        bounds > 0)
        notes.emplace_back("{0}: spots that are saturated in every scan, and so have only a lower bound: {1}",
                           name, bounds);
    if (!slide.unattachedLabels.empty())
        notes.emplace_back("{0}: labels with no spot under them, which are kept but not used: {1}", name,
                           slide.unattachedLabels.size());
    return notes;
}

} // namespace spotcheck
