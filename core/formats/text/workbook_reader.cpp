#include "core/formats/text/workbook_reader.h"

#include "core/base/text.h"
#include "core/formats/text/packing.h"
#include "core/formats/text/xml_reader.h"

#include <fmt/format.h>

#include <charconv>
#include <chrono>
#include <fstream>
#include <map>

namespace spotcheck {
namespace {

constexpr int mostRows = 1'048'576, mostColumns = 16'384; // As in Excel.

int wholeNumberIn(std::string_view text) {
    int number = 0;
    std::from_chars(text.data(), text.data() + text.size(), number);
    return number;
}

/// Counted from 1.
struct CellAddress {
    explicit CellAddress(std::string_view text) {
        constexpr int alphabetSize = 26;
        for (; !text.empty() && text.front() >= 'A' && text.front() <= 'Z'; text.remove_prefix(1))
            column = std::min(alphabetSize * column + text.front() - 'A' + 1, mostColumns);
        row = wholeNumberIn(text);
    }
    int row = 0;
    int column = 0;
};

bool isDateFormat(int id, std::string_view code) {
    constexpr int firstDateId = 14, lastDateId = 17, dateAndTimeId = 22; // Excel's built-in formats.
    if ((id >= firstDateId && id <= lastDateId) || id == dateAndTimeId)
        return true;
    const std::string lower = lowerCase(code);
    return lower.find("yy") != std::string::npos || lower.find("mmm") != std::string::npos;
}

struct CellStyle {
    bool isDate = false;
    std::size_t leastDigits = 0;
};

class WorkbookReader {
public:
    explicit WorkbookReader(const Path& file)
        : m_file(file), m_members(*membersOf(file)), m_limitBytes(unpackedLimitOf(file)) {
        readStrings();
        readStyles();
    }

    std::string read(const std::string& wanted) {
        std::map<std::string, std::string> partOf;
        const auto onRelationship = [&](std::string_view, const XmlAttributes& own) {
            const std::string target(own["Target"]);
            partOf[std::string(own["Id"])] = target.starts_with('/') ? target.substr(1) : "xl/" + target;
        };
        readXml(part("xl/_rels/workbook.xml.rels"), {onRelationship});
        std::vector<std::string> sheets;
        const auto onElement = [&](std::string_view element, const XmlAttributes& own) {
            if (element == "workbookPr")
                m_countsFrom1904 = isOneOf(own["date1904"], {"1", "true"});
            const bool isShown = isOneOf(own["state"], {"", "visible"});
            if (element == "sheet" && (wanted.empty() ? isShown : own["name"] == wanted))
                findOrAdd(sheets, partOf[std::string(own["id"])]);
        };
        readXml(part(std::string(workbookPart)), {onElement});
        if (sheets.empty())
            throw Error(Message("has no sheet {0}", wanted));
        for (const std::string& sheet : sheets)
            readSheet(part(sheet));
        return std::move(m_text);
    }

private:
    /// Empty if there is none.
    std::string part(const std::string& name) {
        std::string xml = std::ranges::count(m_members, name) > 0 ? unpack(m_file / name) : "";
        m_unpackedBytes += xml.size();
        requireWithinLimit(m_unpackedBytes);
        return xml;
    }

    void requireWithinLimit(std::size_t bytes) const {
        if (bytes > m_limitBytes)
            throw Error(Message("holds more than {0} MB, which is the limit for a file of its size",
                                m_limitBytes >> 20U));
    }

    void readStrings() {
        bool isPhonetic = false;
        const auto start = [&](std::string_view element, const XmlAttributes&) {
            if (element == "si")
                m_stringStarts.push_back(m_strings.size());
            isPhonetic = element == "rPh" || (isPhonetic && element != "si");
        };
        const auto end = [&](std::string_view element, std::string_view text) {
            if (element == "t" && !isPhonetic)
                m_strings += text;
        };
        readXml(part("xl/sharedStrings.xml"), {start, end});
        m_stringStarts.push_back(m_strings.size());
    }

    void readStyles() {
        std::map<int, std::string> codes;
        bool isOfCells = false;
        const auto start = [&](std::string_view element, const XmlAttributes& own) {
            const int id = wholeNumberIn(own["numFmtId"]);
            if (element == "numFmt")
                codes[id] = own["formatCode"];
            isOfCells = isOfCells || element == "cellXfs";
            if (element == "xf" && isOfCells)
                m_styles.push_back(
                    {isDateFormat(id, codes[id]),
                     codes[id].find_first_not_of('0') == std::string::npos ? codes[id].size() : 0});
        };
        const auto end = [&](std::string_view element, std::string_view) {
            isOfCells = isOfCells && element != "cellXfs";
        };
        readXml(part("xl/styles.xml"), {start, end});
    }

    [[nodiscard]] std::string valueOf(std::string_view stored, std::string_view type,
                                      std::size_t style) const {
        using namespace std::chrono;
        constexpr double lastDay = 2'958'465; // Of the year 9999.
        if (type == "s") {
            const auto index = static_cast<std::size_t>(wholeNumberIn(stored));
            if (index >= m_stringStarts.size() - 1)
                throw Error(Message("its XML is damaged ({0})", stored));
            return m_strings.substr(m_stringStarts[index], m_stringStarts[index + 1] - m_stringStarts[index]);
        }
        if (type == "b")
            return stored == "1" ? "TRUE" : "FALSE";
        const auto number = isOneOf(type, {"", "n"}) ? parseNumber(stored) : std::nullopt;
        if (!number)
            return std::string(stored);
        const CellStyle shownAs = style < m_styles.size() ? m_styles[style] : CellStyle();
        if (shownAs.leastDigits > 1 && *number == std::floor(*number)) // As for the ID 007.
            return fmt::format("{:0{}.0f}", *number, shownAs.leastDigits);
        if (!shownAs.isDate || !(*number >= 0 && *number <= lastDay))
            return fmt::format("{:.15g}", *number); // Excel shows no more.
        const sys_days first = m_countsFrom1904 ? 1904y / January / 1 : 1899y / December / 30;
        const year_month_day date = first + days(static_cast<int>(*number));
        return fmt::format("{}-{:02}-{:02}", static_cast<int>(date.year()),
                           static_cast<unsigned>(date.month()), static_cast<unsigned>(date.day()));
    }

    void writeRow(const std::vector<std::string>& cells) {
        for (const std::string& cell : cells) {
            const bool needsQuotes = cell.find_first_of("\t\r\n\"") != std::string::npos;
            m_text += needsQuotes ? "\"" : "";
            for (const char letter : cell)
                m_text.append(letter == '"' ? 2 : 1, letter);
            m_text += needsQuotes ? "\"\t" : "\t";
        }
        m_text += '\n';
        requireWithinLimit(m_text.size());
    }

    /// By the first row and the column, the last row.
    static std::map<std::pair<int, int>, int> mergesIn(std::string_view xml) {
        std::map<std::pair<int, int>, int> merges;
        const auto start = [&](std::string_view element, const XmlAttributes& own) {
            const std::string_view range = own["ref"];
            if (const CellAddress first(range); element == "mergeCell")
                merges[{first.row, first.column}] = CellAddress(range.substr(range.find(':') + 1)).row;
        };
        if (xml.find("mergeCell ") != std::string_view::npos)
            readXml(xml, {start});
        return merges;
    }

    void readSheet(std::string_view xml) {
        const auto merges = mergesIn(xml);
        std::map<int, std::pair<int, std::string>> merged; // By column: until which row, and what.
        std::vector<std::string> cells;
        std::string type;
        std::string address;
        bool awaitsResult = false; // The cell has a formula, and so far no value.
        std::size_t style = 0, width = 0, rowBytes = 0;
        int row = 0, column = 0;
        const auto cellAt = [&](int own) -> std::string& {
            cells.resize(std::max<std::size_t>(cells.size(), own));
            return cells[own - 1];
        };
        const auto start = [&](std::string_view element, const XmlAttributes& own) {
            if (element == "row") {
                const int number = std::clamp(wholeNumberIn(own["r"]), row + 1, std::max(mostRows, row + 1));
                m_text.append(number - row - 1, '\n');
                row = number;
                column = 0;
                rowBytes = 0;
                cells.clear();
            } else if (element == "c") {
                column = std::min(std::max(CellAddress(own["r"]).column, column + 1), mostColumns);
                type = own["t"];
                address = own["r"];
                awaitsResult = false;
                style = wholeNumberIn(own["s"]);
            }
        };
        const auto end = [&](std::string_view element, std::string_view text) {
            if (element == "f")
                awaitsResult = true;
            else if (element == "v" && (!text.empty() || type == "str"))
                awaitsResult = false;
            else if (element == "c" && awaitsResult)
                throw Error(Message("cell {0} has a formula that was never calculated. Open the file in a "
                                    "spreadsheet, and save it again",
                                    address));
            if ((element == "v" || element == "t") && column > 0) {
                std::string& cell = cellAt(column);
                cell += element == "t" ? std::string(text) : valueOf(text, type, style);
                rowBytes += cell.size();
                requireWithinLimit(rowBytes);
                if (const auto merge = merges.find({row, column}); merge != merges.end())
                    merged[column] = {merge->second, cell};
            } else if (element == "row") {
                std::erase_if(merged, [&](const auto& entry) { return entry.second.first < row; });
                for (const auto& [place, merge] : merged)
                    cellAt(place) = merge.second;
                // Empty cells at the end of a row are not stored.
                width = std::max(width, cells.size());
                cells.resize(cells.empty() ? 0 : width);
                writeRow(cells);
            }
        };
        readXml(xml, {start, end});
        m_text.append(endOfSheet) += '\n';
    }

    Path m_file;
    std::vector<std::string> m_members;
    std::size_t m_limitBytes;
    std::size_t m_unpackedBytes = 0;
    std::string m_strings;
    std::vector<std::uint32_t> m_stringStarts;
    std::vector<CellStyle> m_styles;
    bool m_countsFrom1904 = false;
    std::string m_text;
};

} // namespace

bool isWorkbook(const Path& file) {
    std::string magic(2, '\0');
    std::ifstream(file, std::ios::binary).read(magic.data(), 2);
    const auto members = magic == "PK" ? membersOf(file) : std::nullopt;
    return members && std::ranges::count(*members, workbookPart) > 0;
}

std::string workbookText(const Path& file, const std::string& sheet) try {
    return WorkbookReader(file).read(sheet);
} catch (const Error& error) {
    throw Error(file, error.cause());
}

} // namespace spotcheck
