#include "core/formats/text/number_style.h"

#include "core/base/text.h"

#include <string>

namespace spotcheck {
namespace {

constexpr std::string_view digits = "0123456789";

/// The length of a true minus sign or an en dash at its start, as in a number pasted from a paper.
std::size_t typesetMinusBytes(std::string_view cell) {
    for (const std::string_view minus : {"\xE2\x88\x92", "\xE2\x80\x93"})
        if (cell.starts_with(minus))
            return minus.size();
    return 0;
}

std::string_view withoutSign(std::string_view cell) {
    if (const std::size_t bytes = typesetMinusBytes(cell))
        return cell.substr(bytes);
    return cell.starts_with('-') || cell.starts_with('+') ? cell.substr(1) : cell;
}

/// Whether the text is digits with `mark` before every group of three, like 12,345,678.
bool isGrouped(std::string_view text, std::string_view mark) {
    const std::size_t lead = text.find_first_not_of(digits);
    if (lead < 1 || lead > 3 || text.front() == '0')
        return false;
    for (text.remove_prefix(lead); !text.empty(); text.remove_prefix(mark.size() + 3))
        if (!text.starts_with(mark) || text.size() < mark.size() + 3 ||
            text.substr(mark.size(), 3).find_first_not_of(digits) != std::string_view::npos)
            return false;
    return true;
}

} // namespace

void NumberStyle::observe(std::string_view cell) {
    cell = withoutSign(cell);
    std::size_t leadingDigits = 0;
    while (leadingDigits < cell.size() && cell[leadingDigits] >= '0' && cell[leadingDigits] <= '9')
        ++leadingDigits;
    if (leadingDigits == cell.size())
        return observeDigits(leadingDigits);
    if (leadingDigits == 0)
        return;
    m_ungrouped = m_ungrouped || leadingDigits > 3;
    const std::size_t last = cell.find_last_of(".,");
    if (last == std::string_view::npos)
        return;
    const bool comma = cell[last] == ',';
    if (!isGrouped(cell, cell.substr(last, 1)))
        (comma ? m_decimalComma : m_decimalPoint) = true;
    else if (last != leadingDigits) // The mark stands twice, so it groups thousands.
        (comma ? m_decimalPoint : m_decimalComma) = true;
    else
        (comma ? m_eitherWayComma : m_eitherWayPoint) = true;
}

bool NumberStyle::usesDecimalComma() const {
    return !m_decimalPoint && (m_decimalComma || (m_eitherWayComma && m_ungrouped));
}

bool NumberStyle::undecided() const {
    return !m_decimalPoint && !m_decimalComma && !m_ungrouped &&
           (m_eitherWayComma || (m_eitherWayPoint && m_wholeHundreds));
}

bool NumberStyle::isAmbiguous(std::string_view cell) const {
    return (undecided() || (m_decimalPoint && m_decimalComma)) &&
           (isGrouped(withoutSign(cell), ",") || isGrouped(withoutSign(cell), "."));
}

std::optional<double> NumberStyle::parse(std::string_view cell) const {
    const bool comma = usesDecimalComma();
    if (!comma)
        if (const auto plain = parseNumber(cell))
            return plain;

    std::string text(cell);
    const std::string_view whole = withoutSign(cell.substr(0, cell.find(comma ? ',' : '.')));
    for (const std::string_view mark :
         {comma ? "." : ",", " ", "'", "\xC2\xA0", "\xE2\x80\xAF", "\xE2\x80\x99"})
        if (isGrouped(whole, mark))
            for (std::size_t at = 0; (at = text.find(mark, at)) != std::string::npos;)
                text.erase(at, mark.size());
    if (const std::size_t bytes = typesetMinusBytes(text))
        text.replace(0, bytes, "-");
    if (comma)
        std::ranges::replace(text, ',', '.');
    return parseNumber(text);
}

} // namespace spotcheck
