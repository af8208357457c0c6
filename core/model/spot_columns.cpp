#include "core/model/spot_columns.h"

#include "core/model/spot_errors.h"

#include <ranges>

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

/// Other programs' tables have no features, but mostly have the background's SD.
float signalToNoise(const Spot& spot, Channel channel) {
    const float measured = spot.features.of(channel, ChannelFeature::Snr);
    const Signal& signal = spot.signal[channel];
    return std::isnan(measured) && signal.backgroundSd > 0 ? signal.net() / signal.backgroundSd : measured;
}

class ColumnList {
public:
    explicit ColumnList(const Channels& channels) : m_channels(channels) {}

    void addValue(const char* name, const Message& title, auto SpotValue::* member, bool isRatio) {
        const auto valueOf = [member](const Spot&, const Verdict&, const SpotValue& value) {
            return value.*member;
        };
        columns.push_back({name, title, valueOf, isRatio, true});
    }
    void add(std::string name, const Message& title, const std::function<float(const Spot&)>& ofSpot) {
        const auto valueOf = [ofSpot](const Spot& spot, const Verdict&, const SpotValue&) {
            return ofSpot(spot);
        };
        columns.push_back({std::move(name), title, valueOf});
    }

    using OfChannel = std::function<float(const Spot&, Channel)>;
    void addForEachChannel(const std::string& name, const Message& title, const OfChannel& ofChannel) {
        for (const Channel channel : m_channels)
            add(m_channels.name(channel) + "_" + name,
                Message("{0}, {1}", title, channelTitle(m_channels.name(channel))),
                [=](const Spot& spot) { return ofChannel(spot, channel); });
    }
    void addHighestOfChannels(const char* name, const Message& title, const OfChannel& ofChannel) {
        add(name, title, [ofChannel, channels = m_channels](const Spot& spot) {
            float highest = missing;
            for (const Channel channel : channels)
                highest = std::fmax(highest, ofChannel(spot, channel));
            return highest;
        });
    }

    std::vector<SpotColumn> columns;

private:
    const Channels& m_channels;
};

ColumnList::OfChannel statistic(float Signal::* member) {
    return [member](const Spot& spot, Channel channel) { return spot.signal[channel].*member; };
}

void addSignals(ColumnList& list) {
    const auto net = [](const Spot& spot, Channel channel) { return spot.signal[channel].net(); };
    list.addHighestOfChannels("snr", Message("Signal to noise"), signalToNoise);
    list.addHighestOfChannels("net", Message("Net signal"), net);
    list.addHighestOfChannels("saturated", Message("Saturated"), statistic(&Signal::saturatedShare));
    list.addForEachChannel("fg", Message("Foreground"), statistic(&Signal::foreground));
    list.addForEachChannel("bg", Message("Background"), statistic(&Signal::background));
    list.addForEachChannel("net", Message("Net signal"), net);
    list.addForEachChannel("se", Message("Standard error"), standardErrorOf);
    list.addForEachChannel("snr", Message("Signal to noise"), signalToNoise);
    list.addForEachChannel("saturated", Message("Saturated"), statistic(&Signal::saturatedShare));
    list.addForEachChannel("mean", Message("Mean of pixels"), statistic(&Signal::mean));
    list.addForEachChannel("median", Message("Median of pixels"), statistic(&Signal::median));
    list.addForEachChannel("sd", Message("SD of pixels"), statistic(&Signal::sd));
    list.addForEachChannel("bg_sd", Message("SD of background"), statistic(&Signal::backgroundSd));
}

void addFeatures(ColumnList& list) {
    const std::array<Message, fitFeatures.size()> fitTitles{
        Message("Fitted peak"),       Message("Fitted size"),
        Message("Roundness"),         Message("Offset from the grid"),
        Message("Fitted background"), Message("Misfit"),
        Message("Bleeding")};
    for (const auto [kind, title] : std::views::zip(fitFeatures, fitTitles))
        list.addForEachChannel(std::string(nameOf(kind)), title, [kind](const Spot& spot, Channel channel) {
            return spot.features.of(channel, kind);
        });
    const std::array<Message, jointFeatures.size()> jointTitles{
        Message("Uneven colour"), Message("Asymmetry"), Message("Dirt around it"),
        Message("Relative diameter"), Message("Crowding")};
    for (const auto [feature, title] : std::views::zip(jointFeatures, jointTitles))
        list.add(std::string(nameOf(feature)), title,
                 [feature](const Spot& spot) { return spot.features[feature]; });
}

} // namespace

std::vector<SpotColumn> spotColumns(const SpotTable& table, bool asRatio) {
    ColumnList list(table.channels);
    if (asRatio) {
        list.addValue("M", Message("Log ratio (M)"), &SpotValue::value, true);
        list.addValue("raw M", Message("Log ratio, not normalised"), &SpotValue::rawValue, true);
        list.addValue("A", Message("Log intensity (A)"), &SpotValue::intensity, false);
    } else {
        list.addValue("value", Message("Log intensity"), &SpotValue::value, false);
        list.addValue("raw value", Message("Log intensity, not normalised"), &SpotValue::rawValue, false);
    }
    list.columns.push_back(
        {"p_good", Message("Probability of being good"),
         [](const Spot&, const Verdict& verdict, const SpotValue&) { return verdict.pGood; }});
    if (table.pixelSizeUm)
        list.add("diameter_um", Message("Diameter (µm)"),
                 [pixelUm = *table.pixelSizeUm](const Spot& spot) { return spot.diameterPx * pixelUm; });
    addSignals(list);
    list.add("diameter", Message("Diameter (pixels)"), &Spot::diameterPx);
    list.add("pixels", Message("Pixels measured"), &Spot::pixelCount);
    addFeatures(list);
    return std::move(list.columns);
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
