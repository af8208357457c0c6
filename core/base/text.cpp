#include "core/base/text.h"

#include <charconv>

namespace spotcheck {

constexpr std::string_view noBreakSpace = "\xC2\xA0";

std::string withPlainSpaces(std::string_view text) {
    std::string result(text);
    for (std::size_t at = 0; (at = result.find(noBreakSpace, at)) != std::string::npos;)
        result.replace(at, noBreakSpace.size(), " ");
    return result;
}

std::string_view trimmed(std::string_view text) {
    const auto isSpace = [](char c) { return c == ' ' || c == '\t' || c == '\r' || c == '\n'; };
    while (!text.empty() && (isSpace(text.front()) || text.starts_with(noBreakSpace)))
        text.remove_prefix(isSpace(text.front()) ? 1 : noBreakSpace.size());
    while (!text.empty() && (isSpace(text.back()) || text.ends_with(noBreakSpace)))
        text.remove_suffix(isSpace(text.back()) ? 1 : noBreakSpace.size());
    return text;
}

std::string lowerCase(std::string_view text) {
    std::string result(text);
    for (char& letter : result)
        letter = lowerCase(letter);
    return result;
}

std::optional<double> parseNumber(std::string_view text) {
    if (text.starts_with('+'))
        text.remove_prefix(1);
    double value = 0.0;
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), value);
    if (error != std::errc() || end != text.data() + text.size())
        return std::nullopt;
    return value;
}

std::size_t findOrAdd(std::vector<std::string>& texts, std::string_view text) {
    const auto found =
        std::ranges::find_if(texts, [&](const std::string& own) { return equalIgnoringCase(own, text); });
    if (found != texts.end())
        return found - texts.begin();
    texts.emplace_back(text);
    return texts.size() - 1;
}

} // namespace spotcheck
