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

/// Either slip would give wrong ratios that look right.
void requireSoundChannels(const GivenColumns& columns) {
    std::vector<std::string> foregrounds;
    std::size_t backgrounds = 0;
    for (const auto& [name, heading] : columns) {
        if (!name.ends_with("_fg"))
            continue;
        if (const std::size_t known = foregrounds.size(); findOrAdd(foregrounds, heading) < known)
            throw Error(Message("the column {0} cannot be the foreground of two channels", heading));
        backgrounds += columns.contains(name.substr(0, name.find('_')) + "_bg") ? 1 : 0;
    }
    if (backgrounds > 0 && backgrounds < foregrounds.size())
        throw Error(Message("give a background for every channel, or for none"));
}

/// Cuts the text at commas, but not within a heading or pair that stands in double quotes.
std::vector<std::string> pairsIn(std::string_view text) {
    std::vector<std::string> pairs(text.empty() ? 0 : 1);
    for (bool isQuoted = false; const char letter : text) {
        const std::string_view before = trimmed(pairs.back());
        if (letter == '"' && (isQuoted || before.empty() || before.ends_with('=')))
            isQuoted = !isQuoted;
        else if (letter == ',' && !isQuoted)
            pairs.emplace_back();
        else
            pairs.back() += letter;
    }
    return pairs;
}

} // namespace

GivenColumns parseGivenColumns(std::string_view text) {
    GivenColumns columns;
    for (const std::string_view pair : pairsIn(text)) {
        const std::size_t sign = pair.find('=');
        const std::string name = lowerCase(trimmed(pair.substr(0, sign)));
        if (sign == std::string_view::npos || !isOurName(name) ||
            !columns.emplace(name, trimmed(pair.substr(sign + 1))).second)
            throw Error(Message("\"{0}\" is not a column with its heading, such as cy5_fg=Red, or is given "
                                "twice. The columns are id, name, block, row, column, x, y, diameter, pixels "
                                "and flags, and a channel such as cy3 or ch1 with _fg, _bg, _sd or _bg_sd",
                                pair));
    }
    requireSoundChannels(columns);
    return columns;
}

} // namespace spotcheck
