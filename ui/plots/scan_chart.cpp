#include "ui/plots/scan_chart.h"

#include "core/rescan/spot_model.h"
#include "ui/common/colours.h"
#include "ui/common/wording.h"

#include <QCoreApplication>

namespace spotcheck {
namespace {

struct Scans {
    Q_DECLARE_TR_FUNCTIONS(Scans)
};

} // namespace

Chart scanChart(const Slide& slide, const std::string& channelName) try {
    // From violet to green, well away from the orange of the saturated.
    constexpr int firstHueDeg = 280;
    constexpr int hueStepDeg = 107;
    constexpr int hueSpanDeg = 170;
    constexpr int soundAlpha = 120;
    if (slide.table.scanCount() < 2)
        return {.excuse = Scans::tr(
                    "This slide has one scan. To combine several, add them together as one scan set.")};
    const auto channel = slide.table.channels.find(channelName);
    if (!channel)
        return {.excuse = Scans::tr("This slide has no values of %1.").arg(channelInWords(channelName))};
    const SpotModel model(*slide.table.spots, *channel);
    const Calibration& calibration = model.calibration();
    const std::size_t least = calibration.order.front();
    Chart chart{.x = {Scans::tr("log₂ net %1 in scan %2").arg(channelInWords(channelName)).arg(least + 1)},
                .y = {Scans::tr("log₂ net %1 in the other scans").arg(channelInWords(channelName))},
                .legendAt = Qt::AlignBottom | Qt::AlignRight};
    for (const std::size_t scan : std::span(calibration.order).subspan(1)) {
        const Readings& own = model.readings()[scan];
        const int hueDeg = firstHueDeg - static_cast<int>(chart.legend.size()) * hueStepDeg % hueSpanDeg;
        const QColor colour = QColor::fromHsv(hueDeg, 230, 180);
        for (std::uint32_t spot = 0; spot < own.values.size(); ++spot)
            if (const float x = model.readings()[least].values[spot], y = own.values[spot]; x >= 1 && y >= 1)
                chart.dots.push_back(
                    {std::log2(x), std::log2(y), spot,
                     (own.sound[spot] ? colours::withAlpha(colour, soundAlpha) : colours::doubtful).rgba()});
        const QString name =
            Scans::tr("Scan %1: gain %2").arg(scan + 1).arg(decimal(calibration.scans[scan].gain, 2));
        chart.legend.emplace_back(name, colour);
        chart.lines.push_back({name, QPen(Qt::black, 1), model.calibrationCurve(scan)});
    }
    chart.legend.emplace_back(Scans::tr("saturated"), colours::doubtful);
    return chart;
} catch (const Error& error) {
    return {.excuse = inWords(error)};
}

} // namespace spotcheck
