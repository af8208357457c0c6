#pragma once

#include <optional>
#include <string_view>

namespace spotcheck {

/// Works out from a table's own numbers whether it writes 1,234.5 or 1.234,5, and reads them that way.
class NumberStyle {
public:
    /// Takes note of what one cell gives away.
    void observe(std::string_view cell);
    /// The same for a cell that has digits alone.
    void observeDigits(std::size_t count) {
        m_ungrouped |= count > 3;
        m_wholeHundreds |= count == 3;
    }
    /// Where it is known to be a point, or a comma.
    void observeDecimalMark(char mark) { (mark == ',' ? m_decimalComma : m_decimalPoint) = true; }

    /// Whether a cell like 1,234 or 1.234 has been seen, and nothing that says what it means.
    [[nodiscard]] bool undecided() const;
    /// Whether this cell could be either 1234 or 1.234 and nothing observed says which.
    [[nodiscard]] bool isAmbiguous(std::string_view cell) const;

    [[nodiscard]] std::optional<double> parse(std::string_view cell) const;

private:
    [[nodiscard]] bool usesDecimalComma() const;

    bool m_decimalPoint = false;
    bool m_decimalComma = false;
    bool m_ungrouped = false;      // Four digits in a row before any mark: thousands are not marked.
    bool m_eitherWayComma = false; // A cell like 1,234.
    bool m_eitherWayPoint = false;
    bool m_wholeHundreds = false; // A cell like 987, which with 1.234 suggests marked thousands.
};

} // namespace spotcheck
