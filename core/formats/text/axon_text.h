#pragma once

#include <string>
#include <vector>

namespace spotcheck {

/// The start of an Axon text file, a GAL or a GPR, down to its heading line, with exact counts.
[[nodiscard]] std::string axonHeader(const std::vector<std::string>& records,
                                     const std::vector<std::string>& headings);

/// Text as a cell of one: in quotes, with its own quotes doubled, and otherwise as it is.
[[nodiscard]] std::string axonCell(std::string_view text);

} // namespace spotcheck
