#include "core/formats/tables/table_formats.h"

#include "core/base/text.h"

#include <algorithm>
#include <set>

namespace spotcheck {
namespace {

using enum Status;
using Dialect = TableFormat::Dialect;
constexpr auto letter = TableFormat::Flag::Code::Letter;

Status genePixFlag(int code) {
    return code == -50 ? Faint : code == -75 ? Absent : code < 0 ? Bad : Good;
}

Status badUnlessZero(int code) {
    return code == 0 ? Good : Bad;
}

/// The database holds GenePix's flags or ScanAlyze's, whichever measured the slide.
Status stanfordFlag(int code) {
    return code > 0 && code < 100 ? Bad : genePixFlag(code);
}

/// 1 flagged; 2 and 5 empty; 3 and 6 poor; 4 and 7 under the background.
Status imaGeneFlag(int code) {
    return code == 0 ? Good : code == 2 || code == 4 || code == 5 || code == 7 ? Faint : Bad;
}

/// 1 not found, 2 found, 3 good, 4 bad, 5 absent.
Status scanArrayFlag(int code) {
    return code == 1 ? Faint : code == 4 ? Bad : code == 5 ? Absent : Good;
}

/// U flagged by the user; X, Y and Z too weak against the background, or not found.
Status tigrFlag(int code) {
    return code == 'u' ? Bad : code >= 'x' && code <= 'z' ? Faint : Good;
}

TableFormat imaGene(Dialect dialect, const PerDye<std::optional<std::string>>& channels) {
    return {.dialect = dialect,
            .channels = channels,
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
        {.dialect = Dialect::Spotcheck,
         .channels = {"cy3", "cy5"},
         .foreground = {"*_fg"},
         .background = {"*_bg"},
         .saturated = {"*_saturated"},
         .saturation = TableFormat::Saturation::Share,
         .further = {{{"*_mean"}, {"*_median"}, {"*_sd"}, {"*_bg_sd"}}},
         .pixelCount = {"pixels"},
         .x = {"x"},
         .y = {"y"},
         .diameter = {"diameter"}},
        // Spot
        {.channels = {"G", "R"},
         .foreground = {"*mean"},
         .background = {"morph*", "bg*med"},
         .blockRow = {"grid.r"},
         .blockColumn = {"grid.c"},
         .row = {"spot.r"},
         .column = {"spot.c"},
         .flags = {{{"badspot"}, badUnlessZero}}},
        // Agilent Feature Extraction
        {.dialect = Dialect::Numbered,
         .channels = {"g", "r"},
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
        imaGene(Dialect::Numbered, {" 1", " 2"}),
        imaGene(Dialect::OneDye, {"", std::nullopt}),
        // ScanArray Express
        {.dialect = Dialect::Numbered,
         .channels = {"Ch1", "Ch2"},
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
        {.channels = {"Ch1", "Ch2"},
         .foreground = {"*I_MEAN", "* Intensity (Mean)", "*I_MEDIAN", "* Intensity (Median)"},
         .background = {"*B_MEDIAN", "* Background (Median)", "*B_MEAN"},
         .saturated = {"*_PER_SAT"},
         .block = {"Sector"},
         .row = {"SECTORROW", "Y Grid Coordinate (within sector)"},
         .column = {"SECTORCOL", "X Grid Coordinate (within sector)"},
         .id = {"Clone ID", "Name", "SUID"},
         .name = {"Gene Symbol", "Gene Name", "Name"},
         .flags = {{{"FLAG", "Spot Flag"}, stanfordFlag}}},
        // ScanAlyze
        {.dialect = Dialect::Numbered,
         .channels = {"CH1", "CH2"},
         .foreground = {"*I"},
         .background = {"*B"},
         .pixelCount = {"SPIX"},
         .block = {"GRID"},
         .flags = {{{"FLAG"}, badUnlessZero}}},
        // TIGR MeV, whose intensities have had the background taken off
        {.channels = {"A", "B"},
         .foreground = {"I*"},
         .blockRow = {"MR"},
         .blockColumn = {"MC"},
         .row = {"SR", "R"},
         .column = {"SC", "C"},
         .id = {"UID"},
         .flags = {{{"Flag*"}, tigrFlag, letter}}},
        // QuantArray
        {.dialect = Dialect::Numbered,
         .channels = {"ch1", "ch2"},
         .foreground = {"* Intensity"},
         .background = {"* Background"},
         .blockRow = {"Array Row"},
         .blockColumn = {"Array Column"},
         .x = {"X Location"},
         .y = {"Y Location"},
         .originUm = Point{}},
        // BlueFuse
        {.channels = {"CH1", "CH2"},
         .foreground = {"AMP*"},
         .row = {"SUBGRIDROW", "ROW"},
         .column = {"SUBGRIDCOL", "COL", "Column"},
         .flags = {{{"MAN EXCL"}, [](int code) { return code == 'y' ? Bad : Good; }, letter}}},
        // A plain table, with limma's names
        {.channels = {"G", "R"},
         .foreground = {"*"},
         .background = {"*b"},
         .flags = {{{"Flags"}, genePixFlag}}},
    };
    return formats;
}

/// The wavelengths of headings like "F635 Mean". Placeholders such as "F3 Mean" have none.
std::set<int> wavelengthsNm(const Headings& headings) {
    std::set<int> found;
    for (const std::string_view name : headings.names)
        if (name.size() > 5 && lowerCase(name[0]) == 'f' && isOneOf(name.substr(5), {"Mean", "Median"}))
            if (const auto value = parseNumber(name.substr(1, 3)); value && *value >= 100 && *value <= 999)
                found.insert(static_cast<int>(*value));
    return found;
}

std::optional<TableFormat> genePixFormat(const Headings& headings) {
    std::set<int> available = wavelengthsNm(headings);
    if (available.empty())
        return std::nullopt;
    // Of three or four, the two nearest the usual lasers; of two, the longer is Cy5.
    const auto offLaser = [](int nm) { return std::min(std::abs(nm - 532), std::abs(nm - 635)); };
    while (available.size() > 2)
        available.erase(std::ranges::max_element(available, {}, offLaser));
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
    for (const int nm : available) {
        const bool red = available.size() == 2 ? nm == *available.rbegin() : nm >= 590;
        format.channels[red ? Dye::Cy5 : Dye::Cy3] = std::to_string(nm);
    }
    return format;
}

} // namespace

TableFormat::Names TableFormat::of(Dye dye, Names patterns) const {
    if (!channels[dye])
        return {};
    for (std::string& pattern : patterns)
        if (const std::size_t star = pattern.find('*'); star != std::string::npos)
            pattern.replace(star, 1, *channels[dye]);
    return patterns;
}

std::optional<TableFormat> recogniseTable(const Headings& headings) {
    if (auto genePix = genePixFormat(headings))
        return genePix;
    for (const TableFormat& format : fixedFormats()) {
        const auto has = [&](Dye dye) {
            return std::ranges::any_of(format.of(dye, format.foreground),
                                       [&](const std::string& name) { return headings.has(name); });
        };
        if (!has(Dye::Cy3))
            continue;
        if (has(Dye::Cy5))
            return format;
        if (format.dialect == Dialect::Numbered || format.dialect == Dialect::OneDye) {
            TableFormat oneColour = format;
            oneColour.channels.cy5.reset();
            return oneColour;
        }
    }
    return std::nullopt;
}

Status jointStatus(Status a, Status b) {
    return isUsable(a) && isUsable(b) ? std::min(a, b) : std::max(a, b);
}

} // namespace spotcheck
