#include "core/formats/tables/gene_names.h"

#include "core/base/paths.h"
#include "core/base/text.h"
#include "core/formats/layouts/gal.h"
#include "core/formats/tables/table_formats.h"

#include <unordered_map>

namespace spotcheck {
namespace {

/// From the comment `# slide_type: NAME` of a file that has a UID column.
std::string slideTypeOf(const Path& file) {
    TextTable text(file);
    constexpr std::string_view key = "# slide_type:";
    if (text.findHeadings([](const Headings& headings) { return headings.has("UID"); }))
        for (const std::vector<std::string>& line : text.descriptiveLines())
            if (line.front().starts_with(key))
                return std::string(trimmed(line.front().substr(key.size())));
    return {};
}

} // namespace

bool isNamesHeading(const Headings& headings) {
    return headings.has("UID") && !recogniseTable(headings);
}

bool isNamesFile(const Path& file) {
    TextTable text(file);
    return text.findHeadings([](const Headings& h) { return isGalHeading(h) || isNamesHeading(h); }) &&
           !isGalHeading(text.headings());
}

Path namesFileBeside(const Path& table) {
    const auto hasExtension = [](const Path& file, std::string_view extension) {
        return equalIgnoringCase((file.extension() == ".gz" ? file.stem() : file).extension().string(),
                                 extension);
    };
    if (!hasExtension(table, ".mev"))
        return {};
    const std::string slideType = slideTypeOf(table);
    std::vector<Path> found;
    for (const Path& file : entriesOf(absolutePath(table).parent_path()))
        try {
            if (hasExtension(file, ".ann") &&
                (file.stem() == table.stem() || (!slideType.empty() && slideTypeOf(file) == slideType)))
                found.push_back(file);
        } catch (const Error&) { // Nobody asked for it, so the table opens without it.
        }
    return found.size() == 1 ? found.front() : Path();
}

SpotTable withNames(SpotTable table, const Path& namesFile) {
    TextTable text(namesFile);
    if (!text.findHeadings(isNamesHeading))
        throw Error(namesFile, Message("is not an annotation file: no line has the heading UID"));
    const auto uid = text.textColumn({"UID"});
    const auto columns = text.textColumns(
        {"Gene Symbol", "GeneN", "Gene Name", "Name", "ComN", "Guess", "CloneN", "FeatN", "GB#", "GBNum"});
    text.readRows();
    std::unordered_map<std::string, std::string> names;
    for (std::size_t row = 0; row < text.rowCount(); ++row)
        names[text.text(row, uid)] = text.firstFilled(row, columns);
    std::vector<Spot> spots = *table.spots;
    bool any = false;
    for (Spot& spot : spots)
        if (const auto found = names.find(spot.probe.id); found != names.end()) {
            spot.probe.name = found->second;
            any = true;
        }
    if (!any)
        throw Error(Message("has none of the UIDs of {0}", namesFile.filename().string()));
    table.spots = std::make_shared<std::vector<Spot>>(std::move(spots));
    return table;
}

} // namespace spotcheck
