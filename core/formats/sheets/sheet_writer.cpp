#include "core/formats/sheets/sheet_writer.h"

#include "core/base/paths.h"

namespace spotcheck {
namespace {

using Cells = std::vector<Trait>; // A row's, under their headings.

Cells cellsOf(const Target& target, const SlideSource& scan, const std::string& scanSet, const Path& folder) {
    const auto pathText = [&](const Path& file) {
        return file.empty() ? "" : portablePath(wholePath(file), wholePath(folder.empty() ? "." : folder));
    };
    const bool byChannel = scan.spotTable.empty() && !scan.channelFiles.empty();
    Cells cells{{"FileName", byChannel ? "" : pathText(scan.mainFile())}};
    for (const auto& [channel, file] : byChannel ? scan.channelFiles : ChannelFiles())
        cells.push_back(
            {"FileName" + std::string(1, static_cast<char>(channel[0] - 'a' + 'A')) + channel.substr(1),
             pathText(file)});
    const Hybridisation& own = target.hybridisation;
    // A spreadsheet would make a date of 1-12.
    std::string blocks = own.blocks.text();
    std::ranges::replace(blocks, '-', ':');
    cells.insert(cells.end(), {{"Cy3", own.samples.cy3},
                               {"Cy5", own.samples.cy5},
                               {"Sample", own.sample},
                               {"Blocks", blocks},
                               {"Channel", own.channel},
                               {"Replicate", own.replicate},
                               {"ScanSet", scanSet},
                               {"Counterstain", pathText(scan.counterstain)}});
    cells.insert(cells.end(), own.traits.begin(), own.traits.end());
    return cells;
}

} // namespace

std::string sheetText(std::span<const Target> targets, const Path& folder, SheetFormat format) {
    std::vector<Hybridisation> rows;
    std::vector<std::string> headings;
    std::vector<std::string> scanSets; // By their first files.
    for (const Target& target : targets) {
        if (target.hybridisation.isRatio() != targets.front().hybridisation.isRatio())
            throw Error(Message("one sheet cannot hold both ratios and intensities"));
        const std::string scanSet =
            target.source.rescans.empty()
                ? target.scanSet
                : std::to_string(findOrAdd(scanSets, target.source.mainFile().string()) + 1);
        for (const SlideSource& scan : target.source.eachScan()) {
            rows.push_back({.traits = cellsOf(target, scan, scanSet, folder)});
            addColumnsOf(rows.back(), headings);
        }
    }
    std::erase_if(headings, [&](const std::string& heading) {
        const auto isEmpty = [&](const Hybridisation& row) { return row.trait(heading).empty(); };
        return isReservedColumn(heading) && std::ranges::all_of(rows, isEmpty);
    });
    TableWriter out(format);
    for (const std::string& heading : headings)
        out.text(heading);
    out.endRow();
    for (const Hybridisation& row : rows) {
        for (const std::string& heading : headings)
            out.text(row.trait(heading));
        out.endRow();
    }
    return out.take();
}

} // namespace spotcheck
