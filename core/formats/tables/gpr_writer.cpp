#include "core/formats/tables/gpr_writer.h"

#include "core/base/build_info.h"
#include "core/formats/text/axon_text.h"
#include "core/formats/text/table_writer.h"

#include <fmt/format.h>

namespace spotcheck {
namespace {

int flagOf(const SpotTable& table, std::size_t index) {
    constexpr std::array flags{0, -50, -100, -75}; // By Status.
    const Status status = table.verdicts[index].status;
    return status == Status::Good && table.labelOf(index) ? 100 : flags[static_cast<std::size_t>(status)];
}

float orElse(float value, float fallback) {
    return std::isnan(value) ? fallback : value;
}

} // namespace

std::string gprText(const SpotTable& table) {
    std::vector<Dye> present;
    std::vector<int> wavelengths;
    std::vector<std::string> headings{"Block", "Column", "Row", "Name", "ID", "X", "Y", "Dia."};
    for (const auto& [dye, nm] : {std::pair{Dye::Cy5, 635}, {Dye::Cy3, 532}})
        if (table.has(dye)) {
            present.push_back(dye);
            wavelengths.push_back(nm);
            for (const char* pattern :
                 {"F{} Median", "F{} Mean", "F{} SD", "B{} Median", "B{} SD", "F{} % Sat.", "SNR {}"})
                headings.push_back(fmt::format(fmt::runtime(pattern), nm));
        }
    headings.insert(headings.end(), {"F Pixels", "Flags"});

    TableWriter out;
    out.rows(table.size(), [&](TableWriter& row, std::size_t index) {
        const Spot& spot = table[index];
        const auto& [position, id, name, type] = spot.probe;
        row.integer(position.block)
            .integer(position.column)
            .integer(position.row)
            .word(axonCell(name))
            .word(axonCell(id));
        for (const float lengthPx : {spot.xPx, spot.yPx, spot.diameterPx})
            row.number(static_cast<float>(std::round(lengthPx * table.pixelSizeUm)));
        for (const Dye dye : present) {
            const Signal& signal = spot.signal[dye];
            row.number(orElse(signal.median, signal.foreground))
                .number(orElse(signal.mean, signal.foreground))
                .number(signal.sd);
            row.number(orElse(signal.background, 0))
                .number(signal.backgroundSd)
                .number(100 * signal.saturatedShare);
            row.number(spot.features[snrOf(dye)]);
        }
        row.number(spot.pixelCount).integer(flagOf(table, index));
    });
    return axonHeader({"Type=GenePix Results 3", fmt::format("Creator=Spotcheck {}", programVersion()),
                       fmt::format("PixelSize={:g}", table.pixelSizeUm),
                       fmt::format("Wavelengths={}", fmt::join(wavelengths, "\t")), "ImageOrigin=0, 0"},
                      headings) +
           out.take();
}

} // namespace spotcheck
