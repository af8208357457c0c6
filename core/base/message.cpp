#include "core/base/message.h"

#include <fmt/args.h>
#include <fmt/format.h>

#include <cmath>

namespace spotcheck {

std::string Message::text(const Translate& translate) const {
    if (verbatim)
        return pattern;
    fmt::dynamic_format_arg_store<fmt::format_context> store;
    for (const Message& own : arguments)
        store.push_back(own.text(translate));
    return fmt::vformat(translate ? translate(pattern) : pattern, store);
}

Message Message::argument(std::string_view value) {
    Message result(value);
    result.verbatim = true;
    return result;
}

Message Message::argument(double value) {
    constexpr double roundsToThousand = 999.5;
    constexpr double tooLongInFull = 1e9;
    // Three digits would put these in exponent form.
    const bool thousands = std::abs(value) >= roundsToThousand && std::abs(value) < tooLongInFull;
    return argument(thousands ? fmt::format("{:.0f}", value) : fmt::format("{:.3g}", value));
}

} // namespace spotcheck
