#pragma once

#include "core/model/spot_table.h"

#include <map>

namespace spotcheck {

/// Gives a type to the probes that match all of its patterns. As in limma's controlStatus, a pattern is a
/// regular expression for the whole cell, in which `*` stands for any text, and letter case counts.
struct SpotTypeRule {
    ProbeType type = ProbeType::Gene;
    std::map<std::string, std::string> patterns; // By the column's heading.
    bool isGuess = false; // Its name says nothing, so it is taken for a control unless most probes match.

    bool operator==(const SpotTypeRule&) const = default;
};

/// Columns of a table or a GAL that the probes do not hold themselves, by their headings.
using ProbeColumns = std::map<std::string, std::map<Position, std::string>>;

/// The last rule that matches a probe decides. Notes a column that is nowhere, and a rule that matches
/// nothing.
[[nodiscard]] SpotTable withSpotTypes(SpotTable table, std::span<const SpotTypeRule> rules,
                                      const ProbeColumns& others, Notes& notes);

} // namespace spotcheck
