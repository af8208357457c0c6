#include "core/formats/tables/table_header.h"

#include "core/base/text.h"
#include "core/formats/text/channel_mentions.h"

#include <ranges>

namespace spotcheck {
namespace {

using Line = std::vector<std::string>;

/// The dye of each line that describes a channel's image, in order. A fluorophore's name follows the
/// image's, and counts before it.
std::vector<Dye> dyesOfChannels(const std::vector<Line>& lines) {
    std::vector<Dye> found;
    for (const Line& line : lines) {
        if (std::ranges::none_of(line, [](const std::string& cell) {
                return isOneOf(cell, {"CH1", "CH2", "CH1 IMAGE", "CH2 IMAGE", "Image File"});
            }))
            continue;
        for (const std::string& cell : line | std::views::reverse) {
            const std::string name = cell.substr(cell.find_last_of("/\\") + 1);
            if (const auto dye = parseNumber(name) ? std::nullopt : dyeMentionedIn(name)) {
                found.push_back(*dye);
                break;
            }
        }
    }
    return found;
}

/// GenePix has `ImageOrigin=x, y` and `PixelSize=`; ScanArray an `Image Origin` line and a table of images.
void readScale(const TextTable& text, const std::vector<Line>& lines, TableFormat& format) {
    auto records = text.headerRecords();
    std::vector<double> origin = numbersIn(records["imageorigin"]), size = numbersIn(records["pixelsize"]);
    for (std::size_t i = 0; i < lines.size(); ++i) {
        if (lines[i].size() == 3 && equalIgnoringCase(lines[i][0], "Image Origin"))
            origin = numbersIn(lines[i][1] + ' ' + lines[i][2]);
        if (const auto at = Headings{lines[i]}.find("X Units Per Pixel");
            at && i + 1 < lines.size() && *at < lines[i + 1].size())
            size = numbersIn(lines[i + 1][*at]);
    }
    if (origin.size() == 2)
        format.originUm = {origin[0], origin[1]};
    if (!size.empty() && size[0] > 0)
        format.pixelSizeUm = size[0];
}

} // namespace

TableHeader readTableHeader(TextTable& text) {
    std::optional<TableFormat> format;
    if (!text.findHeadings(
            [&](const Headings& headings) { return (format = recogniseTable(headings)).has_value(); }))
        throw Error(text.file(), Message("is not a table of spots: no line has foreground headings such as "
                                         "F635 Mean, gMeanSignal, Ch1 Mean, Rmean and Gmean, or R and G"));
    TableHeader header{*format};
    const std::vector<Line> lines = text.descriptiveLines();
    if (format->originUm)
        readScale(text, lines, header.format);
    if (format->dialect != TableFormat::Dialect::Numbered && format->dialect != TableFormat::Dialect::OneDye)
        return header;
    std::vector<Dye> said = dyesOfChannels(lines);
    if (format->dialect == TableFormat::Dialect::OneDye) {
        if (const auto named = dyeMentionedIn(text.file().filename().string()); named && said.size() != 1)
            said = {*named};
        header.dyeUnknown = said.size() != 1;
    }
    // A name such as "liver_Cy5_pool_ch2" may stand on both channels' lines, and then says nothing.
    const bool exchanged = format->channels.size() == 2 ? said == std::vector{Dye::Cy5, Dye::Cy3}
                                                        : said == std::vector{Dye::Cy5};
    if (exchanged) {
        header.format.channels.clear();
        for (const auto& [dye, heading] : format->channels)
            header.format.channels[std::string(nameOf(otherDye(*parseName<Dye>(dye))))] = heading;
    }
    return header;
}

} // namespace spotcheck
