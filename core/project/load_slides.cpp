#include "core/project/load_slides.h"

#include "core/base/parallel.h"
#include "core/base/text.h"
#include "core/grid/find_grid.h"
#include "core/io/gal.h"
#include "core/io/input_file.h"
#include "core/io/scan_reader.h"
#include "core/io/spot_reader.h"
#include "core/io/tiff.h"
#include "core/measure/measure_spots.h"
#include "core/model/join_layout.h"

#include <atomic>

namespace spotcheck {
namespace {

/// The layouts of an experiment, each worked out once.
class Layouts {
public:
    explicit Layouts(std::span<const Target> targets) {
        for (const auto& [source, hybridisation] : targets)
            if (!m_layouts.contains(keyOf(source)))
                m_layouts[keyOf(source)] = layoutOf(source);
    }

    [[nodiscard]] const std::optional<Layout>& of(const SlideSource& source) const {
        return m_layouts.at(keyOf(source));
    }

private:
    using Key = std::pair<Path, std::string>;
    static Key keyOf(const SlideSource& source) {
        return {source.gal, source.shape ? source.shape->text() : ""};
    }

    static std::optional<Layout> layoutOf(const SlideSource& source) {
        if (source.gal.empty())
            return source.shape ? std::optional(Layout::of(*source.shape)) : std::nullopt;
        const Layout layout = readGal(source.gal);
        return source.shape ? blaming(source.gal, [&] { return layout.withShape(*source.shape); }) : layout;
    }

    std::map<Key, std::optional<Layout>> m_layouts;
};

void noteDoubtfulBlocks(ProjectSlide& slide) {
    std::vector<std::string> doubtful;
    for (std::size_t i = 0; i < slide.grid->blocks.size(); ++i)
        if (slide.grid->blocks[i].doubtful())
            doubtful.push_back(std::to_string(i + 1));
    if (!doubtful.empty())
        slide.notes.emplace_back("{0}: the grid may be a row or a column off in these blocks: {1}",
                                 slide.source.mainFile().filename().string(), joined(doubtful));
}

void measureScan(ProjectSlide& slide, const std::optional<Layout>& layout, const Progress& progress) {
    progress.report(0.0, Message("Reading {0}", slide.source.mainFile().filename().string()));
    const Scan scan = readScan(slide.source, slide.notes);
    if (!layout)
        throw Error(Message("a scan needs a GAL, or a layout such as 4x4:19x21"));
    slide.provenance = scan.provenance;
    slide.grid = findGrid(scan, *layout, progress.part(0.1, 0.4));
    noteDoubtfulBlocks(slide);
    slide.table = measureSpots(scan, *slide.grid, layout->probes, progress.part(0.4, 0.95));
    slide.observations = std::make_shared<std::vector<Observation>>(observe(slide.table));
}

void readTable(ProjectSlide& slide, const std::optional<Layout>& layout) {
    slide.table = readSpotTable(slide.source.file);
    if (layout)
        slide.table = joinLayout(slide.table, layout->probes);
}

} // namespace

std::vector<ProjectSlide> loadSlides(std::span<const Target> targets, const Progress& progress) {
    const Layouts layouts(targets);
    std::vector<ProjectSlide> slides;
    std::vector<std::size_t> scans, tables;
    for (const auto& [source, hybridisation] : targets) {
        for (const Path& file : source.dataFiles())
            static_cast<void>(readFirstBytes(file, 1)); // A missing file is reported before the long work.
        (source.file.empty() || isTiff(source.file) ? scans : tables).push_back(slides.size());
        slides.push_back({.source = source, .hybridisation = hybridisation});
    }

    const double share = 1.0 / static_cast<double>(slides.size());
    std::atomic<int> done = 0;
    const auto load = [&](ProjectSlide& slide, const auto& read) {
        blaming(slide.source.mainFile(), [&] { read(layouts.of(slide.source)); });
        for (const Path& file : slide.source.files())
            slide.hashes.push_back(sha256Of(file));
        ++done;
    };
    parallelFor(tables.size(), [&](std::size_t i) {
        ProjectSlide& slide = slides[tables[i]];
        progress.report(done * share, Message("Reading tables"));
        load(slide, [&](const auto& layout) { readTable(slide, layout); });
    });
    // One at a time: each uses every core, and takes much memory.
    for (const std::size_t index : scans)
        load(slides[index], [&](const auto& layout) {
            measureScan(slides[index], layout, progress.part(done * share, (done + 1) * share));
        });
    return slides;
}

} // namespace spotcheck
