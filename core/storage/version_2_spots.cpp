#include "core/storage/version_2_spots.h"

#include "core/storage/damaged.h"
#include "core/storage/grid_text.h"

namespace spotcheck {
namespace {

/// Takes the first row off the text. A quoted cell doubles its quotes.
void takeRow(std::string_view& text, std::vector<std::string>& cells) {
    cells.assign(1, {});
    for (bool quoted = false; !text.empty();) {
        const char letter = text.front();
        text.remove_prefix(1);
        if (letter == '"' && quoted && text.starts_with('"')) {
            cells.back() += '"';
            text.remove_prefix(1);
        } else if (letter == '"') {
            quoted = !quoted;
        } else if (letter == '\n' && !quoted) {
            return;
        } else if (letter == '\t' && !quoted) {
            cells.emplace_back();
        } else {
            cells.back() += letter;
        }
    }
}

/// Text that a spreadsheet would take for a formula was written with an apostrophe before it.
std::string unguarded(const std::string& cell) {
    const std::size_t first = cell.find_first_not_of('\'');
    const bool guarded = first > 0 && first < cell.size() &&
                         std::string_view("=+-@\t\r").find(cell[first]) != std::string_view::npos;
    return guarded ? cell.substr(1) : cell;
}

class RowReader {
public:
    explicit RowReader(std::string_view text) : m_rest(text) {
        takeRow(m_rest, m_cells);
        for (std::size_t i = 0; i < m_cells.size(); ++i)
            m_columns[m_cells[i]] = i;
        m_width = m_cells.size();
    }

    bool next() {
        if (m_rest.empty())
            return false;
        takeRow(m_rest, m_cells);
        if (m_cells.size() != m_width)
            throw damagedProject(Message("its spots are cut short or corrupt"));
        return true;
    }

    [[nodiscard]] Verdict verdict() const {
        return {choice<Status>("status"), choice<Reason>("reason"), number("p_good")};
    }

    [[nodiscard]] Spot spot() const {
        Spot spot{{{ordinal("block"), ordinal("row"), ordinal("column")},
                   unguarded(cell("id")),
                   unguarded(cell("name")),
                   choice<ProbeType>("type")},
                  number("x"),
                  number("y"),
                  number("diameter")};
        spot.pixelCount = number("pixels");
        for (const Feature feature : allFeatures)
            spot.features[feature] = number(std::string(nameOf(feature)));
        spot.signal = signals("");
        for (std::string scan = "scan1_"; m_columns.contains(scan + "cy3_fg");
             scan = "scan" + std::to_string(spot.scans.size() + 1) + "_")
            spot.scans.push_back(signals(scan));
        return spot;
    }

private:
    [[nodiscard]] const std::string& cell(const std::string& heading) const {
        static const std::string absent = "NA";
        const auto column = m_columns.find(heading);
        return column == m_columns.end() ? absent : m_cells[column->second];
    }
    [[nodiscard]] float number(const std::string& heading) const {
        return static_cast<float>(parseNumber(cell(heading)).value_or(missing));
    }
    [[nodiscard]] int ordinal(const std::string& heading) const {
        const float value = number(heading);
        return value >= 1 && value <= maxSpots ? static_cast<int>(value) : 0;
    }
    template <NamedEnum Enum>
    [[nodiscard]] Enum choice(const std::string& heading) const {
        if (const auto value = parseName<Enum>(cell(heading)))
            return *value;
        throw damagedProject(cell(heading));
    }
    [[nodiscard]] Signals signals(const std::string& prefix) const {
        const auto of = [&](const std::string& dye) {
            const auto own = [&](const char* statistic) { return number(prefix + dye + statistic); };
            return Signal{own("_fg"), own("_bg"),    own("_saturated"), own("_mean"), own("_median"),
                          own("_sd"), own("_bg_sd"), own("_low"),       own("_high")};
        };
        return {of("cy3"), of("cy5")};
    }

    std::string_view m_rest;
    std::map<std::string, std::size_t> m_columns;
    std::size_t m_width = 0;
    std::vector<std::string> m_cells;
};

} // namespace

void readVersion2Measurements(Database& database, Slide& slide) {
    const auto key = static_cast<std::int64_t>(slide.id);
    SpotTable& table = slide.table;
    const auto spots = std::make_shared<std::vector<Spot>>();
    table.spots = spots;
    database.run("SELECT by_id, pixel_um, grid, spots FROM measurements WHERE slide = ?", {key},
                 [&](Database::Row row) {
                     table.addressing = row.integer() != 0 ? Addressing::ById : Addressing::ByPosition;
                     table.pixelSizeUm = row.real();
                     slide.grid = parseGrid(row.text());
                     for (RowReader rows(row.blob()); rows.next();) {
                         spots->push_back(rows.spot());
                         table.verdicts.push_back(rows.verdict());
                     }
                 });
    const auto applyPatch = [&](Database::Row row) {
        if (auto grid = parseGrid(row.text()))
            slide.grid = std::move(grid);
        for (RowReader rows(row.blob()); rows.next();) {
            Spot spot = rows.spot();
            const auto index = table.find(spot.probe.position);
            if (!index)
                throw damagedProject(Message("{0} lies outside the layout", spot.probe.position.inWords()));
            (*spots)[*index] = std::move(spot);
            table.verdicts[*index] = rows.verdict();
        }
    };
    if (database.integer("SELECT count(*) FROM sqlite_master WHERE name = 'patches'") > 0)
        database.run("SELECT grid, spots FROM patches WHERE slide = ? ORDER BY rowid", {key}, applyPatch);
    for (const Dye dye : dyes)
        if (!spots->empty() && std::ranges::all_of(*spots, [&](const Spot& spot) {
                return std::isnan(spot.signal[dye].foreground);
            }))
            table.channels.remove(channelOf(dye));
}

} // namespace spotcheck
