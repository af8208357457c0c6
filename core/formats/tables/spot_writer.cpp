#include "core/formats/tables/spot_writer.h"

#include "core/model/spot_errors.h"

#include <utility>

namespace spotcheck {
namespace {

/// The columns that some tables need between them.
class Columns {
public:
    void include(const SpotTable& table) {
        m_scans = std::max(m_scans, table.scanCount());
        std::vector<std::string> names = table.channels.names();
        if (names.size() == 1 && parseName<Dye>(names.front())) // A lone dye has the other's columns, empty.
            names = Channels::bothDyes().names();
        for (const std::string& name : names)
            if (std::ranges::count(m_channels, name) == 0)
                m_channels.push_back(name);
    }

    void writeHeadings(TableWriter& out) const {
        const auto forEachChannel = [&](const std::string& prefix, const std::vector<std::string>& suffixes) {
            for (const std::string& channel : m_channels)
                for (const std::string& suffix : suffixes)
                    out.word(std::string(prefix).append(channel).append(suffix));
        };
        const auto suffixesOf = [](const auto& statistics) {
            std::vector<std::string> suffixes;
            suffixes.reserve(statistics.size());
            for (const auto& [suffix, statistic] : statistics)
                suffixes.emplace_back(suffix);
            return suffixes;
        };
        out.words({"block", "row", "column", "id", "name", "type", "x", "y", "diameter"});
        forEachChannel("", {"_fg", "_bg"});
        forEachChannel("", {"_saturated"});
        out.words({"status", "p_good", "reason", "label", "expert"});
        for (const std::string& channel : m_channels)
            for (const ChannelFeature kind : fitFeatures)
                out.word(channel + "_" + std::string(nameOf(kind)));
        forEachChannel("", {"_snr"});
        for (const Feature feature : jointFeatures)
            out.name(feature);
        forEachChannel("", suffixesOf(furtherStatistics));
        out.words({"pixels", "grid"});
        forEachChannel("", {"_net", "_se"});
        out.word("dust");
        if (m_scans > 0)
            forEachChannel("", {"_signal", "_low", "_high", "_bound"});
        for (std::size_t scan = 1; scan <= m_scans; ++scan)
            forEachChannel(Message("scan{0}_", scan).text(), suffixesOf(scanStatistics));
    }

    /// Where a table has each channel of the columns, if it does.
    using Places = std::vector<std::optional<Channel>>;
    [[nodiscard]] Places placesIn(const SpotTable& table) const {
        Places places;
        for (const std::string& name : m_channels)
            places.push_back(table.channels.find(name));
        return places;
    }

    void writeSpot(TableWriter& out, const SpotTable& table, const Places& places, std::size_t index) const {
        const Spot& spot = table[index];
        static constexpr Signal none;
        const auto signalAt = [](const Signals& signals, std::optional<Channel> place) -> const Signal& {
            return place ? signals[*place] : none;
        };
        const auto writeFeature = [&](std::optional<Channel> place, ChannelFeature kind) {
            out.number(place ? spot.features.of(*place, kind) : missing);
        };
        const auto& [position, id, name, type] = spot.probe;
        out.integer(position.block)
            .integer(position.row)
            .integer(position.column)
            .text(id)
            .text(name)
            .name(type);
        out.number(spot.xPx).number(spot.yPx).number(spot.diameterPx);
        for (const auto place : places)
            out.number(signalAt(spot.signal, place).foreground)
                .number(signalAt(spot.signal, place).background);
        for (const auto place : places)
            out.number(signalAt(spot.signal, place).saturatedShare);
        const Verdict& verdict = table.verdicts[index];
        out.name(verdict.status).number(verdict.pGood).name(verdict.reason);
        if (const Label* label = table.labelOf(index))
            out.name(label->grade).text(label->expert.empty() ? "NA" : label->expert);
        else
            out.words({"NA", "NA"});
        for (const auto place : places)
            for (const ChannelFeature kind : fitFeatures)
                writeFeature(place, kind);
        for (const auto place : places)
            writeFeature(place, ChannelFeature::Snr);
        for (const Feature feature : jointFeatures)
            out.number(spot.features[feature]);
        for (const auto place : places)
            for (const Signal& signal = signalAt(spot.signal, place);
                 const auto& [suffix, statistic] : furtherStatistics)
                out.number(signal.*statistic);
        out.number(spot.pixelCount).word(table.doubtfulBlocks.contains(position.block) ? "doubtful" : "sure");
        for (const auto place : places)
            out.number(signalAt(spot.signal, place).net())
                .number(place ? standardErrorOf(spot, *place) : missing);
        out.number(spot.dustShare);
        for (const auto place : places)
            if (const Signal& signal = signalAt(spot.signal, place); m_scans > 0)
                out.number(signal.net())
                    .number(signal.low)
                    .number(signal.high)
                    .integer(signal.isLowerBound());
        for (std::size_t scan = 0; scan < m_scans; ++scan)
            for (const auto place : places)
                for (const auto& [suffix, statistic] : scanStatistics)
                    out.number(scan < spot.scans.size() ? signalAt(spot.scans[scan], place).*statistic
                                                        : missing);
    }

private:
    std::vector<std::string> m_channels;
    std::size_t m_scans = 0;
};

} // namespace

std::string spotTableText(const SpotTable& table, SheetFormat format) {
    Columns columns;
    columns.include(table);
    const Columns::Places places = columns.placesIn(table);
    TableWriter out(format);
    columns.writeHeadings(out);
    out.endRow();
    out.rows(table.size(),
             [&](TableWriter& row, std::size_t index) { columns.writeSpot(row, table, places, index); });
    return out.take();
}

void writeSpotsOfArrays(TableWriter& out, std::span<const SpotRowsOf> arrays,
                        std::span<const std::string> furtherHeadings) {
    Columns columns;
    const SpotTable* last = nullptr;
    for (const SpotRowsOf& array : arrays) {
        if (&array.spots.slide() != last)
            columns.include(array.spots.slide());
        last = &array.spots.slide();
    }
    columns.writeHeadings(out.word("slide"));
    for (const std::string& heading : furtherHeadings)
        out.word(heading);
    out.endRow();
    for (const SpotRowsOf& array : arrays) {
        const SpotTable& table = array.spots.slide();
        const Columns::Places places = columns.placesIn(table);
        out.rows(array.spots.size(), [&](TableWriter& row, std::size_t spot) {
            columns.writeSpot(row.integer(array.number), table, places, array.spots.indexInSlide(spot));
            if (array.writeFurther)
                array.writeFurther(row, spot);
        });
    }
}

} // namespace spotcheck
