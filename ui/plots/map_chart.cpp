#include "ui/plots/map_chart.h"

#include "ui/common/wording.h"

#include <QCoreApplication>

namespace spotcheck {

Chart mapChart(const SlideResults& results, const Direction& direction, const std::string& columnName) {
    const SpotTable& table = *results.table;
    Chart noValues{
        .excuse =
            QCoreApplication::translate("Plots", "This slide has no values of %1.").arg(qt(columnName))};
    const std::vector<SpotColumn> columns = spotColumns(table.channels);
    const auto found = std::ranges::find(columns, columnName, &SpotColumn::name);
    if (found == columns.end())
        return noValues;
    const SpotColumn& column = *found;
    const SpotPlaces places = placesOf(table);
    std::vector<float> values;
    Chart chart{.y = {.reversed = true}, .tileSize = places.pitch};
    for (std::uint32_t spot = 0; spot < table.size(); ++spot) {
        const float value = column.valueOf(table[spot], table.verdicts[spot],
                                           results.ratios ? (*results.ratios)[spot] : SpotRatio());
        if (const Point centre = places.centres[spot]; std::isfinite(value + centre.x + centre.y)) {
            chart.dots.push_back({static_cast<float>(centre.x), static_cast<float>(centre.y), spot});
            values.push_back(column.isRatio ? static_cast<float>(direction.sign) * value : value);
        }
    }
    if (values.empty())
        return noValues;
    // The few most extreme spots would leave the rest one colour.
    Chart::Range range{quantile(values, 0.02), quantile(values, 0.98)};
    if (column.isRatio)
        range.low = -(range.high = std::max({range.high, -range.low, 0.1}));
    if (range.high <= range.low)
        range = {std::ranges::min(values), std::max<double>(std::ranges::max(values), range.low + 1e-3)};
    chart.colourScale = {qt(column.name) + (column.isRatio ? ": " + ratioTitle(direction.contrast) : ""),
                         range, column.isRatio};
    for (std::size_t i = 0; i < values.size(); ++i)
        chart.dots[i].colour =
            chart.colourScale->colourAt((values[i] - range.low) / (range.high - range.low)).rgb();
    return chart;
}

} // namespace spotcheck
