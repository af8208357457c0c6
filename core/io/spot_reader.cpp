#include "core/io/spot_reader.h"

#include "core/io/table_formats.h"
#include "core/io/table_writer.h"

namespace spotcheck {
namespace {

using Column = TextTable::Column;

struct Row {
    std::size_t line = 0;
    int slide = 1;
    Spot spot;
    Verdict verdict;
    std::optional<Label> label;
};

/// The columns that only Spotcheck's own tables have.
class OwnColumns {
public:
    explicit OwnColumns(TextTable& table)
        : m_table(table), m_type(table.textColumn({"type"})), m_status(table.textColumn({"status"})),
          m_reason(table.textColumn({"reason"})), m_label(table.textColumn({"label"})),
          m_expert(table.textColumn({"expert"})), m_pGood(table.numberColumn({"p_good"})),
          m_slide(table.numberColumn({"slide"})) {
        for (const Feature feature : allFeatures)
            m_features[feature] = table.numberColumn({std::string(nameOf(feature))});
    }

    void read(Row& row) const {
        Probe& probe = row.spot.probe;
        probe.id = withoutFormulaGuard(probe.id);
        probe.name = withoutFormulaGuard(probe.name);
        probe.type = named<ProbeType>(row.line, m_type).value_or(probe.type);
        for (const Feature feature : allFeatures)
            row.spot.features[feature] = m_table.number(row.line, m_features[feature]);
        row.slide = m_table.ordinal(row.line, m_slide);
        row.verdict = {named<Status>(row.line, m_status).value_or(row.verdict.status),
                       parseName<Reason>(m_table.text(row.line, m_reason)).value_or(Reason::None),
                       m_table.number(row.line, m_pGood)};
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

    const TextTable& m_table;
    Column m_type, m_status, m_reason, m_label, m_expert, m_pGood, m_slide;
    PerFeature<Column> m_features;
};

/// pixel = (length - origin) / perPixel.
struct LengthScale {
    Point origin;
    double perPixel = 1.0;
};

LengthScale lengthScale(const TextTable& table, const TableFormat& format) {
    if (format.dialect != TableFormat::Dialect::GenePix)
        return {};
    auto records = table.headerRecords();
    const std::vector<double> origin = numbersIn(records["imageorigin"]),
                              size = numbersIn(records["pixelsize"]);
    return {origin.size() == 2 ? Point{origin[0], origin[1]} : Point{},
            !size.empty() && size[0] > 0 ? size[0] : 10.0}; // GenePix's usual 10 µm, if the header is gone.
}

Verdict verdictOfFlag(float flag, TableFormat::FlagCode code) {
    constexpr Verdict flagged{Status::Bad, Reason::Flagged};
    if (code == TableFormat::FlagCode::NonZeroIsBad)
        return std::abs(flag) > 0 ? flagged : Verdict{};
    if (flag == -50)
        return {Status::Faint};
    if (flag == -75)
        return {Status::Absent};
    return flag < 0 ? flagged : Verdict{};
}

/// Turns a table's text into rows of spots.
class RowReader {
public:
    RowReader(TextTable& table, const TableFormat& format)
        : m_table(table), m_format(format), m_scale(lengthScale(table, format)),
          m_block(table.numberColumn(format.block)), m_blockRow(table.numberColumn(format.blockRow)),
          m_blockColumn(table.numberColumn(format.blockColumn)), m_row(table.numberColumn(format.row)),
          m_column(table.numberColumn(format.column)), m_id(table.textColumn(format.id)),
          m_name(table.textColumn(format.name)), m_x(table.numberColumn(format.x)),
          m_y(table.numberColumn(format.y)), m_diameter(table.numberColumn(format.diameter)),
          m_flags(table.numberColumn(format.flags)), m_pixelCount(table.numberColumn(format.pixelCount)) {
        for (const Dye dye : dyes)
            m_signal[dye] = {table.numberColumn(format.foreground[dye]),
                             table.numberColumn(format.background[dye]),
                             table.numberColumn(format.saturated[dye])};
        for (const Dye dye : dyes)
            for (std::size_t i = 0; i < furtherStatistics.size(); ++i)
                m_signal[dye].further[i] = table.numberColumn(format.further[dye][i]);
        if (format.dialect == TableFormat::Dialect::Spotcheck)
            m_own.emplace(table);
        table.readRows();
        for (std::size_t line = 0; m_blockColumn && line < table.rowCount(); ++line)
            m_blocksAcross = std::max(m_blocksAcross, table.ordinal(line, m_blockColumn));
    }

    [[nodiscard]] Addressing addressing() const {
        return m_row && m_column ? Addressing::ByPosition : Addressing::ById;
    }

    [[nodiscard]] Row read(std::size_t line) const {
        Row row{.line = line};
        Spot& spot = row.spot;
        spot.probe =
            makeProbe(position(line), m_table.text(line, m_id ? m_id : m_name), m_table.text(line, m_name));
        spot.xPx = (m_table.number(line, m_x) - m_scale.origin.x) / m_scale.perPixel;
        spot.yPx = (m_table.number(line, m_y) - m_scale.origin.y) / m_scale.perPixel;
        spot.diameterPx = m_table.number(line, m_diameter) / m_scale.perPixel;
        for (const Dye dye : dyes)
            spot.signal[dye] = {m_table.number(line, m_signal[dye].foreground),
                                m_table.number(line, m_signal[dye].background),
                                m_table.number(line, m_signal[dye].saturated) * m_format.saturatedUnit};
        for (const Dye dye : dyes)
            for (std::size_t i = 0; i < furtherStatistics.size(); ++i)
                spot.signal[dye].*furtherStatistics[i].second =
                    m_table.number(line, m_signal[dye].further[i]);
        spot.pixelCount = m_table.number(line, m_pixelCount);
        row.verdict = isUnprinted(spot.probe)
                          ? Verdict{Status::Absent}
                          : verdictOfFlag(m_table.number(line, m_flags), m_format.flagCode);
        if (m_own)
            m_own->read(row);
        return row;
    }

private:
    struct SignalColumns {
        Column foreground, background, saturated;
        std::array<Column, furtherStatistics.size()> further;
    };

    [[nodiscard]] Position position(std::size_t line) const {
        const double block = m_blockRow ? (m_table.ordinal(line, m_blockRow) - 1.0) * m_blocksAcross +
                                              m_table.ordinal(line, m_blockColumn)
                                        : m_table.ordinal(line, m_block);
        const int number = static_cast<int>(std::min<double>(block, maxSpots));
        if (addressing() == Addressing::ById)
            return {number, static_cast<int>(line) + 1, 1};
        return {number, m_table.ordinal(line, m_row), m_table.ordinal(line, m_column)};
    }

    const TextTable& m_table;
    const TableFormat& m_format;
    LengthScale m_scale;
    Column m_block, m_blockRow, m_blockColumn, m_row, m_column, m_id, m_name, m_x, m_y, m_diameter, m_flags,
        m_pixelCount;
    PerDye<SignalColumns> m_signal;
    std::optional<OwnColumns> m_own;
    int m_blocksAcross = 1;
};

/// A dye that is zero throughout was not scanned. A spot that lacks a value which others have is bad.
void settleMissingValues(std::span<Row> rows) {
    for (const Dye dye : dyes) {
        const auto any = [&](auto test) {
            return std::ranges::any_of(rows, [&](const Row& row) { return test(row.spot.signal[dye]); });
        };
        const bool scanned = any([](const Signal& signal) { return std::abs(signal.foreground) > 0; });
        const bool hasBackground = any([](const Signal& signal) { return !std::isnan(signal.background); });
        for (Row& row : rows) {
            Signal& signal = row.spot.signal[dye];
            if (!scanned)
                signal = {};
            else if (isUsable(row.verdict.status) &&
                     (std::isnan(signal.foreground) || (hasBackground && std::isnan(signal.background))))
                row.verdict = {Status::Bad, Reason::NoValue};
        }
    }
}

SpotTable assemble(std::span<Row> rows, Addressing addressing, const TextTable& text) {
    settleMissingValues(rows);
    SpotTable table{.addressing = addressing};
    std::vector<Spot> spots;
    spots.reserve(rows.size());
    for (Row& row : rows) {
        if (!spots.empty() && spots.back().probe.position == row.spot.probe.position)
            throw text.errorAt(row.line, Message("{0} is listed twice", row.spot.probe.position.text()));
        if (row.label)
            table.labels[spots.size()] = *row.label;
        table.verdicts.push_back(row.verdict);
        spots.push_back(std::move(row.spot));
    }
    table.spots = std::make_shared<std::vector<Spot>>(std::move(spots));
    return table;
}

} // namespace

std::vector<SpotTable> readSpotTables(TextTable& text) {
    std::optional<TableFormat> format;
    if (!text.findHeadings(
            [&](const Headings& headings) { return (format = recogniseTable(headings)).has_value(); }))
        throw Error(text.file(), Message("is not a table of spots: no line has foreground headings such as "
                                         "F635 Mean, Rmean and Gmean, or R and G"));
    const RowReader reader(text, *format);
    std::vector<Row> rows;
    rows.reserve(text.rowCount());
    for (std::size_t line = 0; line < text.rowCount(); ++line)
        rows.push_back(reader.read(line));
    const auto order = [](const Row& row) { return std::pair(row.slide, row.spot.probe.position); };
    if (!std::ranges::is_sorted(rows, {}, order))
        std::ranges::stable_sort(rows, {}, order);

    std::vector<SpotTable> tables;
    for (auto first = rows.begin(); first != rows.end();) {
        const auto end = std::ranges::upper_bound(rows, first->slide, {}, &Row::slide);
        tables.push_back(assemble({first, end}, reader.addressing(), text));
        if (format->dialect == TableFormat::Dialect::GenePix)
            tables.back().pixelSizeUm = lengthScale(text, *format).perPixel;
        first = end;
    }
    return tables;
}

SpotTable readSpotTable(TextTable& text) {
    std::vector<SpotTable> tables = readSpotTables(text);
    if (tables.size() > 1)
        throw Error(text.file(), Message("holds {0} slides, where one was expected", tables.size()));
    return std::move(tables.front());
}

SpotTable readSpotTable(const Path& file) {
    TextTable text(file);
    SpotTable table = readSpotTable(text);
    if (!table.has(Dye::Cy3) && !table.has(Dye::Cy5))
        throw Error(file, Message("has no foreground value in either dye"));
    return table;
}

} // namespace spotcheck
