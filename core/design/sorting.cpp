#include "core/design/sorting.h"

#include "core/design/contrasts.h"

namespace spotcheck {

namespace {

std::string withNumbersPadded(std::string_view text) {
    constexpr std::size_t paddedDigits = 20;
    std::string padded;
    while (!text.empty()) {
        const std::size_t digits = std::min(text.find_first_not_of("0123456789"), text.size());
        if (digits > 0 && digits < paddedDigits)
            padded.append(paddedDigits - digits, '0');
        const std::size_t taken = std::max(digits, 1UZ);
        padded += lowerCase(text.substr(0, taken));
        text.remove_prefix(taken);
    }
    return padded;
}

std::optional<Contrast> impliedContrastOf(const Experiment& experiment) try {
    return resolveComparison(Factors(experiment), "").contrast;
} catch (const Error&) {
    return std::nullopt;
}

} // namespace

bool sortsBefore(std::string_view a, std::string_view b) {
    const auto keyOf = [](std::string_view text) {
        const double number = parseNumber(text).value_or(missing);
        const bool isWord = std::isnan(number);
        return std::tuple(text.empty(), isWord, isWord ? 0 : number, withNumbersPadded(text));
    };
    return keyOf(a) < keyOf(b);
}

bool orderChangesContrast(const Experiment& experiment, std::span<const std::size_t> order) {
    Experiment sorted = experiment;
    std::ranges::stable_sort(sorted, {}, [&](const ArrayData& array) {
        return std::ranges::find(order, array.row) - order.begin();
    });
    return impliedContrastOf(sorted) != impliedContrastOf(experiment);
}

} // namespace spotcheck
