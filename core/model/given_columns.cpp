#include "core/model/given_columns.h"

#include "core/base/error.h"
#include "core/base/text.h"
#include "core/model/channel.h"

#include <ranges>

namespace spotcheck {
namespace {

bool isOurName(const std::string& name) {
    if (isOneOf(name, {"id", "name", "block", "row", "column", "x", "y", "diameter", "pixels", "flags"}))
        return true;
    const std::string channel = name.substr(0, name.find('_'));
    return parseChannelName(channel) == channel &&
           isOneOf(name.substr(channel.size()), {"_fg", "_bg", "_sd", "_bg_sd"});
}

} // namespace

GivenColumns parseGivenColumns(std::string_view text) {
    GivenColumns columns;
    for (const auto piece : std::views::split(text, ',')) {
        const std::string_view pair(piece.begin(), piece.end());
        const std::size_t sign = pair.find('=');
        const std::string name = lowerCase(trimmed(pair.substr(0, sign)));
        if (sign == std::string_view::npos || !isOurName(name) ||
            !columns.emplace(name, trimmed(pair.substr(sign + 1))).second)
            throw Error(Message("\"{0}\" is not a column with its heading, such as cy5_fg=Red, or is given "
                                "twice. The columns are id, name, block, row, column, x, y, diameter, pixels "
                                "and flags, and a channel such as cy3 or ch1 with _fg, _bg, _sd or _bg_sd",
                                pair));
    }
    return columns;
}

} // namespace spotcheck
