#include "core/pipeline/batch.h"

#include "core/base/parallel.h"
#include "core/check/same_slide.h"
#include "core/check/sisters.h"
#include "core/grid/find_grid.h"
#include "core/grid/placement.h"
#include "core/pipeline/scan_slide.h"
#include "core/pipeline/slide_names.h"

#include <algorithm>

namespace spotcheck {
namespace {

using Group = std::vector<Slide*>;

template <class AreAlike>
std::vector<Group> groupsOf(std::vector<Slide>& slides, const std::set<SlideId>& mayChange,
                            const AreAlike& areAlike) {
    std::vector<Group> groups;
    for (Slide& slide : slides) {
        const auto group =
            std::ranges::find_if(groups, [&](const Group& own) { return areAlike(*own.front(), slide); });
        (group == groups.end() ? groups.emplace_back() : *group).push_back(&slide);
    }
    std::erase_if(groups, [&](const Group& group) {
        return group.size() < 2 ||
               std::ranges::none_of(group, [&](const Slide* slide) { return mayChange.contains(slide->id); });
    });
    return groups;
}

double shareInDoubt(const Slide& slide) {
    constexpr double noGrid = 2.0;
    return slide.grid->empty() ? noGrid
                               : static_cast<double>(slide.grid->doubtfulBlocks().size()) /
                                     static_cast<double>(slide.grid->blocks().size());
}

/// The slide gridded again with another's spacing; nothing if that fails.
std::optional<Slide> regridded(Slide slide, const Layout& layout, const Grid& sister) try {
    slide.notes.clear();
    const Scan scan = openScan(slide.source, slide.notes);
    const Grid grid = gridAndCheck(slide, scan, layout, &sister);
    slide = measuredOn(std::move(slide), scan, grid, layout);
    requireChannelsOfOneSlide(scan, grid, slide.table);
    return slide;
} catch (const Error&) {
    return std::nullopt;
}

/// With no layout, a slide whose last row is dark seems to have a row fewer. Such slides get the size of the
/// largest.
void shareLayout(const Group& scans, const std::set<SlideId>& mayChange, const Progress& progress) {
    constexpr int mostLinesFewer = 2;
    const auto sizeOf = [](const Slide* slide) { return slide->grid->blocks().front().spots; };
    for (Slide* slide : scans) {
        if (slide->grid->empty() || !mayChange.contains(slide->id))
            continue;
        const Slide* largest = slide;
        for (const Slide* other : scans) {
            if (other->grid->blocks().size() != slide->grid->blocks().size() || shareInDoubt(*other) > 0.5)
                continue;
            const int rows = sizeOf(other).rows - sizeOf(slide).rows,
                      columns = sizeOf(other).columns - sizeOf(slide).columns;
            if (std::min(rows, columns) >= 0 && rows + columns <= mostLinesFewer &&
                sizeOf(other).count() > sizeOf(largest).count())
                largest = other;
        }
        if (largest == slide)
            continue;
        progress.report(0.2, Message("Gridding the slides together"));
        if (std::optional<Slide> again = regridded(*slide, unnamedLayoutOf(*largest->grid), *largest->grid)) {
            *slide = std::move(*again);
            slide->notes.emplace_back("{0} is given blocks of {1} rows and {2} columns, as {3} has",
                                      slide->source.mainFile().filename().string(), sizeOf(largest).rows,
                                      sizeOf(largest).columns,
                                      largest->source.mainFile().filename().string());
        }
    }
}

void lendSpacing(const Group& scans, const Layout& layout, const std::set<SlideId>& mayChange,
                 const Progress& progress) {
    const Slide& clearest =
        **std::ranges::min_element(scans, {}, [](const Slide* slide) { return shareInDoubt(*slide); });
    if (clearest.grid->empty() || clearest.grid->blocks().size() != layout.blocks.size())
        return;
    for (Slide* slide : scans) {
        // A lone block that was found has nothing to gain.
        const bool mayGain = slide->grid->empty() ||
                             (layout.blocks.size() > 1 && shareInDoubt(*slide) > shareInDoubt(clearest));
        if (!mayGain || !mayChange.contains(slide->id))
            continue;
        progress.report(0.4, Message("Gridding the slides together"));
        if (std::optional<Slide> again = regridded(*slide, layout, *clearest.grid);
            again && shareInDoubt(*again) < shareInDoubt(*slide))
            *slide = std::move(*again);
    }
}

bool areOfOnePrintRun(const Slide& a, const Slide& b) {
    const auto isChecked = [](const Slide& slide) {
        return slide.source.setup.names == NamePolicy::Check &&
               slide.table.addressing == Addressing::ByPosition;
    };
    return isChecked(a) && isChecked(b) && a.table.size() > 0 &&
           std::ranges::equal(*a.table.spots, *b.table.spots, [](const Spot& x, const Spot& y) {
               return x.probe.position == y.probe.position && x.probe.id == y.probe.id;
           });
}

Sister sisterOf(const Slide& slide) {
    Sister sister{levelsOf(slide.table), slide.names, {}, slide.source.setup.orientation == Orientation()};
    for (std::size_t block = 0; block < sister.levels.size(); ++block) {
        const double ofTable = slide.table.doubtfulBlocks.contains(static_cast<int>(block) + 1) ? 0.5 : 1.0;
        sister.confidences.push_back(slide.isMeasuredHere() ? slide.grid->blocks()[block].confidence
                                                            : ofTable);
    }
    return sister;
}

void applyToScan(const SistersRuling& ruling, Slide& slide) {
    std::vector<BlockGrid> blocks = slide.grid->blocks();
    if (ruling.move) {
        for (std::size_t i = 0; i < blocks.size(); ++i) {
            BlockGrid& source = blocks[ruling.move->turning.sourceOf(i)];
            source = translated(source, ruling.move->shifts[i]);
        }
        blocks = ruling.move->turning.appliedTo(blocks);
    }
    Grid grid = ruling.move ? Grid(blocks) : *slide.grid;
    for (std::size_t i = 0; i < blocks.size(); ++i) {
        blocks[i].confidence = ruling.confidences[i];
        grid.setBlock(i, blocks[i]);
    }
    if (ruling.move) {
        Notes alreadySaid;
        slide = measuredOn(slide, openScan(slide.source, alreadySaid), grid, layoutOf(slide.source.setup));
    } else if (grid != *slide.grid) {
        slide.grid = grid;
        slide.table.doubtfulBlocks = grid.doubtfulBlocks();
        slide.revision = newRevision();
    }
}

void applyToTable(const SistersRuling& ruling, Slide& slide) {
    const std::set<int> before = slide.table.doubtfulBlocks;
    if (ruling.move) {
        std::vector<std::optional<std::size_t>> targetOf(slide.table.size());
        for (std::size_t i = 0; i < targetOf.size(); ++i)
            if (const std::optional<std::size_t> source = ruling.move->sourceOf(i, slide.table))
                targetOf[*source] = i;
        const Opinions opinions = std::exchange(slide.opinions, {});
        for (const auto& [spot, label] : opinions.all())
            if (targetOf[spot])
                slide.opinions.merge(*targetOf[spot], label);
        slide.table = moved(slide.table, *ruling.move);
    }
    slide.table.doubtfulBlocks.clear();
    for (std::size_t block = 0; block < ruling.confidences.size(); ++block)
        if (BlockGrid{.confidence = ruling.confidences[block]}.doubtful())
            slide.table.doubtfulBlocks.insert(static_cast<int>(block) + 1);
    if (ruling.move || before != slide.table.doubtfulBlocks)
        slide.revision = newRevision();
}

void compare(const Group& group, const std::set<SlideId>& mayChange, const Progress& progress) {
    std::vector<Sister> sisters(group.size());
    parallelFor(group.size(), [&](std::size_t i) { sisters[i] = sisterOf(*group[i]); });
    if (sisters.front().levels.empty())
        return;
    const Slide& first = *group.front();
    const std::vector<SistersRuling> rulings = compareSisters(
        sisters, first.isMeasuredHere() ? countAcross(first.grid->blocks()) : first.table.blocksAcross);
    for (std::size_t i = 0; i < group.size(); ++i) {
        Slide& slide = *group[i];
        if (!mayChange.contains(slide.id))
            continue;
        progress.report(0.6, Message("Comparing the slides"));
        if (slide.isMeasuredHere())
            applyToScan(rulings[i], slide);
        else
            applyToTable(rulings[i], slide);
        if (rulings[i].names != slide.names)
            slide.revision = newRevision();
        recordNames(slide, rulings[i].names, rulings[i].findings);
    }
}

} // namespace

void settleTogether(std::vector<Slide>& slides, const std::set<SlideId>& mayChange,
                    const Progress& progress) {
    const auto areScansOfOneLayout = [](const Slide& a, const Slide& b) {
        const ScanSetup &first = a.source.setup, &second = b.source.setup;
        return a.isMeasuredHere() && b.isMeasuredHere() && first.gal == second.gal &&
               first.shape == second.shape;
    };
    for (const Group& scans : groupsOf(slides, mayChange, areScansOfOneLayout))
        if (const std::optional<Layout> layout = layoutOf(scans.front()->source.setup))
            lendSpacing(scans, *layout, mayChange, progress);
        else
            shareLayout(scans, mayChange, progress);
    for (const Group& group : groupsOf(slides, mayChange, areOfOnePrintRun))
        compare(group, mayChange, progress);
}

} // namespace spotcheck
