#include "core/formats/tables/spot_rows.h"

#include "core/base/parallel.h"
#include "core/formats/text/table_writer.h"
#include "core/model/layout.h"

#include <cmath>
#include <map>
#include <utility>

namespace spotcheck {
namespace {

using Column = TextTable::Column;

/// The columns that only Spotcheck's own tables have.
class OwnColumns {
public:
    OwnColumns(TextTable& table, const Channels& channels)
        : m_table(table), m_channels(channels), m_type(table.textColumn({"type"})),
          m_status(table.textColumn({"status"})), m_reason(table.textColumn({"reason"})),
          m_label(table.textColumn({"label"})), m_expert(table.textColumn({"expert"})),
          m_grid(table.textColumn({"grid"})), m_pGood(table.numberColumn({"p_good"})),
          m_slide(table.numberColumn({"slide"})), m_dust(table.numberColumn({"dust"})) {
        for (const Feature feature : jointFeatures)
            m_features[feature] = table.numberColumn({std::string(nameOf(feature))});
        for (const Channel channel : channels) {
            const std::string prefix = channels.name(channel) + "_";
            for (const ChannelFeature kind : channelFeatures)
                m_channelFeatures[channel].push_back(
                    table.numberColumn({prefix + std::string(nameOf(kind))}));
            m_intervals[channel] = {table.numberColumn({prefix + "low"}),
                                    table.numberColumn({prefix + "high"})};
            m_errors[channel] = table.numberColumn({prefix + "se"});
        }
        const auto scanPrefix = [&](Channel channel) {
            return Message("scan{0}_{1}", m_scans.size() + 1, channels.name(channel)).text();
        };
        while (table.headings().has(scanPrefix(channels.front()) + "_fg")) {
            ScanColumns columns;
            for (const Channel channel : channels)
                for (std::size_t i = 0; i < scanStatistics.size(); ++i)
                    columns[channel][i] = table.numberColumn({scanPrefix(channel) + scanStatistics[i].first});
            m_scans.push_back(columns);
        }
    }

    void read(SpotRow& row, Spot& spot) const {
        Probe& probe = spot.probe;
        probe.id = withoutFormulaGuard(probe.id);
        probe.name = withoutFormulaGuard(probe.name);
        probe.type = named<ProbeType>(row.line, m_type).value_or(probe.type);
        for (const Feature feature : jointFeatures)
            spot.features[feature] = m_table.number(row.line, m_features[feature]);
        spot.dustShare = m_table.number(row.line, m_dust);
        spot.scans.resize(m_scans.size());
        for (const Channel channel : m_channels) {
            for (std::size_t i = 0; i < channelFeatures.size(); ++i)
                spot.features.of(channel, channelFeatures[i]) =
                    m_table.number(row.line, m_channelFeatures[channel][i]);
            spot.signal[channel].low = m_table.number(row.line, m_intervals[channel].first);
            spot.signal[channel].high = m_table.number(row.line, m_intervals[channel].second);
            spot.signal[channel].se = m_table.number(row.line, m_errors[channel]);
            for (std::size_t scan = 0; scan < m_scans.size(); ++scan)
                for (std::size_t i = 0; i < scanStatistics.size(); ++i)
                    spot.scans[scan][channel].*scanStatistics[i].second =
                        m_table.number(row.line, m_scans[scan][channel][i]);
        }
        row.slide = m_table.ordinal(row.line, m_slide);
        row.verdict = {named<Status>(row.line, m_status).value_or(row.verdict.status),
                       parseName<Reason>(m_table.text(row.line, m_reason)).value_or(Reason::None),
                       m_table.number(row.line, m_pGood)};
        row.isDoubtful = equalIgnoringCase(m_table.text(row.line, m_grid), "doubtful");
        if (row.verdict.reason == Reason::Grid) // That was one analysis's choice, and no fault of the spot's.
            row.verdict = {Status::Good, Reason::None, row.verdict.pGood};
        if (const auto grade = named<Grade>(row.line, m_label)) {
            const std::string expert = withoutFormulaGuard(m_table.text(row.line, m_expert));
            row.label = Label{*grade, expert == "NA" ? "" : expert};
        }
    }

private:
    template <NamedEnum Enum>
    std::optional<Enum> named(std::size_t line, Column column) const {
        const std::string text = m_table.text(line, column);
        const auto value = parseName<Enum>(text);
        if (!value && !isOneOf(text, {"", "NA"}))
            throw m_table.errorAt(line, Message("\"{0}\" is not one of {1}", text, joined(namesOf(Enum{}))));
        return value;
    }

    using ScanColumns = PerChannel<std::array<Column, scanStatistics.size()>>;

    const TextTable& m_table;
    const Channels& m_channels;
    Column m_type, m_status, m_reason, m_label, m_expert, m_grid, m_pGood, m_slide, m_dust;
    PerChannel<Column> m_errors;
    PerFeature<Column> m_features;
    PerChannel<std::vector<Column>> m_channelFeatures;
    PerChannel<std::pair<Column, Column>> m_intervals;
    std::vector<ScanColumns> m_scans;
};

/// The heading that the user gave for one of our columns, or else the format's own.
TextTable::Names headingsOf(const TableFormat& format, const std::string& name, const TextTable::Names& own) {
    const auto given = format.given.find(name);
    return given == format.given.end() ? own : TextTable::Names{given->second};
}

/// Numbers the blocks from left to right and then down, one field after another.
class BlockColumns {
public:
    BlockColumns(TextTable& table, const TableFormat& format)
        : m_table(table), m_hasWells(format.dialect == TableFormat::Dialect::ArrayCam),
          m_block(table.numberColumn(headingsOf(format, "block", format.block))),
          m_field(table.textColumn(format.field)), m_row(table.numberColumn(format.blockRow)),
          m_column(table.numberColumn(format.blockColumn)) {}

    /// Once the rows have been read.
    void survey() {
        for (std::size_t line = 0; m_hasWells && line < m_table.rowCount(); ++line)
            m_blocksInWell =
                std::max(m_blocksInWell, m_table.checkedBlock(line, m_table.ordinal(line, m_block)));
        for (std::size_t line = 0; m_row && line < m_table.rowCount(); ++line) {
            Field& field = m_fields[m_table.text(line, m_field)];
            field.rows = std::max<double>(field.rows, m_table.ordinal(line, m_row));
            field.columns = std::max<double>(field.columns, m_table.ordinal(line, m_column));
        }
        for (double before = 0; auto& [name, field] : m_fields)
            field.blocksBefore = std::exchange(before, before + field.rows * field.columns);
    }

    [[nodiscard]] int read(std::size_t line) const { return m_table.checkedBlock(line, numberIn(line)); }
    /// 0 unless the table has the blocks' rows and columns.
    [[nodiscard]] int across() const {
        return m_fields.empty() ? 0 : static_cast<int>(m_fields.begin()->second.columns);
    }

private:
    [[nodiscard]] int numberIn(std::size_t line) const {
        if (!m_row)
            return m_table.ordinal(line, m_block) +
                   std::min<int>(m_table.sectionOf(line), maxBlocks) * m_blocksInWell;
        const Field& field = m_fields.at(m_table.text(line, m_field));
        return static_cast<int>(std::min<double>(
            maxSpots, field.blocksBefore + (m_table.ordinal(line, m_row) - 1) * field.columns +
                          m_table.ordinal(line, m_column)));
    }

    struct Field {
        double rows = 0, columns = 0, blocksBefore = 0;
    };

    const TextTable& m_table;
    bool m_hasWells;
    int m_blocksInWell = 0;
    Column m_block, m_field, m_row, m_column;
    std::map<std::string, Field> m_fields;
};

class FlagColumns {
public:
    FlagColumns(TextTable& table, const TableFormat& format) : m_table(table) {
        for (const TableFormat::Flag& flag : format.flags) {
            Chosen chosen{&flag};
            for (const std::string& channel : format.channelNames())
                if (const Column column = flag.code == Code::Letter
                                              ? table.textColumn(format.of(channel, flag.heading))
                                              : table.numberColumn(format.of(channel, flag.heading)))
                    chosen.columns.push_back(column);
            if (!chosen.columns.empty())
                m_flags.push_back(chosen);
        }
    }

    /// The worst that any flag says.
    [[nodiscard]] Verdict read(std::size_t line) const {
        constexpr float beyondAnyCode = 1e6F;
        Status worst = Status::Good;
        for (const auto& [flag, columns] : m_flags) {
            Status status = Status::Faint;
            for (const Column column : columns) {
                const float code = flag->code == Code::Letter ? lowerCase(m_table.text(line, column)[0])
                                                              : m_table.number(line, column);
                const bool isCode = std::abs(code) < beyondAnyCode; // False for a missing one.
                status = jointStatus(status, isCode ? flag->statusOf(static_cast<int>(code)) : Status::Good);
            }
            worst = std::max(worst, status);
        }
        return {worst, worst == Status::Bad ? Reason::Flagged : Reason::None};
    }

private:
    using Code = TableFormat::Flag::Code;
    struct Chosen {
        const TableFormat::Flag* flag;
        std::vector<Column> columns; // One for each channel.
    };

    const TextTable& m_table;
    std::vector<Chosen> m_flags;
};

/// Turns a table's text into rows of spots.
class RowReader {
public:
    RowReader(TextTable& table, const TableFormat& format, const Channels& channels)
        : m_table(table), m_format(format), m_channels(channels), m_blocks(table, format),
          m_flags(table, format), m_ids(table.textColumns(headingsOf(format, "id", format.id))),
          m_names(table.textColumns(headingsOf(format, "name", format.name))),
          m_row(table.numberColumn(headingsOf(format, "row", format.row))),
          m_column(table.numberColumn(headingsOf(format, "column", format.column))),
          m_controlType(table.textColumn(format.controlType)),
          m_x(table.numberColumn(headingsOf(format, "x", format.x))),
          m_y(table.numberColumn(headingsOf(format, "y", format.y))),
          m_diameter(table.numberColumn(headingsOf(format, "diameter", format.diameter))),
          m_pixelCount(table.numberColumn(headingsOf(format, "pixels", format.pixelCount))) {
        for (const Channel channel : channels) {
            const std::string& name = channels.name(channel);
            const auto own = [&](const char* suffix, const TextTable::Names& names) {
                return table.numberColumn(headingsOf(format, name + suffix, format.of(name, names)));
            };
            m_signal[channel] = {own("_fg", format.foreground), own("_bg", format.background),
                                 own("_net", format.net), own("_saturated", format.saturated),
                                 table.textColumn(format.of(name, format.saturatedFlag))};
            for (std::size_t i = 0; i < furtherStatistics.size(); ++i)
                m_signal[channel].further[i] = own(furtherStatistics[i].first, format.further[i]);
        }
        if (m_ids.empty() && m_names.empty())
            m_rowNames = table.rowNames();
        if (format.dialect == TableFormat::Dialect::Spotcheck)
            m_own.emplace(table, channels);
        table.readRows();
        m_blocks.survey();
    }

    [[nodiscard]] int blocksAcross() const { return m_blocks.across(); }
    [[nodiscard]] Addressing addressing() const {
        return m_row && m_column ? Addressing::ByPosition : Addressing::ById;
    }

    [[nodiscard]] SpotRow read(std::size_t line, Spot& spot) const {
        SpotRow row{.line = line};
        spot.probe = makeProbe(position(line), idIn(line), m_table.firstFilled(line, m_names));
        if (m_controlType)
            spot.probe.type = typeOfControl(m_table.text(line, m_controlType)).value_or(spot.probe.type);
        const Point origin = m_format.originUm.value_or(Point());
        const double perPixel = m_format.originUm ? m_format.pixelSizeUm.value() : 1.0;
        spot.xPx = (m_table.number(line, m_x) - origin.x) / perPixel;
        spot.yPx = (m_table.number(line, m_y) - origin.y) / perPixel;
        spot.diameterPx = m_table.number(line, m_diameter) / perPixel;
        spot.pixelCount = m_table.number(line, m_pixelCount);

        for (const Channel channel : m_channels) {
            const SignalColumns& columns = m_signal[channel];
            spot.signal[channel] = {m_table.number(line, columns.foreground),
                                    m_table.number(line, columns.background),
                                    saturatedShare(line, columns, spot.pixelCount)};
            if (Signal& signal = spot.signal[channel]; columns.net && !columns.background)
                signal.background = signal.foreground - m_table.number(line, columns.net);
            for (std::size_t i = 0; i < furtherStatistics.size(); ++i)
                spot.signal[channel].*furtherStatistics[i].second = m_table.number(line, columns.further[i]);
        }
        row.verdict = isUnprinted(spot.probe) ? Verdict{Status::Absent} : m_flags.read(line);
        if (row.verdict.status == Status::Good && std::ranges::all_of(m_channels, [&](Channel channel) {
                return spot.signal[channel].foreground == 0;
            }))
            row.verdict.status = Status::Faint;
        if (m_own)
            m_own->read(row, spot);
        return row;
    }

private:
    struct SignalColumns {
        Column foreground, background, net, saturated, saturatedFlag;
        std::array<Column, furtherStatistics.size()> further;
    };

    [[nodiscard]] float saturatedShare(std::size_t line, const SignalColumns& columns,
                                       float pixelCount) const {
        using enum TableFormat::Saturation;
        const float number = m_table.number(line, columns.saturated);
        if (m_format.saturation == Pixels)
            return number / pixelCount;
        if (m_format.saturation != SoundShare)
            return m_format.saturation == Percent ? number / 100 : number;
        if (!columns.saturatedFlag)
            return 1 - number;
        if (!equalIgnoringCase(m_table.text(line, columns.saturatedFlag), "S"))
            return 0;
        return number < 1 ? 1 - number : 1;
    }

    [[nodiscard]] std::string idIn(std::size_t line) const {
        if (!m_rowNames)
            return m_table.firstFilled(line, m_ids.empty() ? m_names : m_ids);
        // A number only counts the rows of what was saved, and may differ from slide to slide.
        const std::string name = m_table.text(line, m_rowNames);
        return parseNumber(name) ? "" : name;
    }

    [[nodiscard]] Position position(std::size_t line) const {
        if (addressing() == Addressing::ById)
            return {m_blocks.read(line), static_cast<int>(line) + 1, 1};
        return {m_blocks.read(line), m_table.ordinal(line, m_row), m_table.ordinal(line, m_column)};
    }

    const TextTable& m_table;
    const TableFormat& m_format;
    const Channels& m_channels;
    BlockColumns m_blocks;
    FlagColumns m_flags;
    std::vector<Column> m_ids, m_names;
    Column m_rowNames;
    Column m_row, m_column, m_controlType, m_x, m_y, m_diameter, m_pixelCount;
    PerChannel<SignalColumns> m_signal;
    std::optional<OwnColumns> m_own;
};

} // namespace

SpotRows readSpotRows(TextTable& text, const TableFormat& format) {
    constexpr std::size_t rowsPerRun = 1024;
    const Channels channels = blaming(text.file(), [&] { return Channels(format.channelNames()); });
    const RowReader reader(text, format, channels);
    SpotRows result{
        .channels = channels, .addressing = reader.addressing(), .blocksAcross = reader.blocksAcross()};
    result.rows.resize(text.rowCount());
    result.spots.resize(text.rowCount());
    parallelRuns(text.rowCount(), rowsPerRun, [&](std::size_t begin, std::size_t end) {
        for (std::size_t line = begin; line < end; ++line)
            result.rows[line] = reader.read(line, result.spots[line]);
    });
    return result;
}

} // namespace spotcheck
