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

/// By falling wavelength. A GPR needs one for each channel, so an unnamed one gets the first usual one that
/// is free.
std::map<int, Channel, std::greater<>> wavelengthsNm(const Channels& channels) {
    constexpr int cy3Nm = 532, cy5Nm = 635, blueLaserNm = 488, yellowLaserNm = 594;
    std::map<int, Channel, std::greater<>> found;
    for (const Channel channel : channels)
        if (const auto nm = wavelengthNmOf(channels.name(channel)))
            found[*nm] = channel;
    for (const Channel channel : channels)
        if (isUnnamedChannel(channels.name(channel)))
            for (const int nm : {cy3Nm, cy5Nm, blueLaserNm, yellowLaserNm})
                if (found.emplace(nm, channel).second)
                    break;
    return found;
}

} // namespace

std::string gprText(const SpotTable& table) {
    std::vector<Channel> present;
    std::vector<int> wavelengths;
    std::vector<std::string> headings{"Block", "Column", "Row", "Name", "ID", "X", "Y", "Dia."};
    for (const auto& [nm, channel] : wavelengthsNm(table.channels)) {
        present.push_back(channel);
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
            row.number(
                static_cast<float>(std::round(lengthPx * table.pixelSizeUm.value_or(usualPixelSizeUm))));
        for (const Channel channel : present) {
            const Signal& signal = spot.signal[channel];
            row.number(orElse(signal.median, signal.foreground))
                .number(orElse(signal.mean, signal.foreground))
                .number(signal.sd);
            row.number(orElse(signal.background, 0))
                .number(signal.backgroundSd)
                .number(100 * signal.saturatedShare);
            row.number(spot.features.of(channel, ChannelFeature::Snr));
        }
        row.number(spot.pixelCount).integer(flagOf(table, index));
    });
    return axonHeader({"Type=GenePix Results 3", fmt::format("Creator=Spotcheck {}", programVersion()),
                       fmt::format("PixelSize={:g}", table.pixelSizeUm.value_or(usualPixelSizeUm)),
                       fmt::format("Wavelengths={}", fmt::join(wavelengths, "\t")), "ImageOrigin=0, 0"},
                      headings) +
           out.take();
}

} // namespace spotcheck
