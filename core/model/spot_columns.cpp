#include "core/model/spot_columns.h"

#include "core/model/spot_errors.h"

namespace spotcheck {
namespace {

SpotPlaces placesInLayout(const SpotTable& table) {
    Position most;
    for (const Spot& spot : *table.spots)
        most = {spot.probe.position.block, std::max(most.row, spot.probe.position.row),
                std::max(most.column, spot.probe.position.column)};
    const auto squareSide = [](int count) { return static_cast<int>(std::ceil(std::sqrt(count))); };
    const int across = most.block % 4 == 0 && most.block > 4 ? 4 : squareSide(most.block);
    const int listWidth = squareSide(most.row);
    SpotPlaces places;
    for (const Spot& spot : *table.spots) {
        const auto [block, row, column] = spot.probe.position;
        const std::div_t grid = std::div(block - 1, across), line = std::div(row - 1, listWidth);
        places.centres.push_back(
            table.addressing == Addressing::ById
                ? Point{line.rem + 1.0, line.quot + 1.0}
                : Point{grid.rem * (most.column + 1.0) + column, grid.quot * (most.row + 1.0) + row});
    }
    return places;
}

} // namespace

std::vector<SpotColumn> spotColumns(const Channels& channels, bool asRatio) {
    std::vector<SpotColumn> columns;
    columns.push_back({asRatio ? "M" : "value", [](auto&, auto&, auto& own) { return own.value; }, asRatio});
    columns.push_back(
        {asRatio ? "raw M" : "raw value", [](auto&, auto&, auto& own) { return own.rawValue; }, asRatio});
    if (asRatio)
        columns.push_back({"A", [](auto&, auto&, auto& own) { return own.intensity; }});
    std::vector statistics(scanStatistics.begin(), scanStatistics.end());
    statistics.insert(statistics.end(), furtherStatistics.begin(), furtherStatistics.end());
    for (const auto& [suffix, value] : statistics)
        for (const Channel channel : channels)
            columns.push_back(
                {channels.name(channel) + suffix,
                 [channel, own = value](auto& spot, auto&, auto&) { return spot.signal[channel].*own; }});
    for (const Channel channel : channels) {
        columns.push_back({channels.name(channel) + "_net",
                           [=](auto& spot, auto&, auto&) { return spot.signal[channel].net(); }});
        columns.push_back({channels.name(channel) + "_se",
                           [=](auto& spot, auto&, auto&) { return standardErrorOf(spot, channel); }});
    }
    columns.push_back({"p_good", [](auto&, auto& verdict, auto&) { return verdict.pGood; }});
    columns.push_back({"diameter", [](auto& spot, auto&, auto&) { return spot.diameterPx; }});
    columns.push_back({"pixels", [](auto& spot, auto&, auto&) { return spot.pixelCount; }});
    for (const ChannelFeature kind : channelFeatures)
        for (const Channel channel : channels)
            columns.push_back({channels.name(channel) + "_" + std::string(nameOf(kind)),
                               [=](auto& spot, auto&, auto&) { return spot.features.of(channel, kind); }});
    for (const Feature feature : jointFeatures)
        columns.push_back({std::string(nameOf(feature)),
                           [feature](auto& spot, auto&, auto&) { return spot.features[feature]; }});
    return columns;
}

SpotPlaces placesOf(const SpotTable& table) {
    SpotPlaces places;
    std::vector<double> steps;
    for (std::size_t i = 0; i < table.size(); ++i) {
        places.centres.push_back(table[i].centre());
        if (i == 0)
            continue;
        const Position from = table[i - 1].probe.position, to = table[i].probe.position;
        const int apart = from.row == to.row         ? to.column - from.column
                          : from.column == to.column ? to.row - from.row
                                                     : 0;
        if (const double step = (table[i].centre() - table[i - 1].centre()).length();
            from.block == to.block && apart > 0 && step > 0)
            steps.push_back(step / apart);
    }
    if (steps.empty())
        return placesInLayout(table);
    places.pitch = median(steps) * places.pitch;
    return places;
}

} // namespace spotcheck
