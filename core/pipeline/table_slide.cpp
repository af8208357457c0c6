#include "core/pipeline/table_slide.h"

#include "core/base/parallel.h"
#include "core/formats/tables/gene_names.h"
#include "core/formats/tables/spot_reader.h"
#include "core/formats/tables/table_header.h"
#include "core/grid/edit_grid.h"
#include "core/model/join_layout.h"
#include "core/pipeline/apply_spot_types.h"
#include "core/pipeline/slide_names.h"
#include "core/rescan/combine_tables.h"

#include <utility>

namespace spotcheck {
namespace {

struct TableFile {
    TableFile(const Path& file, const GivenColumns& columns, Notes& notes) {
        TextTable text(file);
        const TableHeader header = readTableHeader(text, columns);
        notes.insert(notes.end(), header.notes.begin(), header.notes.end());
        table = readSpotTable(text, header.format);
        dyeUnknown = header.dyeUnknown;
    }

    SpotTable table;
    bool dyeUnknown = false;
};

/// Where a table that was given as holding `channel` has its values.
Channel placeIn(const TableFile& read, const std::string& channel, const Path& file, Notes& notes) {
    const SpotTable& table = read.table;
    if (const auto own = table.channels.find(channel))
        return *own;
    const Channel only = table.channels.front();
    if (table.channels.size() > 1)
        throw Error(file,
                    Message("has no channel {0}, but only {1}", channel, joined(table.channels.names())));
    // A GPR of any one laser is read as one of the dyes, so only the other dye contradicts it.
    if (parseName<Dye>(channel) && !isUnnamedChannel(table.channels.name(only)) && !read.dyeUnknown)
        notes.emplace_back("{0} was given as {1}, but its header or name says {2}", file.filename().string(),
                           channelTitle(channel), table.channels.title(only));
    return only;
}

void requireSameSpots(const SpotTable& table, const Path& file, std::span<const Spot> spots,
                      const std::string& firstName) {
    if (table.size() != spots.size())
        throw Error(file, Message("has {0} spots, but {1} has {2}", table.size(), firstName, spots.size()));
    for (std::size_t i = 0; i < spots.size(); ++i)
        if (const Probe &own = table[i].probe, &first = spots[i].probe;
            own.position != first.position || idsConflict(own, first))
            throw Error(file, Message("has the ID {0} at {1}, where {2} has {3} at {4}", own.id,
                                      own.position.inWords(), firstName, first.id, first.position.inWords()));
}

/// One table from a file for each channel.
SpotTable readChannels(const ChannelFiles& files, const GivenColumns& columns, Notes& notes) {
    std::vector<std::string> names;
    for (const auto& [name, file] : files)
        names.push_back(name);
    const Channels channels(names);
    const std::string firstName = files.begin()->second.filename().string();
    SpotTable result;
    std::vector<Spot> spots;
    for (const auto& [name, file] : files) {
        const TableFile read(file, columns, notes);
        const SpotTable& table = read.table;
        const Channel from = placeIn(read, name, file, notes), to = *channels.find(name);
        const bool isFirst = spots.empty();
        if (isFirst) {
            result = table;
            spots = *table.spots;
            for (Spot& spot : spots)
                spot.signal = {};
        }
        requireSameSpots(table, file, spots, firstName);
        bool differs = isFirst;
        for (std::size_t i = 0; i < spots.size(); ++i) {
            const Signal& signal = table[i].signal[from];
            spots[i].signal[to] = signal;
            differs = differs || std::abs(signal.foreground -
                                          spots[i].signal[*channels.find(names.front())].foreground) > 0;
            if (Verdict& verdict = result.verdicts[i];
                jointStatus(verdict.status, table.verdicts[i].status) != verdict.status)
                verdict = table.verdicts[i];
        }
        if (!differs)
            throw Error(file, Message("holds the same values as {0}, so they are not two dyes", firstName));
    }
    result.channels = channels;
    result.spots = std::make_shared<std::vector<Spot>>(std::move(spots));
    return result;
}

SpotTable readFiles(const SlideSource& source, Notes& notes) {
    if (source.spotTable.empty() && !source.channelFiles.empty())
        return readChannels(source.channelFiles, source.setup.columns, notes);
    const Path file = source.mainFile();
    auto [table, dyeUnknown] = TableFile(file, source.setup.columns, notes);
    if (table.channels.size() == 1 && table.channels.has(Dye::Cy3) && dyeUnknown)
        notes.emplace_back("{0} does not say which dye it holds, and is read as Cy3",
                           file.filename().string());
    return table;
}

bool isOfAnotherPrintRun(const SpotTable& table, const Layout& layout) {
    if (table.addressing != Addressing::ByPosition)
        return false;
    return areRearranged(table.probes(), layout.probes);
}

} // namespace

void readTables(Slide& slide, const std::optional<Layout>& layout) {
    ScanSetup& setup = slide.source.setup;
    const std::vector<SlideSource> sources = slide.source.eachScan();
    std::vector<ScanTable> scans(sources.size());
    std::vector<Notes> notes(sources.size());
    parallelFor(sources.size(),
                [&](std::size_t i) { scans[i] = {sources[i].mainFile(), readFiles(sources[i], notes[i])}; });
    for (const Notes& own : notes)
        slide.notes.insert(slide.notes.end(), own.begin(), own.end());
    slide.table = scans.size() > 1 ? combineTables(scans) : scans.front().table;
    if (!layout && setup.gal.empty())
        setup.gal = namesFileBeside(slide.source.mainFile());
    if (layout && isOfAnotherPrintRun(slide.table, *layout))
        slide.notes.emplace_back("{0} has the probes of {1} in other places, and keeps its own names",
                                 slide.source.mainFile().filename().string(), setup.gal.filename().string());
    else if (layout)
        slide.table = joinLayout(slide.table, layout->probes);
    else if (!setup.gal.empty())
        slide.table = withNames(slide.table, setup.gal);
    applySpotTypes(slide, setup.spotTypes);
    turnAndCheck(slide, layout);
    slide.opinions = Opinions(std::exchange(slide.table.labels, {}));
    if (!slide.source.spotTable.empty())
        slide.grid = gridThrough(slide.table);
}

} // namespace spotcheck
