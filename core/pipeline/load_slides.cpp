#include "core/pipeline/load_slides.h"

#include "core/base/parallel.h"
#include "core/formats/images/image_file.h"
#include "core/formats/tables/gene_names.h"
#include "core/formats/text/input_file.h"
#include "core/grid/find_grid.h"
#include "core/import/scan_sets.h"
#include "core/pipeline/scan_slide.h"
#include "core/pipeline/table_slide.h"
#include "core/rescan/combine_tables.h"

#include <atomic>
#include <utility>

namespace spotcheck {
namespace {

void measureScan(ProjectSlide& slide, const std::optional<Layout>& layout, OnGridFailure onFailure,
                 const Progress& progress) {
    const std::string name = slide.source.mainFile().filename().string();
    progress.report(0.0, Message("Reading {0}", name));
    const Scan scan = openScan(slide.source, slide.notes);
    Grid grid;
    try {
        grid = findGrid(scan, layout, slide.source.setup.orientation, progress.part(0.1, 0.4));
    } catch (const Error& error) {
        if (onFailure == OnGridFailure::Throw)
            throw;
        slide.notes.emplace_back("{0}: {1}", name, error.cause());
        slide.grid = grid;
        return;
    }
    if (!layout)
        slide.notes.emplace_back(
            "{0} shows {1} blocks of {2} rows and {3} columns. Without a GAL its spots have no names", name,
            grid.blocks().size(), grid.blocks()[0].spots.rows, grid.blocks()[0].spots.columns);
    slide = measuredOn(slide, scan, grid, layout, progress.part(0.4, 1));
    if (!scan.parts.empty())
        requireOneSlide(*slide.table.spots, scan.channels, slide.source.mainFiles());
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

ProjectSlide asAnotherArray(ProjectSlide slide, const Hybridisation& hybridisation) {
    slide.hybridisation = hybridisation;
    slide.table.spots = std::make_shared<std::vector<Spot>>(*slide.table.spots); // A slide is known by these.
    slide.notes.clear();
    return slide;
}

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
        const bool joins =
            !batches.empty() && ((table && afterTable) || batches.back().back().source == target.source);
        (joins ? batches.back() : batches.emplace_back()).push_back(std::move(target));
        afterTable = table;
    }
    return batches;
}

std::vector<ProjectSlide> loadSlides(std::span<const Target> targets, const Progress& progress,
                                     OnGridFailure onFailure) {
    std::vector<ProjectSlide> slides;
    std::vector<std::shared_ptr<const std::optional<Layout>>> layouts;
    std::vector<std::size_t> scans, tables;
    std::map<std::size_t, std::size_t> sameGlassAs; // Further arrays on a slide that is read already.
    for (const Target& target : mergeScanSets(targets)) {
        const SlideSource& source = target.source;
        requireOneKind(source); // A missing file is thus reported before the long work.
        const ScanSetup& setup = source.setup;
        const bool asBefore = !slides.empty() && slides.back().source.setup == setup;
        const auto ownLayout = [&] {
            return !isScan(source) && !setup.gal.empty() && isNamesFile(setup.gal) ? std::nullopt
                                                                                   : layoutOf(setup);
        };
        layouts.push_back(asBefore ? layouts.back()
                                   : std::make_shared<const std::optional<Layout>>(ownLayout()));
        if (const auto same = std::ranges::find(slides, source, &ProjectSlide::source); same != slides.end())
            sameGlassAs[slides.size()] = same - slides.begin();
        else
            (isScan(source) ? scans : tables).push_back(slides.size());
        slides.push_back({.source = source, .hybridisation = target.hybridisation, .targetsRow = target.row});
    }

    const double share = 1.0 / static_cast<double>(scans.size() + tables.size());
    std::atomic<int> done = 0;
    const auto load = [&](std::size_t index, const auto& read) {
        ProjectSlide& slide = slides[index];
        blaming(slide.source.mainFile(), [&] { read(slide, *layouts[index]); });
        slide.hashes = sha256Of(slide.source.files());
        ++done;
    };
    parallelFor(tables.size(), [&](std::size_t i) {
        progress.report(done * share, Message("Reading tables"));
        load(tables[i], readTables);
    });
    // One at a time: each uses every core, and takes much memory.
    for (const std::size_t index : scans)
        load(index, [&](ProjectSlide& slide, const auto& layout) {
            measureScan(slide, layout, onFailure, progress.part(done * share, (done + 1) * share));
        });
    for (const auto& [index, first] : sameGlassAs) {
        const int row = slides[index].targetsRow;
        slides[index] = asAnotherArray(slides[first], slides[index].hybridisation);
        slides[index].targetsRow = row;
    }
    return slides;
}

} // namespace spotcheck
