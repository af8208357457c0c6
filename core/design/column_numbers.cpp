#include "core/design/column_numbers.h"

#include "core/formats/text/number_style.h"

#include <algorithm>
#include <cmath>

namespace spotcheck {
namespace {

NumberStyle styleOfColumn(std::span<const std::string> cells) {
    NumberStyle style;
    for (const std::string& cell : cells)
        style.observe(cell);
    return style;
}

} // namespace

std::optional<double> numberInCell(std::string_view cell) {
    NumberStyle own;
    own.observe(cell);
    const std::optional<double> number = own.parse(cell);
    return number && std::isfinite(*number) ? number : std::nullopt;
}

std::optional<std::string> unclearNumberAmong(std::span<const std::string> cells) {
    const NumberStyle style = styleOfColumn(cells);
    const auto found =
        std::ranges::find_if(cells, [&](const std::string& cell) { return style.isAmbiguous(cell); });
    return found == cells.end() ? std::nullopt : std::optional(*found);
}

std::vector<double> numbersOfColumn(std::span<const std::string> cells) {
    const NumberStyle style = styleOfColumn(cells);
    std::vector<double> numbers;
    for (const std::string& cell : cells) {
        const std::optional<double> alone = numberInCell(cell);
        if (!alone || style.isAmbiguous(cell))
            return {};
        numbers.push_back(style.parse(cell).value_or(*alone)); // Typed cells may mix 0.5 and 1,5.
    }
    return numbers;
}

} // namespace spotcheck
