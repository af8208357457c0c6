#pragma once

#include <map>
#include <string>
#include <string_view>

namespace spotcheck {

/// The headings of a table, as the user gave them, by our names for the columns: id, cy5_fg and so on.
using GivenColumns = std::map<std::string, std::string>;

/// Reads "id=Probe,cy5_fg=Red". Throws for a name that is not ours.
[[nodiscard]] GivenColumns parseGivenColumns(std::string_view text);

} // namespace spotcheck
