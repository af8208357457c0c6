#include "core/base/message.h"

#include <fmt/args.h>
#include <fmt/format.h>

namespace spotcheck {

std::string Message::fill(std::string_view translatedPattern) const {
    fmt::dynamic_format_arg_store<fmt::format_context> store;
    for (const std::string& argument : arguments)
        store.push_back(std::string_view(argument));
    return fmt::vformat(translatedPattern, store);
}

std::string Message::toText(double value) {
    return fmt::format("{:.3g}", value);
}

} // namespace spotcheck
