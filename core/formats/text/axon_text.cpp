#include "core/formats/text/axon_text.h"

#include <fmt/format.h>

namespace spotcheck {

std::string axonHeader(const std::vector<std::string>& records, const std::vector<std::string>& headings) {
    return fmt::format("ATF\t1.0\n{}\t{}\n\"{}\"\n\"{}\"\n", records.size(), headings.size(),
                       fmt::join(records, "\"\n\""), fmt::join(headings, "\"\t\""));
}

std::string axonCell(std::string_view text) {
    std::string cell = "\"";
    for (const char letter : text)
        cell.append(letter == '"' ? 2 : 1, letter);
    return cell + '"';
}

} // namespace spotcheck
