#include "core/design/column_numbers.h"

#include "core/formats/text/number_style.h"

#include <fmt/format.h>
#include <re2/re2.h>

#include <algorithm>
#include <cmath>
#include <set>

namespace spotcheck {
namespace {

constexpr std::string_view numberMarks = ".,";

std::optional<double> numberIn(std::string_view cell, const NumberStyle& style) {
    const std::optional<double> number = style.parse(cell);
    return number && std::isfinite(*number) ? number : std::nullopt;
}

std::optional<double> numberWithDecimalMark(char mark, std::string_view cell) {
    NumberStyle style;
    style.observeDecimalMark(mark);
    return numberIn(cell, style);
}

/// A cell such as 1,234 or 1.234.
struct TwoReadings {
    char mark;
    double asDecimals;
    double asThousands;
};

std::optional<TwoReadings> twoReadingsOf(std::string_view cell) {
    if (cell.find_first_of(numberMarks) == std::string_view::npos)
        return std::nullopt;
    const std::optional<double> withPoint = numberWithDecimalMark('.', cell);
    const std::optional<double> withComma = numberWithDecimalMark(',', cell);
    if (!withPoint || !withComma || withPoint == withComma)
        return std::nullopt;
    return cell.contains('.') ? TwoReadings{'.', *withPoint, *withComma}
                              : TwoReadings{',', *withComma, *withPoint};
}

/// What the clear cells of a column use each mark for. A sheet is typed by hand, and may mix 0.5 with 1,5, so
/// one mark says nothing of the other.
class MarkUses {
public:
    explicit MarkUses(std::span<const std::string> cells) {
        for (const std::string& cell : cells)
            if (twoReadingsOf(cell))
                m_needsThreeDecimals = m_needsThreeDecimals || !cell.ends_with('0');
            else if (numberInCell(cell).value_or(0) != 0)
                observe(cell);
    }

    [[nodiscard]] std::optional<double> settle(const TwoReadings& cell) const {
        if (!m_hasClearNumber) // Such as 1.850 and 1.923, but not 1.000 and 2.500.
            return cell.mark == '.' && m_needsThreeDecimals ? std::optional(cell.asDecimals) : std::nullopt;
        const bool marksDecimals = m_forDecimals.contains(cell.mark);
        const bool marksThousands = m_forThousands.contains(cell.mark);
        if (marksDecimals == marksThousands || m_forDecimals.size() > 1)
            return std::nullopt;
        return marksDecimals ? cell.asDecimals : cell.asThousands;
    }

    [[nodiscard]] bool hasClearNumber() const { return m_hasClearNumber; }

private:
    void observe(std::string_view cell) {
        m_hasClearNumber = true;
        for (const char mark : numberMarks)
            if (const std::size_t first = cell.find(mark); first != std::string_view::npos)
                (first == cell.find_last_of(numberMarks) ? m_forDecimals : m_forThousands).insert(mark);
    }

    std::set<char> m_forDecimals;
    std::set<char> m_forThousands;
    bool m_needsThreeDecimals = false;
    bool m_hasClearNumber = false; // Other than zero, which is the same in any unit.
};

} // namespace

std::optional<double> numberInCell(std::string_view cell) {
    NumberStyle style;
    style.observe(cell);
    return numberIn(cell, style);
}

std::optional<Message> doubtAboutNumbers(std::span<const std::string> cells, std::string_view heading) {
    const MarkUses uses(cells);
    for (const std::string& cell : cells)
        if (const auto readings = twoReadingsOf(cell); readings && !uses.settle(*readings))
            return Message("\"{0}\" under {1} can be read in two ways; write it as {2} or as {3}", cell,
                           heading, fmt::format("{:.0f}", readings->asThousands),
                           fmt::format("{:.4f}", readings->asDecimals));
    return std::nullopt;
}

std::vector<double> numbersOfColumn(std::span<const std::string> cells) {
    const MarkUses uses(cells);
    std::set<char> unclearMarks;
    std::vector<double> numbers;
    for (const std::string& cell : cells) {
        const std::optional<TwoReadings> readings = twoReadingsOf(cell);
        std::optional<double> number = readings ? uses.settle(*readings) : numberInCell(cell);
        if (readings && !uses.hasClearNumber()) {
            unclearMarks.insert(readings->mark);
            number = readings->asDecimals;
        }
        if (!number || unclearMarks.size() > 1)
            return {};
        numbers.push_back(*number);
    }
    return numbers;
}

bool canBeQuantity(std::span<const std::string> cells, const std::string& heading) {
    static const RE2 ofIndividuals(
        "(?i)(subject|patient|participant|donor|person|individual|animal|mouse|rat|"
        "pair|litter|cage|batch|plate|sample)[ ._-]*(id|no|nr|number|#)?\\.?");
    static const RE2 endsInId("(?i:(.*[ ._-]|pt)?id)|.*[a-z]I[Dd]"); // But not Lipid or URIC ACID.
    const std::vector<double> numbers = numbersOfColumn(cells);
    const auto isWhole = [](double number) { return number == std::floor(number); };
    const bool headsNames = RE2::FullMatch(heading, ofIndividuals) || RE2::FullMatch(heading, endsInId);
    return !numbers.empty() && !(headsNames && std::ranges::all_of(numbers, isWhole));
}

} // namespace spotcheck
