#pragma once

#include <concepts>
#include <string>
#include <string_view>
#include <vector>

namespace spotcheck {

/// Something to tell the user. The English pattern, with {0}, {1}, ... for the arguments, is also the
/// message's code: the window looks its translation up by it.
struct Message {
    std::string pattern;
    std::vector<std::string> arguments;

    Message() = default;
    template <class... Arguments>
    explicit Message(std::string_view english, const Arguments&... values)
        : pattern(english), arguments{toText(values)...} {}

    [[nodiscard]] std::string text() const { return fill(pattern); }
    [[nodiscard]] std::string fill(std::string_view translatedPattern) const;

    bool operator==(const Message&) const = default;

private:
    static std::string toText(std::string_view value) { return std::string(value); }
    static std::string toText(std::integral auto value) { return std::to_string(value); }
    static std::string toText(double value);
};

/// Things that did not stop the work but that the user should know.
using Notes = std::vector<Message>;

} // namespace spotcheck
