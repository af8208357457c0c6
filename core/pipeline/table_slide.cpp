#include "core/pipeline/table_slide.h"

#include "core/base/parallel.h"
#include "core/formats/tables/gene_names.h"
#include "core/formats/tables/spot_reader.h"
#include "core/formats/tables/table_header.h"
#include "core/grid/edit_grid.h"
#include "core/model/join_layout.h"
#include "core/rescan/combine_tables.h"

#include <utility>

namespace spotcheck {
namespace {

bool hasUnknownDye(const Path& file) {
    TextTable text(file);
    return readTableHeader(text).dyeUnknown;
}

/// A table that was given as holding `dye`.
SpotTable readAs(Dye dye, const Path& file, Notes& notes) {
    SpotTable table = readSpotTable(file);
    const Dye own = table.has(dye) ? dye : otherDye(dye);
    if (own != dye && !hasUnknownDye(file))
        notes.emplace_back("{0} was given as {1}, but its header or name says {2}", file.filename().string(),
                           titleOf(dye), titleOf(own));
    std::vector<Spot> spots = *table.spots;
    for (Spot& spot : spots)
        spot.signal[dye] = std::exchange(spot.signal, {})[own];
    table.spots = std::make_shared<std::vector<Spot>>(std::move(spots));
    return table;
}

SpotTable readPair(const PerDye<Path>& files, Notes& notes) {
    SpotTable table = readAs(Dye::Cy3, files.cy3, notes);
    const SpotTable red = readAs(Dye::Cy5, files.cy5, notes);
    const std::string green = files.cy3.filename().string();
    if (red.size() != table.size())
        throw Error(files.cy5, Message("has {0} spots, but {1} has {2}", red.size(), green, table.size()));
    std::vector<Spot> spots = *table.spots;
    for (std::size_t i = 0; i < spots.size(); ++i) {
        if (red[i].probe.position != spots[i].probe.position || idsConflict(red[i].probe, spots[i].probe))
            throw Error(files.cy5, Message("has the ID {0} at {1}, where {2} has {3} at {4}", red[i].probe.id,
                                           red[i].probe.position.inWords(), green, spots[i].probe.id,
                                           spots[i].probe.position.inWords()));
        spots[i].signal.cy5 = red[i].signal.cy5;
        if (jointStatus(table.verdicts[i].status, red.verdicts[i].status) != table.verdicts[i].status)
            table.verdicts[i] = red.verdicts[i];
    }
    if (std::ranges::all_of(spots, [](const Spot& spot) {
            return !(std::abs(spot.signal.cy3.foreground - spot.signal.cy5.foreground) > 0);
        }))
        throw Error(files.cy5, Message("holds the same values as {0}, so they are not two dyes", green));
    table.spots = std::make_shared<std::vector<Spot>>(std::move(spots));
    return table;
}

SpotTable readFiles(const SlideSource& source, Notes& notes) {
    const Path file = source.mainFile();
    if (file == source.dyeFiles.cy3 && !source.dyeFiles.cy5.empty())
        return readPair(source.dyeFiles, notes);
    for (const Dye dye : dyes)
        if (file == source.dyeFiles[dye])
            return readAs(dye, file, notes);
    SpotTable table = readSpotTable(file);
    if (!table.has(Dye::Cy5) && hasUnknownDye(file))
        notes.emplace_back("{0} does not say which dye it holds, and is read as Cy3",
                           file.filename().string());
    return table;
}

} // namespace

void readTables(ProjectSlide& slide, const std::optional<Layout>& layout) {
    ScanSetup& setup = slide.source.setup;
    const std::vector<SlideSource> sources = slide.source.eachScan();
    Experiment scans(sources.size());
    std::vector<Notes> notes(sources.size());
    parallelFor(sources.size(), [&](std::size_t i) {
        scans[i] = {sources[i].mainFile(), {}, readFiles(sources[i], notes[i])};
    });
    for (const Notes& own : notes)
        slide.notes.insert(slide.notes.end(), own.begin(), own.end());
    slide.table = scans.size() > 1 ? combineTables(scans) : scans.front().table;
    if (!layout && setup.gal.empty())
        setup.gal = namesFileBeside(slide.source.mainFile());
    if (layout)
        slide.table = joinLayout(slide.table, layout->probes);
    else if (!setup.gal.empty())
        slide.table = withNames(slide.table, setup.gal);
    slide.table = withSpotTypes(slide.table, setup.spotTypes);
    slide.opinions = Opinions(std::exchange(slide.table.labels, {}));
    if (!slide.source.spotTable.empty())
        slide.grid = gridThrough(slide.table);
}

} // namespace spotcheck
