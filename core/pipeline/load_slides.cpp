#include "core/pipeline/load_slides.h"

#include "core/base/counts.h"
#include "core/base/parallel.h"
#include "core/check/array_checks.h"
#include "core/check/same_slide.h"
#include "core/formats/images/image_file.h"
#include "core/formats/tables/gene_names.h"
#include "core/formats/text/input_file.h"
#include "core/import/scan_sets.h"
#include "core/pipeline/batch.h"
#include "core/pipeline/relink.h"
#include "core/pipeline/scan_slide.h"
#include "core/pipeline/slide_names.h"
#include "core/pipeline/table_slide.h"
#include "core/rescan/combine_tables.h"

#include <atomic>
#include <utility>

namespace spotcheck {
namespace {

/// Gives the reason if no grid is found, and then leaves the slide without spots.
std::optional<Error> measureScan(Slide& slide, const std::optional<Layout>& layout, const Progress& progress,
                                 const ScanHooks& hooks) {
    const std::string name = slide.source.mainFile().filename().string();
    progress.report(0.0, Message("Reading {0}", name));
    const auto opened = std::make_shared<const Scan>(openScan(slide.source, slide.notes));
    if (hooks.onOpened)
        hooks.onOpened(slide, opened);
    const Scan& scan = *opened;
    Grid grid;
    try {
        grid = gridAndCheck(slide, scan, layout);
    } catch (const Error& error) {

        slide.notes.emplace_back("{0}: {1}", name, error.cause());
        slide.grid = grid;
        return Error(slide.source.mainFile(), error.cause());
    }
    if (!layout)
        slide.notes.emplace_back(
            "{0} shows {1} of {2} rows and {3} columns. Without a GAL its spots have no names", name,
            blocksInWords(grid.blocks().size()), grid.blocks()[0].spots.rows, grid.blocks()[0].spots.columns);
    slide = measuredOn(slide, scan, grid, layout, progress.part(0.4, 1), hooks.onFound);
    requireChannelsOfOneSlide(scan, grid, slide.table);
    if (!scan.parts.empty())
        requireOneSlide(*slide.table.spots, scan.channels, slide.source.mainFiles());
    return std::nullopt;
}

std::optional<Error> recallOrMeasure(Slide& slide, const std::optional<Layout>& layout,
                                     const Progress& progress, const ScanHooks& hooks) {
    if (hooks.recall) {
        recordDigests(slide);
        if (std::optional<Slide> known = hooks.recall(slide)) {
            slide = std::move(*known);
            return std::nullopt;
        }
    }
    std::optional<Error> failure = measureScan(slide, layout, progress, hooks);
    if (!failure && hooks.onMeasured)
        hooks.onMeasured(slide);
    return failure;
}

bool isScan(const SlideSource& source) {
    return source.spotTable.empty() && ImageFile::recognises(source.mainFile());
}

/// Refuses a mix that is more likely a slip than meant.
void requireOneKind(const SlideSource& source) {
    for (const Path& file : source.dataFiles())
        if (ImageFile::recognises(file) != isScan(source) && source.spotTable.empty())
            throw Error(isScan(source) ? file : source.mainFile(),
                        Message("is not a scan, as the slide's other file is"));
}

} // namespace

std::vector<std::vector<Target>> inBatches(std::span<const Target> targets) {
    std::vector<std::vector<Target>> batches;
    bool afterTable = false;
    for (Target& target : mergeScanSets(targets)) {
        target.scanSet.clear();
        bool table = false;
        try {
            table = !isScan(target.source);
        } catch (const Error&) { // It will fail again, alone.
        }
        const auto hasSlide = [&](const std::vector<Target>& batch) {
            return std::ranges::count(batch, target.source, &Target::source) > 0;
        };
        if (const auto same = std::ranges::find_if(batches, hasSlide); same != batches.end()) {
            same->push_back(std::move(target));
            continue;
        }
        (table && afterTable ? batches.back() : batches.emplace_back()).push_back(std::move(target));
        afterTable = table;
    }
    return batches;
}

Project loadSlides(std::span<const Target> targets, const Progress& progress, OnGridFailure onFailure,
                   const ScanHooks& hooks) {
    Project project;
    std::vector<Slide>& slides = project.slides;
    std::vector<std::shared_ptr<const std::optional<Layout>>> layouts;
    std::vector<std::size_t> scans, tables;

    for (const Target& target : mergeScanSets(targets)) {
        const SlideSource& source = target.source;
        const auto known = std::ranges::find(slides, source, &Slide::source);
        const auto id = SlideId(known - slides.begin() + 1);
        project.sheet.arrays.push_back(
            {.slide = id, .hybridisation = target.hybridisation, .origin = target.origin});
        if (known != slides.end())
            continue;
        requireOneKind(source); // A missing file is thus reported before the long work.
        const ScanSetup& setup = source.setup;
        const bool asBefore = !slides.empty() && slides.back().source.setup == setup;
        const auto ownLayout = [&] {
            return !isScan(source) && !setup.gal.empty() && isNamesFile(setup.gal) ? std::nullopt
                                                                                   : layoutOf(setup);
        };
        layouts.push_back(asBefore ? layouts.back()
                                   : std::make_shared<const std::optional<Layout>>(ownLayout()));
        (isScan(source) ? scans : tables).push_back(slides.size());
        slides.push_back({.id = id, .source = source});
    }
    requireSeparateArrays(project.sheet.arrays,
                          [&](SlideId id) { return project.find(id)->source.mainFile(); });

    const double share = 1.0 / static_cast<double>(scans.size() + tables.size());
    std::atomic<int> done = 0;
    const auto load = [&](std::size_t index, const auto& read) {
        Slide& slide = slides[index];
        blaming(slide.source.mainFile(), [&] { read(slide, *layouts[index]); });
        if (hooks.needsHashes && slide.hashes.empty())
            recordDigests(slide);
        ++done;
    };
    parallelFor(tables.size(), [&](std::size_t i) {
        progress.report(done * share, Message("Reading tables"));
        load(tables[i], readTables);
    });
    // One at a time: each uses every core, and takes much memory.
    std::map<std::size_t, std::optional<Error>> failures;
    for (const std::size_t index : scans)
        load(index, [&](Slide& slide, const auto& layout) {
            failures[index] =
                recallOrMeasure(slide, layout, progress.part(done * share, (done + 1) * share), hooks);
        });

    std::set<SlideId> all;
    for (const Slide& slide : slides)
        all.insert(slide.id);
    settleTogether(slides, all, progress.part(1, 1));
    for (std::size_t index = 0; onFailure == OnGridFailure::Throw && index < slides.size(); ++index) {
        if (failures[index] && slides[index].grid->empty())
            throw Error(*failures[index]);
        requireNamesUncontradicted(slides[index]);
    }
    return project;
}

} // namespace spotcheck
