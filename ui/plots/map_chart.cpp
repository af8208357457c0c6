#include "ui/plots/map_chart.h"

#include "ui/common/wording.h"

#include <QCoreApplication>

namespace spotcheck {

Chart mapChart(const Snapshot& snapshot, const SlideResults& results, const std::string& columnName,
               std::optional<Chart::Range> fixedRange) {
    const SpotTable& table = *results.table;
    const std::vector<SpotColumn> columns = spotColumns(table, snapshot.project().isRatio(*results.slide));
    const auto found = std::ranges::find(columns, columnName, &SpotColumn::name);
    const QString title = found == columns.end() ? qt(columnName) : inWords(found->title);
    Chart noValues{.excuse =
                       QCoreApplication::translate("Plots", "This slide has no values of %1.").arg(title)};
    if (found == columns.end())
        return noValues;
    const SpotColumn& column = *found;
    const SpotPlaces places = placesOf(table);
    // Where the arrays of a slide compare different samples, each is shown as Cy5 over Cy3.
    Direction direction = results.array ? snapshot.directionOf(*results.array) : Direction{{"Cy5", "Cy3"}, 1};
    std::map<std::size_t, int> signs;
    for (const auto& [block, array] :
         results.arrayOfBlock ? *results.arrayOfBlock : std::map<int, std::size_t>()) {
        const Direction own = snapshot.directionOf(results.analysis->experiment[array]);
        signs[array] = own.sign;
        if (own.contrast != direction.contrast)
            direction = {{"Cy5", "Cy3"}, 0};
    }
    std::vector<float> values;
    Chart chart{.y = {.reversed = true}, .tileSize = places.pitch};
    for (std::uint32_t spot = 0; spot < table.size(); ++spot) {
        const auto ref = results.refOf(spot);
        const float value =
            column.valueOf(table[spot], table.verdicts[spot],
                           ref ? results.analysis->values[ref->array][ref->spot] : SpotValue());
        if (const Point centre = places.centres[spot]; std::isfinite(value + centre.x + centre.y)) {
            chart.dots.push_back({static_cast<float>(centre.x), static_cast<float>(centre.y), spot});
            values.push_back(column.isRatio && direction.sign != 0
                                 ? static_cast<float>(signs[ref->array]) * value
                                 : value);
        }
    }
    if (values.empty())
        return noValues;
    // The few most extreme spots would leave the rest one colour.
    constexpr double lowQuantile = 0.02;
    constexpr double highQuantile = 0.98;
    constexpr double leastLogRatioReach = 0.1;
    constexpr double leastSpan = 1e-3;
    Chart::Range range{quantile(values, lowQuantile), quantile(values, highQuantile)};
    if (column.isRatio) {
        range.high = std::max({range.high, -range.low, leastLogRatioReach});
        range.low = -range.high;
    }
    if (range.high <= range.low)
        range = {std::ranges::min(values), std::max<double>(std::ranges::max(values), range.low + leastSpan)};
    range = fixedRange.value_or(range);
    chart.colourScale = {inWords(column.title) +
                             (column.isRatio ? ": " + ratioTitle(direction.contrast) : ""),
                         range, column.isRatio};
    for (std::size_t i = 0; i < values.size(); ++i)
        chart.dots[i].colour =
            chart.colourScale->colourAt((values[i] - range.low) / (range.high - range.low)).rgb();
    return chart;
}

} // namespace spotcheck
