#include "core/pipeline/slide_names.h"

#include "core/check/name_scan.h"
#include "core/check/name_table.h"
#include "core/grid/edit_grid.h"

#include <algorithm>

namespace spotcheck {
namespace {

constexpr std::string_view contradiction = "{0}: its names are in doubt, for {1}";

Notes asNotes(const std::optional<Message>& finding) {
    return finding ? Notes{*finding} : Notes();
}

int blocksAcrossOf(const SpotTable& table, const std::optional<Layout>& layout) {
    if (layout && layout->arrangement)
        return layout->arrangement->columns;
    if (table.blocksAcross > 0)
        return table.blocksAcross;
    if (layout && layout->blocks.front().originPitches)
        return layout->likelyShape().blocks.columns;
    const std::optional<Grid> grid = table.addressing == Addressing::ByPosition && !std::isnan(table[0].xPx)
                                         ? gridThrough(table)
                                         : std::nullopt;
    return grid ? countAcross(grid->blocks()) : 0;
}

/// So that a slip in a layout is refused at once.
void requireRoomFor(const Layout& layout, const PixelRect& bounds) {
    constexpr std::size_t leastPitchPx = 4;
    std::size_t longest = 0, positions = 0;
    for (const BlockLayout& block : layout.blocks) {
        longest = std::max<std::size_t>({longest, 1U * block.spots.rows, 1U * block.spots.columns});
        positions += block.spots.count();
    }
    const auto sidePx = static_cast<std::size_t>(std::max(bounds.width, bounds.height));
    if (longest * leastPitchPx > sidePx || positions * square(leastPitchPx) > bounds.area())
        throw Error(Message("the layout does not match it: {0} positions, {1} of them in a line, cannot lie "
                            "on {2} x {3} pixels",
                            positions, longest, bounds.width, bounds.height));
}

} // namespace

void recordNames(Slide& slide, Names names, const Notes& findings) {
    const std::string file = slide.source.mainFile().filename().string();
    if (names != Names::Contradicted || !findings.empty())
        std::erase_if(slide.notes, [](const Message& note) { return note.pattern == contradiction; });
    for (const Message& finding : findings) {
        const Message note = names == Names::Contradicted
                                 ? Message("{0}: its names are in doubt, for {1}", file, finding)
                                 : Message("{0}: on a check of its names, {1}", file, finding);
        if (std::ranges::count(slide.notes, note) == 0)
            slide.notes.push_back(note);
    }
    slide.names = names;
}

Grid gridAndCheck(Slide& slide, const Scan& scan, const std::optional<Layout>& layout, const Grid* sister) {
    const ScanSetup& setup = slide.source.setup;
    if (layout)
        requireRoomFor(*layout, scan.bounds());
    const GridFinder finder(scan, sister);
    slide.names = Names::Unchecked;
    if (!layout)
        return gridOfBest(finder.place(layout, setup.orientation));
    const Layout spaced = sister ? withOriginsOf(*sister, *layout) : *layout;
    if (setup.names == NamePolicy::Trust)
        return gridOfBest(finder.place(spaced, setup.orientation));
    const NamedGrid named = placeAndCheck(scan, finder, spaced, setup.orientation);
    recordNames(slide, named.names, asNotes(named.finding));
    return named.grid;
}

void turnAndCheck(Slide& slide, const std::optional<Layout>& layout) {
    const ScanSetup& setup = slide.source.setup;
    if (slide.table.size() == 0)
        return;
    slide.table.blocksAcross = blocksAcrossOf(slide.table, layout);
    if (setup.orientation != Orientation())
        slide.table = turned(slide.table, setup.orientation);
    if (setup.names == NamePolicy::Trust)
        return;
    NamedTable named = checkTable(slide.table, setup.orientation);
    slide.table = std::move(named.table);
    recordNames(slide, named.names, asNotes(named.finding));
}

bool isOnNames(const Message& note) {
    return note.pattern == contradiction || note.pattern == "{0}: on a check of its names, {1}";
}

void requireNamesUncontradicted(const Slide& slide) {
    const auto note = std::ranges::find(slide.notes, contradiction, &Message::pattern);
    if (note != slide.notes.end() && slide.source.setup.orientation == Orientation())
        throw Error(slide.source.mainFile(), note->arguments.back());
}

} // namespace spotcheck
