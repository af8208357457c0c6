#pragma once

#include <algorithm>
#include <array>
#include <optional>
#include <string>
#include <string_view>
#include <type_traits>
#include <vector>

namespace spotcheck {

/// Without the spaces, tabs, line ends and no-break spaces around it.
[[nodiscard]] std::string_view trimmed(std::string_view text);

/// With its no-break spaces made ordinary ones, from which they cannot be told by eye.
[[nodiscard]] std::string withPlainSpaces(std::string_view text);

/// ASCII letters only, so that the locale plays no part.
[[nodiscard]] constexpr char lowerCase(char letter) {
    return letter >= 'A' && letter <= 'Z' ? static_cast<char>(letter - 'A' + 'a') : letter;
}
[[nodiscard]] std::string lowerCase(std::string_view text);

[[nodiscard]] inline bool equalIgnoringCase(std::string_view a, std::string_view b) {
    return std::ranges::equal(a, b, [](char x, char y) { return lowerCase(x) == lowerCase(y); });
}

/// The place of `text` among `texts`, in any letter case. It is added at the end if it is new.
std::size_t findOrAdd(std::vector<std::string>& texts, std::string_view text);

/// Whether `text` is one of `words`, in any letter case.
[[nodiscard]] inline bool isOneOf(std::string_view text, std::initializer_list<std::string_view> words) {
    return std::ranges::any_of(words, [&](std::string_view word) { return equalIgnoringCase(text, word); });
}

/// The whole text as a number with a decimal point.
[[nodiscard]] std::optional<double> parseNumber(std::string_view text);

/// "a, b, c".
template <class Texts>
[[nodiscard]] std::string joined(const Texts& texts) {
    std::string result;
    for (const auto& text : texts)
        result.append(result.empty() ? "" : ", ").append(text);
    return result;
}

/// An enum that appears in files or options has, beside it, a function namesOf(Enum) that returns the
/// array of its names in order.
template <class Enum>
concept NamedEnum = std::is_enum_v<Enum> && requires { namesOf(Enum{}); };

template <NamedEnum Enum>
[[nodiscard]] constexpr std::string_view nameOf(Enum value) {
    return namesOf(value)[static_cast<std::size_t>(value)];
}

template <NamedEnum Enum>
[[nodiscard]] constexpr auto valuesOf() {
    std::array<Enum, namesOf(Enum{}).size()> values{};
    for (std::size_t i = 0; i < values.size(); ++i)
        values[i] = static_cast<Enum>(i);
    return values;
}

template <NamedEnum Enum>
[[nodiscard]] std::optional<Enum> parseName(std::string_view name) {
    constexpr auto names = namesOf(Enum{});
    for (std::size_t i = 0; i < names.size(); ++i)
        if (equalIgnoringCase(names[i], name))
            return static_cast<Enum>(i);
    return std::nullopt;
}

} // namespace spotcheck
