#include "core/formats/sheets/targets.h"

#include "core/base/text.h"

#include <algorithm>

namespace spotcheck {

bool isTargetsHeading(const Headings& headings) {
    return headings.has("Cy3") && headings.has("Cy5") &&
           (headings.has("FileName") || (headings.has("FileNameCy3") && headings.has("FileNameCy5")));
}

std::vector<Target> readTargets(const Path& file) {
    TextTable table(file);
    if (!table.findHeadings(isTargetsHeading))
        throw Error(file, Message("is not a targets file: no line has the headings Cy3, Cy5 and either "
                                  "FileName or FileNameCy3 and FileNameCy5"));
    const auto single = table.textColumn({"FileName"}), replicate = table.textColumn({"Replicate"});
    const PerDye<TextTable::Column> files{table.textColumn({"FileNameCy3"}),
                                          table.textColumn({"FileNameCy5"})};
    const PerDye<TextTable::Column> samples{table.textColumn({"Cy3"}), table.textColumn({"Cy5"})};
    const auto blocks = table.textColumn({"Blocks"}), scanSet = table.textColumn({"ScanSet"});
    const auto counterstain = table.textColumn({"Counterstain"});
    table.readRows();

    std::vector<Target> targets(table.rowCount());
    for (std::size_t row = 0; row < targets.size(); ++row) {
        const auto pathIn = [&](TextTable::Column column) {
            std::string name = table.text(row, column);
            std::ranges::replace(name, '\\', '/');
            return name.empty() ? Path() : file.parent_path() / name;
        };
        auto& [source, hybridisation, set, number] = targets[row];
        number = static_cast<int>(row) + 1;
        for (const Dye dye : dyes) {

            hybridisation.samples[dye] = table.text(row, samples[dye]);
            if (hybridisation.samples[dye].empty())
                throw table.errorAt(row, Message("no sample under {0}", titleOf(dye)));
        }
        source.channelFiles = dyeFiles(pathIn(files.cy3), pathIn(files.cy5));
        if (source.channelFiles.size() < dyes.size())
            source = {.file = pathIn(single)};
        if (source.mainFile().empty())
            throw table.errorAt(row, Message("no file name, or one for only one dye"));
        source.counterstain = pathIn(counterstain);
        if (table.text(row, scanSet) != "NA")
            set = table.text(row, scanSet);
        const std::string blocksText = table.text(row, blocks);
        const auto array = BlockSet::parse(isOneOf(blocksText, {"NA", "all"}) ? "" : blocksText);
        if (!array)
            throw table.errorAt(row, Message("\"{0}\" under Blocks is not of the form 1-12; if a spreadsheet "
                                             "made a date of it, write 1:12",
                                             blocksText));
        hybridisation.blocks = *array;
        if (table.text(row, replicate) != "NA")
            hybridisation.replicate = table.text(row, replicate);
    }
    return targets;
}

} // namespace spotcheck
