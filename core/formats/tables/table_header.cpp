#include "core/formats/tables/table_header.h"

#include "core/base/text.h"
#include "core/formats/text/channel_mentions.h"
#include "core/formats/text/input_file.h"
#include "core/model/spot_table.h"

namespace spotcheck {
namespace {

using Line = std::vector<std::string>;

/// By the number of the channel, from 0, its dye if a line says. A fluorophore's name follows the image's,
/// and counts before it.
std::array<std::optional<Dye>, 2> dyesOfChannels(const TextTable& text, const std::vector<Line>& lines) {
    std::array<std::optional<Dye>, 2> found;
    std::size_t images = 0;
    for (const Line& line : lines) {
        const auto has = [&](std::initializer_list<std::string_view> words) {
            return std::ranges::any_of(line, [&](const std::string& cell) { return isOneOf(cell, words); });
        };
        std::size_t channel = found.size();
        if (has({"CH1", "CH1 IMAGE"}))
            channel = 0;
        else if (has({"CH2", "CH2 IMAGE"}))
            channel = 1;
        else if (has({"Image File"}))
            channel = images++;
        for (auto cell = line.rbegin(); cell != line.rend() && channel < found.size() && !found[channel];
             ++cell)
            if (const std::string name = cell->substr(cell->find_last_of("/\\") + 1); !parseNumber(name))
                found[channel] = dyeMentionedIn(name);
    }
    auto records = text.headerRecords();
    for (std::size_t channel = 0; channel < found.size(); ++channel)
        if (const auto dye = dyeMentionedIn(records["!sample_label_ch" + std::to_string(channel + 1)]))
            found[channel] = dye;
    // A name such as "liver_Cy5_pool_ch2" may stand on both channels' lines, and then says nothing.
    return found[0] == found[1] ? decltype(found)() : found;
}

/// Where a GPR numbers its channels, `Wavelengths=` says what they are.
void nameNumberedWavelengths(const TextTable& text, TableFormat& format) {
    constexpr double shortestNm = 100, longestNm = 999;
    const std::vector<double> wavelengths = numbersIn(text.headerRecords()["wavelengths"]);
    std::map<int, std::string> available;
    bool anyNumbered = false;
    for (std::size_t i = 0; i < wavelengths.size(); ++i) {
        if (!(wavelengths[i] >= shortestNm && wavelengths[i] <= longestNm))
            continue;
        const auto nm = static_cast<int>(wavelengths[i]);
        for (const std::string& name :
             {std::to_string(nm), std::to_string(i + 1), "#" + std::to_string(i + 1)})
            if (!available.contains(nm) &&
                (text.headings().has("F" + name + " Mean") || text.headings().has("F" + name + " Median"))) {
                available[nm] = name;
                anyNumbered = anyNumbered || name != std::to_string(nm);
            }
    }
    if (anyNumbered && available.size() >= format.channels.size())
        format = genePixFormat(available);
}

void readDyes(const TextTable& text, const std::vector<Line>& lines, TableHeader& header) {
    TableFormat& format = header.format;
    auto [first, second] = dyesOfChannels(text, lines);
    if (format.dialect == TableFormat::Dialect::OneDye) {
        if (!first || second)
            first = dyeMentionedIn(text.file().filename().string());
        header.dyeUnknown = !first;
    }
    if (!first && second && format.channels.size() == 2)
        first = otherDye(*second);
    if (first == Dye::Cy5)
        format.exchangeDyes();
    format.dyesAreGuessed = format.dyesAreGuessed && !first;
}

void requireGivenColumns(const TextTable& text, const TableFormat& format) {
    for (const auto& [name, heading] : format.given) {
        if (!text.headings().has(heading))
            throw Error(text.file(), Message("has no column {0}. Its headings are {1}", heading,
                                             joined(text.headings().names)));
        if (const std::string channel = name.substr(0, name.find('_'));
            channel != name && !format.channels.contains(channel))
            throw Error(text.file(), Message("{0} is given without {1}", name, channel + "_fg"));
    }
}

/// GenePix has `ImageOrigin=x, y` and `PixelSize=`; ScanArray an `Image Origin` line and a table of images;
/// Agilent a table of settings.
void readScale(const TextTable& text, const std::vector<Line>& lines, TableFormat& format) {
    auto records = text.headerRecords();
    std::vector<double> origin = numbersIn(records["imageorigin"]), size = numbersIn(records["pixelsize"]);
    for (std::size_t i = 0; i < lines.size(); ++i) {
        if (lines[i].size() == 3 && equalIgnoringCase(lines[i][0], "Image Origin"))
            origin = numbersIn(lines[i][1] + ' ' + lines[i][2]);
        for (const char* heading : {"X Units Per Pixel", "Scan_MicronsPerPixelX"})
            if (const auto at = Headings{lines[i]}.find(heading);
                at && i + 1 < lines.size() && *at < lines[i + 1].size())
                size = numbersIn(lines[i + 1][*at]);
    }
    if (origin.size() == 2 && format.originUm)
        format.originUm = {origin[0], origin[1]};
    if (!size.empty() && size[0] > 0)
        format.pixelSizeUm = size[0];
}

} // namespace

TableHeader readTableHeader(TextTable& text, const GivenColumns& given) {
    using enum TableFormat::Dialect;
    std::optional<TableFormat> known;
    const auto hasGivenForeground = [&](const Headings& headings) {
        return std::ranges::any_of(given, [&](const auto& column) {
            return column.first.ends_with("_fg") && headings.has(column.second);
        });
    };
    if (!text.findHeadings([&](const Headings& headings) {
            known = recogniseTable(headings);
            return known || hasGivenForeground(headings);
        })) {
        for (const auto& [name, heading] : given)
            if (name.ends_with("_fg"))
                throw Error(text.file(), Message("has no column {0}", heading));
        throw Error(text.file(), Message("is not a table of spots: no line has foreground headings such as "
                                         "F635 Mean, gMeanSignal, Ch1 Mean, Rmean and Gmean, or R and G. For "
                                         "other headings, give --columns"));
    }
    TableHeader header;
    if (known) {
        header.format = *known;
        const std::vector<Line> lines = text.descriptiveLines();
        if (known->dialect == GenePix)
            nameNumberedWavelengths(text, header.format);
        readScale(text, lines, header.format);
        if (known->dialect == Numbered || known->dialect == QuantArray || known->dialect == OneDye)
            readDyes(text, lines, header);
        known = header.format;
    }
    if (!given.empty())
        header.format = withGivenColumns(known, given);
    if (header.format.originUm && !header.format.pixelSizeUm) // Its lengths are in µm, so any size will do.
        header.format.pixelSizeUm = usualPixelSizeUm;
    requireGivenColumns(text, header.format);
    header.hasPlaces = text.headings().has("X");
    if (const TableFormat& format = header.format; format.dyesAreGuessed && format.channels.size() == 2)
        header.notes.emplace_back("{0} does not say which channel is which dye. {1} is read as Cy3, and {2} "
                                  "as Cy5; --columns can say otherwise",
                                  text.file().filename().string(), trimmed(format.channels.at("cy3")),
                                  trimmed(format.channels.at("cy5")));
    return header;
}

TableHeader readTableHeader(const Path& file, const GivenColumns& given) {
    TextTable start(file, readText(file, headerBytes));
    if (start.wholeText().find("Begin Measurements") == std::string::npos)
        return readTableHeader(start, given);
    TextTable whole(file);
    return readTableHeader(whole, given);
}

} // namespace spotcheck
