#include "core/formats/tables/table_formats.h"

#include "core/base/text.h"

#include <algorithm>
#include <set>
#include <utility>

namespace spotcheck {
namespace {

using enum Status;
using Dialect = TableFormat::Dialect;
constexpr auto letter = TableFormat::Flag::Code::Letter;

Status genePixFlag(int code) {
    constexpr int notFoundCode = -50, absentCode = -75;
    if (code == notFoundCode)
        return Faint;
    if (code == absentCode)
        return Absent;
    return code < 0 ? Bad : Good;
}

Status badUnlessZero(int code) {
    return code == 0 ? Good : Bad;
}

/// For a table that may hold GenePix's flags, or those of a program that marks a bad spot with 1.
Status flagOfAnyProgram(int code) {
    constexpr int genePixGoodCode = 100;
    return code > 0 && code < genePixGoodCode ? Bad : genePixFlag(code);
}

/// 1 flagged; 2 and 5 empty; 3 and 6 poor; 4 and 7 under the background.
Status imaGeneFlag(int code) {
    if (code == 0)
        return Good;
    const bool isEmpty = code == 2 || code == 5;
    const bool isUnderBackground = code == 4 || code == 7;
    return isEmpty || isUnderBackground ? Faint : Bad;
}

/// 1 not found, 2 found, 3 good, 4 bad, 5 absent.
Status scanArrayFlag(int code) {
    constexpr int notFoundCode = 1, badCode = 4, absentCode = 5;
    if (code == notFoundCode)
        return Faint;
    if (code == badCode)
        return Bad;
    return code == absentCode ? Absent : Good;
}

/// U flagged by the user; X rejected for its shape or signal; Y under the background; Z not found.
Status tigrFlag(int code) {
    if (code == 'u' || code == 'x')
        return Bad;
    return code == 'y' || code == 'z' ? Faint : Good;
}

TableFormat::ChannelHeadings dyeHeadings(const char* cy3, const char* cy5) {
    return {{"cy3", cy3}, {"cy5", cy5}};
}

TableFormat imaGene(Dialect dialect, const TableFormat::ChannelHeadings& channels) {
    return {.dialect = dialect,
            .channels = channels,
            .dyesAreGuessed = dialect == Dialect::Numbered,
            .foreground = {"Signal Mean*", "Signal Median*"},
            .background = {"Background Median*", "Background Mean*"},
            .further = {{{"Signal Mean*"}, {"Signal Median*"}, {"Signal Stdev*"}, {"Background Stdev*"}}},
            .pixelCount = {"Signal Area", "Signal Area 1"},
            .field = {"Field"},
            .blockRow = {"Meta Row"},
            .blockColumn = {"Meta Column"},
            .id = {"Gene ID"},
            .name = {"Gene Name", "Name"},
            .x = {"X Coord", "X Coord 1"},
            .y = {"Y Coord", "Y Coord 1"},
            .diameter = {"Diameter", "Diameter 1"},
            .flags = {{{"Flag*", "Flag"}, imaGeneFlag}}};
}

const std::vector<TableFormat>& fixedFormats() {
    static const std::vector<TableFormat> formats{

        // Spot
        {.channels = dyeHeadings("G", "R"),
         .foreground = {"*mean"},
         .background = {"morph*", "bg*med"},
         .blockRow = {"grid.r"},
         .blockColumn = {"grid.c"},
         .row = {"spot.r"},
         .column = {"spot.c"},
         .flags = {{{"badspot"}, badUnlessZero}}},
        // Agilent Feature Extraction
        {.dialect = Dialect::Numbered,
         .channels = dyeHeadings("g", "r"),
         .foreground = {"*MeanSignal", "*MedianSignal"},
         .background = {"*BGMedianSignal", "*BGMeanSignal"},
         .saturated = {"*NumSatPix"},
         .saturation = TableFormat::Saturation::Pixels,
         .further = {{{"*MeanSignal"}, {"*MedianSignal"}, {"*PixSDev"}, {"*BGPixSDev"}}},
         .pixelCount = {"gNumPix"},
         .id = {"ProbeName"},
         .name = {"GeneName", "SystematicName"},
         .x = {"PositionX"},
         .y = {"PositionY"},
         .flags = {{{"*IsFeatNonUnifOL"}, badUnlessZero},
                   {{"IsManualFlag"}, badUnlessZero},
                   {{"*IsPosAndSignif"}, [](int code) { return code == 0 ? Faint : Good; }}}},
        imaGene(Dialect::Numbered, dyeHeadings(" 1", " 2")),
        imaGene(Dialect::OneDye, {{"cy3", ""}}),
        // A sample of GEO
        {.dialect = Dialect::Numbered,
         .channels = dyeHeadings("CH1", "CH2"),
         .required = {"ID_REF"},
         .dyesAreGuessed = true,
         .foreground = {"*_MEAN", "*_SIG_MEAN", "*I_MEAN", "*_MEDIAN", "*_SIG_MEDIAN"},
         .background = {"*_BKD_MEDIAN", "*B_MEDIAN", "*_BKD_MEAN", "*B_MEAN"},
         .further = {{{"*_MEAN"}, {"*_MEDIAN"}, {"*_SD"}, {"*_BKD_SD"}}},
         .pixelCount = {"AREA"},
         .flags = {{{"Flags", "FLAG"}, flagOfAnyProgram}}},
        // ScanArray Express
        {.dialect = Dialect::Numbered,
         .channels = dyeHeadings("Ch1", "Ch2"),
         .dyesAreGuessed = true,
         .foreground = {"* Mean", "* Median"},
         .background = {"* B Median", "* B Mean"},
         .saturated = {"* F % Sat."},
         .further = {{{"* Mean"}, {"* Median"}, {"* SD"}, {"* B SD"}}},
         .pixelCount = {"F Pixels"},
         .blockRow = {"Array Row"},
         .blockColumn = {"Array Column"},
         .row = {"Spot Row", "Row"},
         .column = {"Spot Column", "Column"},
         .x = {"X"},
         .y = {"Y"},
         .diameter = {"Diameter"},
         .flags = {{{"Flags"}, scanArrayFlag}},
         .originUm = Point{}},
        // Stanford Microarray Database, under its older and its newer headings
        {.channels = dyeHeadings("Ch1", "Ch2"),
         .foreground = {"*I_MEAN", "* Intensity (Mean)", "*I_MEDIAN", "* Intensity (Median)"},
         .background = {"*B_MEDIAN", "* Background (Median)", "*B_MEAN"},
         .saturated = {"*_PER_SAT"},
         .block = {"Sector"},
         .row = {"SECTORROW", "Y Grid Coordinate (within sector)"},
         .column = {"SECTORCOL", "X Grid Coordinate (within sector)"},
         .id = {"Clone ID", "Name", "SUID"},
         .name = {"Gene Symbol", "Gene Name", "Name"},
         .flags = {{{"FLAG", "Spot Flag"}, flagOfAnyProgram}}},
        // ScanAlyze
        {.dialect = Dialect::Numbered,
         .channels = dyeHeadings("CH1", "CH2"),
         .dyesAreGuessed = true,
         .foreground = {"*I"},
         .background = {"*B"},
         .pixelCount = {"SPIX"},
         .block = {"GRID"},
         .flags = {{{"FLAG"}, badUnlessZero}}},
        // TIGR MeV, whose intensities have had the background taken off
        {.channels = dyeHeadings("A", "B"),
         .dyesAreGuessed = true,
         .foreground = {"I*", "Med*"},
         .saturated = {"SF"},
         .saturation = TableFormat::Saturation::SoundShare,
         .saturatedFlag = {"Flag*"},
         .blockRow = {"MR"},
         .blockColumn = {"MC"},
         .row = {"SR", "R"},
         .column = {"SC", "C"},
         .id = {"UID"},
         .flags = {{{"Flag*"}, tigrFlag, letter}}},
        // QuantArray
        {.dialect = Dialect::QuantArray,
         .channels = dyeHeadings("ch1", "ch2"),
         .dyesAreGuessed = true,
         .foreground = {"* Intensity"},
         .background = {"* Background"},
         .blockRow = {"Array Row"},
         .blockColumn = {"Array Column"},
         .x = {"X Location"},
         .y = {"Y Location"},
         .flags = {{{"Ignore Filter"}, [](int code) { return code == 0 ? Bad : Good; }}},
         .originUm = Point{}},
        // BlueFuse
        {.channels = dyeHeadings("CH1", "CH2"),
         .dyesAreGuessed = true,
         .foreground = {"AMP*"},
         .row = {"SUBGRIDROW", "ROW"},
         .column = {"SUBGRIDCOL", "COL", "Column"},
         .flags = {{{"MAN EXCL"}, [](int code) { return code == 'y' ? Bad : Good; }, letter}}},
        // MicroVigene
        {.channels = {{"ch1", ""}},
         .foreground = {"mean_total"},
         .net = {"mean_net"},
         .blockRow = {"Main Row"},
         .blockColumn = {"Main Col"},
         .row = {"Sub Row"},
         .column = {"Sub Col"},
         .id = {"GeneID"}},
        // RPPASPACE
        {.channels = {{"ch1", ""}},
         .required = {"Main Row"},
         .foreground = {"Raw Value"},
         .net = {"Net Value"},
         .background = {"Background Value"},
         .blockRow = {"Main Row"},
         .blockColumn = {"Main Col"},
         .row = {"Sub Row"},
         .column = {"Sub Col"},
         .id = {"Series Id"},
         .controlType = {"Spot Type"}},
        // ArrayCAM
        {.dialect = Dialect::ArrayCam,
         .channels = {{"ch1", ""}},
         .foreground = {"Spot_Measure"},
         .background = {"Bkg_Measure"},
         .further = {{{}, {}, {"Spot_SD"}, {"Bkg_SD"}}},
         .controlType = {"Type"}},
        // A plain table, with limma's names
        {.channels = dyeHeadings("G", "R"),
         .foreground = {"*"},
         .background = {"*b"},
         .flags = {{{"Flags", "Flag"}, flagOfAnyProgram}}},
    };
    return formats;
}

/// The wavelengths of headings like "F635 Mean". Placeholders such as "F3 Mean" have none.
std::set<int> wavelengthsNm(const Headings& headings) {
    constexpr std::size_t statisticAt = 5; // After "F635 ".
    constexpr double shortestNm = 100, longestNm = 999;
    std::set<int> found;
    for (const std::string_view name : headings.names)
        if (name.size() > statisticAt && lowerCase(name[0]) == 'f' &&
            isOneOf(name.substr(statisticAt), {"Mean", "Median"}))
            if (const auto value = parseNumber(name.substr(1, 3));
                value && *value >= shortestNm && *value <= longestNm)
                found.insert(static_cast<int>(*value));
    return found;
}

} // namespace

TableFormat genePixFormat(const std::map<int, std::string>& available) {
    constexpr int redFromNm = 590;
    TableFormat format{.dialect = Dialect::GenePix,
                       .foreground = {"F* Mean", "F* Median"},
                       .background = {"B* Median", "B*", "B* Mean"},
                       .saturated = {"F* % Sat."},
                       .further = {{{"F* Mean"}, {"F* Median"}, {"F* SD"}, {"B* SD"}}},
                       .pixelCount = {"F Pixels"},
                       .x = {"X"},
                       .y = {"Y"},
                       .diameter = {"Dia."},
                       .flags = {{{"Flags"}, genePixFlag}},
                       .originUm = Point{}};
    for (const auto& [nm, heading] : available) {
        std::string name = channelAtWavelength(nm);
        if (available.size() <= 2) { // They stand for the two dyes, of which the longer is Cy5.
            const bool red = available.size() == 2 ? nm == available.rbegin()->first : nm >= redFromNm;
            name = nameOf(red ? Dye::Cy5 : Dye::Cy3);
        } else if (const int usual = *wavelengthNmOf(name);
                   format.channels.contains(name) || (usual != nm && available.contains(usual))) {
            name = "w" + std::to_string(nm);
        }
        format.channels[name] = heading;
    }
    return format;
}

namespace {

std::optional<TableFormat> genePixFormatOf(const Headings& headings) {
    std::map<int, std::string> available;
    for (const int nm : wavelengthsNm(headings))
        available[nm] = std::to_string(nm);
    if (!available.empty())
        return genePixFormat(available);
    // Numbered by the scanner, which puts the red laser first. The header should say.
    const auto has = [&](const std::string& number) {
        return headings.has("F" + number + " Mean") || headings.has("F" + number + " Median");
    };
    if (!has("1"))
        return std::nullopt;
    available[*wavelengthNmOf("cy5")] = "1";
    if (has("2"))
        available[*wavelengthNmOf("cy3")] = "2";
    TableFormat format = genePixFormat(available);
    format.dyesAreGuessed = true;
    return format;
}

std::optional<TableFormat> ownFormat(const Headings& headings) {
    decltype(TableFormat::channels) channels;
    for (const std::string_view heading : headings.names)
        if (const std::size_t end = heading.find_last_of("_. ");
            end != std::string::npos && equalIgnoringCase(heading.substr(end + 1), "fg"))
            if (const std::string prefix = lowerCase(heading.substr(0, end));
                parseChannelName(prefix) == prefix)
                channels[prefix] = prefix;
    if (channels.empty())
        return std::nullopt;
    return TableFormat{.dialect = Dialect::Spotcheck,
                       .channels = channels,
                       .foreground = {"*_fg"},
                       .background = {"*_bg"},
                       .saturated = {"*_saturated"},
                       .saturation = TableFormat::Saturation::Share,
                       .further = {{{"*_mean"}, {"*_median"}, {"*_sd"}, {"*_bg_sd"}}},
                       .pixelCount = {"pixels"},
                       .x = {"x"},
                       .y = {"y"},
                       .diameter = {"diameter"}};
}

/// A format with the headings of its foregrounds spelt out, since each line of a header is tried against
/// them.
struct KnownFormat {
    TableFormat format;
    TableFormat::Names ofFirstChannel;
    TableFormat::Names ofLastChannel;
};

std::vector<KnownFormat> withForegrounds(std::span<const TableFormat> formats) {
    std::vector<KnownFormat> known;
    for (const TableFormat& format : formats)
        known.push_back({format, format.of(format.channels.begin()->first, format.foreground),
                         format.of(format.channels.rbegin()->first, format.foreground)});
    return known;
}

} // namespace

std::vector<std::string> TableFormat::channelNames() const {
    std::vector<std::string> all;
    all.reserve(channels.size());
    for (const auto& [channel, heading] : channels)
        all.push_back(channel);
    return all;
}

TableFormat::Names TableFormat::of(std::string_view channel, Names patterns) const {
    const auto heading = channels.find(std::string(channel));
    if (heading == channels.end())
        return {};
    for (std::string& pattern : patterns)
        if (const std::size_t star = pattern.find('*'); star != std::string::npos)
            pattern.replace(star, 1, heading->second);
    return patterns;
}

std::optional<TableFormat> recogniseTable(const Headings& headings) {
    if (auto genePix = genePixFormatOf(headings))
        return genePix;
    if (auto own = ownFormat(headings))
        return own;
    const auto isThere = [&](const std::string& name) { return headings.has(name); };
    static const std::vector<KnownFormat> known = withForegrounds(fixedFormats());
    for (const auto& [format, ofFirstChannel, ofLastChannel] : known) {
        if (std::ranges::none_of(ofFirstChannel, isThere) || !std::ranges::all_of(format.required, isThere))
            continue;
        if (std::ranges::any_of(ofLastChannel, isThere))
            return format;
        if (format.dialect == Dialect::Numbered || format.dialect == Dialect::QuantArray ||
            format.dialect == Dialect::OneDye) {
            TableFormat oneColour = format;
            oneColour.channels.erase("cy5");
            return oneColour;
        }
    }
    return std::nullopt;
}

void TableFormat::exchangeDyes() {
    for (const auto& [channel, heading] : std::exchange(channels, {})) {
        const auto dye = parseName<Dye>(channel);
        channels[dye ? std::string(nameOf(otherDye(*dye))) : channel] = heading;
    }
}

TableFormat withGivenColumns(const std::optional<TableFormat>& known, const GivenColumns& given) {
    std::map<std::string, std::string> foregrounds; // By channel.
    for (const auto& [name, heading] : given)
        if (name.ends_with("_fg"))
            foregrounds[name.substr(0, name.find('_'))] = heading;
    // A channel's other columns must stay with its foreground.
    const auto fits = [&](const TableFormat& format) {
        return std::ranges::all_of(foregrounds, [&](const auto& entry) {
            return Headings{format.of(entry.first, format.foreground)}.has(entry.second);
        });
    };
    TableFormat format = known.value_or(TableFormat());
    if (known && !fits(format))
        format.exchangeDyes();
    if (!known || !fits(format)) {
        format = {.flags = {{{"Flags", "Flag"}, flagOfAnyProgram}}};
        for (const auto& [channel, heading] : foregrounds)
            format.channels[channel] = channel;
    }
    if (given.contains("flags"))
        format.flags = {{{given.at("flags")}, flagOfAnyProgram}};
    if (given.contains("block"))
        format.blockRow.clear();
    format.dyesAreGuessed = format.dyesAreGuessed && foregrounds.empty();
    format.given = given;
    return format;
}

Status jointStatus(Status a, Status b) {
    return isUsable(a) && isUsable(b) ? std::min(a, b) : std::max(a, b);
}

} // namespace spotcheck
