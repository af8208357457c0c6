#include "core/project/load_slides.h"

#include "core/base/parallel.h"
#include "core/grid/edit_grid.h"
#include "core/grid/find_grid.h"
#include "core/io/image_file.h"
#include "core/io/input_file.h"
#include "core/io/spot_reader.h"
#include "core/model/join_layout.h"
#include "core/project/scan_slide.h"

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
        slide.notes.emplace_back("{0}: {1}", name, error.cause().text());
        slide.grid = grid;
        return;
    }
    if (!layout)
        slide.notes.emplace_back(
            "{0} shows {1} blocks of {2} rows and {3} columns. Without a GAL its spots have no names", name,
            grid.blocks().size(), grid.blocks()[0].spots.rows, grid.blocks()[0].spots.columns);
    slide = measuredOn(slide, scan, grid, layout, progress.part(0.4, 1));
}

void readTable(ProjectSlide& slide, const std::optional<Layout>& layout) {
    slide.table = readSpotTable(slide.source.mainFile());
    if (layout)
        slide.table = joinLayout(slide.table, layout->probes);
    slide.opinions = Opinions(std::exchange(slide.table.labels, {}));
    if (!slide.source.spotTable.empty())
        slide.grid = gridThrough(slide.table);
}

} // namespace

std::vector<ProjectSlide> loadSlides(std::span<const Target> targets, const Progress& progress,
                                     OnGridFailure onFailure) {
    std::vector<ProjectSlide> slides;
    std::vector<std::shared_ptr<const std::optional<Layout>>> layouts;
    std::vector<std::size_t> scans, tables;
    for (const auto& [source, hybridisation] : targets) {
        for (const Path& file : source.dataFiles())
            static_cast<void>(readFirstBytes(file, 1)); // A missing file is reported before the long work.
        const bool asBefore = !slides.empty() && slides.back().source.setup == source.setup;
        layouts.push_back(asBefore ? layouts.back()
                                   : std::make_shared<const std::optional<Layout>>(layoutOf(source.setup)));
        const bool isScan =
            source.spotTable.empty() && (source.file.empty() || ImageFile::recognises(source.file));
        (isScan ? scans : tables).push_back(slides.size());
        slides.push_back({.source = source, .hybridisation = hybridisation});
    }

    const double share = 1.0 / static_cast<double>(slides.size());
    std::atomic<int> done = 0;
    const auto load = [&](std::size_t index, const auto& read) {
        ProjectSlide& slide = slides[index];
        blaming(slide.source.mainFile(), [&] { read(slide, *layouts[index]); });
        slide.hashes = sha256Of(slide.source.files());
        ++done;
    };
    parallelFor(tables.size(), [&](std::size_t i) {
        progress.report(done * share, Message("Reading tables"));
        load(tables[i], readTable);
    });
    // One at a time: each uses every core, and takes much memory.
    for (const std::size_t index : scans)
        load(index, [&](ProjectSlide& slide, const auto& layout) {
            measureScan(slide, layout, onFailure, progress.part(done * share, (done + 1) * share));
        });
    return slides;
}

} // namespace spotcheck
