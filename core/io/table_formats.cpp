#include "core/io/table_formats.h"

#include "core/base/text.h"

#include <cmath>
#include <set>

namespace spotcheck {
namespace {

const std::vector<TableFormat>& fixedFormats() {
    static const std::vector<TableFormat> formats{
        {.dialect = TableFormat::Dialect::Spotcheck,
         .foreground = {{"cy3_fg"}, {"cy5_fg"}},
         .background = {{"cy3_bg"}, {"cy5_bg"}},
         .saturated = {{"cy3_saturated"}, {"cy5_saturated"}},
         .further = {{{{"cy3_mean"}, {"cy3_median"}, {"cy3_sd"}, {"cy3_bg_sd"}}},
                     {{{"cy5_mean"}, {"cy5_median"}, {"cy5_sd"}, {"cy5_bg_sd"}}}},
         .pixelCount = {"pixels"},
         .x = {"x"},
         .y = {"y"},
         .diameter = {"diameter"}},
        // Spot
        {.foreground = {{"Gmean"}, {"Rmean"}},
         .background = {{"morphG", "bgGmed"}, {"morphR", "bgRmed"}},
         .blockRow = {"grid.r"},
         .blockColumn = {"grid.c"},
         .row = {"spot.r"},
         .column = {"spot.c"},
         .flags = {"badspot"},
         .flagCode = TableFormat::FlagCode::NonZeroIsBad},
        // A plain table, with limma's names.
        {.foreground = {{"G"}, {"R"}}, .background = {{"Gb"}, {"Rb"}}},
    };
    return formats;
}

/// The wavelengths of headings like "F635 Mean". Placeholders such as "F3 Mean" have none.
std::set<int> wavelengthsNm(const Headings& headings) {
    std::set<int> found;
    for (const std::string_view name : headings.names)
        if (name.size() > 4 && lowerCase(name[0]) == 'f' && isOneOf(name.substr(4), {" Mean", " Median"}))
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

    TableFormat format{.dialect = TableFormat::Dialect::GenePix,
                       .pixelCount = {"F Pixels"},
                       .saturatedUnit = 0.01F,
                       .x = {"X"},
                       .y = {"Y"},
                       .diameter = {"Dia."}};
    for (const int nm : available) {
        const bool red = available.size() == 2 ? nm == *available.rbegin() : nm >= 590;
        const Dye dye = red ? Dye::Cy5 : Dye::Cy3;
        const std::string f = "F" + std::to_string(nm), b = "B" + std::to_string(nm);
        format.foreground[dye] = {f + " Mean", f + " Median"};
        format.background[dye] = {b + " Median", b, b + " Mean"};
        format.saturated[dye] = {f + " % Sat."};
        format.further[dye] = {{{f + " Mean"}, {f + " Median"}, {f + " SD"}, {b + " SD"}}};
    }
    return format;
}

} // namespace

std::optional<TableFormat> recogniseTable(const Headings& headings) {
    for (const TableFormat& format : fixedFormats())
        if (headings.has(format.foreground.cy3.front()) && headings.has(format.foreground.cy5.front()))
            return format;
    return genePixFormat(headings);
}

} // namespace spotcheck
