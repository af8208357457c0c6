#pragma once

#include "core/formats/text/text_table.h"
#include "core/model/given_columns.h"
#include "core/model/spot_table.h"

#include <array>
#include <optional>

namespace spotcheck {

/// Which columns of a program's table hold what. An empty list means that it has no such column, and a `*`
/// in a heading stands for the channel.
struct TableFormat {
    using Names = TextTable::Names;
    /// What a format has beyond plain columns.
    enum class Dialect {
        Plain,
        Numbered,   // Channels 1 and 2 are Cy3 and Cy5, unless the header says otherwise. One may be missing.
        OneDye,     // A file for each dye.
        GenePix,    // Channels are wavelengths.
        QuantArray, // Numbered, with its flags in a table of their own.
        ArrayCam,   // The headings are repeated for each well.
        Spotcheck   // Types, verdicts, labels and features; formula guards on text.
    };
    enum class Saturation { Share, Percent, Pixels, SoundShare };
    struct Flag {
        enum class Code { Number, Letter }; // A letter is given in lower case.
        Names heading;
        Status (*statusOf)(int code);
        Code code = Code::Number;
    };

    /// What stands for each channel in the headings, by the channel's name.
    using ChannelHeadings = std::map<std::string, std::string>;

    Dialect dialect = Dialect::Plain;
    ChannelHeadings channels;
    Names required;              // Headings that it is known by, besides its foreground.
    bool dyesAreGuessed = false; // Unless the header names one.
    Names foreground;
    Names net; // In place of a background.
    Names background;
    Names saturated;
    Saturation saturation = Saturation::Percent;
    Names saturatedFlag; // S where it is saturated.
    std::array<Names, furtherStatistics.size()> further;
    Names pixelCount;
    Names block{"Block"};
    Names field; // With blockRow and blockColumn, in place of a block number.
    Names blockRow;
    Names blockColumn;
    Names row{"Row"};
    Names column{"Column", "Col"};
    Names id{"ID", "ID_REF"}; // Of several IDs or names, a spot has the first that is filled in.
    Names name{"Name"};
    Names controlType{"ControlType"};
    Names x;
    Names y;
    Names diameter;
    std::vector<Flag> flags;
    std::optional<Point> originUm; // Where lengths are in micrometres, and not pixels.
    std::optional<double> pixelSizeUm;
    GivenColumns given; // They take the place of the format's own.

    /// The headings for one channel; none if the table lacks it.
    [[nodiscard]] Names of(std::string_view channel, Names patterns) const;
    [[nodiscard]] std::vector<std::string> channelNames() const;
    void exchangeDyes();
};

/// The format that has this heading line, if any has.
[[nodiscard]] std::optional<TableFormat> recogniseTable(const Headings& headings);

/// GenePix's, with the heading that stands for each wavelength.
[[nodiscard]] TableFormat genePixFormat(const std::map<int, std::string>& available);

/// The format that has these columns, and otherwise those of the known one if that has the same channels.
[[nodiscard]] TableFormat withGivenColumns(const std::optional<TableFormat>& known,
                                           const GivenColumns& given);

/// The status of a spot that is judged once for each channel. It is faint only if all are.
[[nodiscard]] Status jointStatus(Status a, Status b);

} // namespace spotcheck
