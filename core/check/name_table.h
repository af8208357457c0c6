#pragma once

#include "core/check/ruling.h"

namespace spotcheck {

/// What is to be done to a slide's spots for them to have the right names.
struct Move {
    Turning turning;
    std::vector<Site> shifts; // Of each block, along the rows and columns that it had.

    /// The spot of a table that holds what belongs to another, if there is one.
    [[nodiscard]] std::optional<std::size_t> sourceOf(std::size_t spot, const SpotTable& table) const;
};

/// The table with its values moved and its names left in place. A position that gets no value is absent.
[[nodiscard]] SpotTable moved(const SpotTable& table, const Move& move);

/// Every turning of some levels, each with the shifts of up to `reach` lines. `source` is the turning's
/// index.
[[nodiscard]] Contest weighTurnings(const SiteLevels& levels, const std::vector<Turning>& turnings,
                                    const Clues& clues, int reach, double shiftLogPrior);

struct NamedTable {
    SpotTable table;
    Names names = Names::Unchecked;
    std::optional<Message> finding;
};

/// Turns a table as the user has asked. Throws if its blocks do not allow that.
[[nodiscard]] SpotTable turned(const SpotTable& table, Orientation orientation);

/// Turns and shifts a table to where its values bear out its names, unless the user has turned it already.
[[nodiscard]] NamedTable checkTable(const SpotTable& table, Orientation userChose);

} // namespace spotcheck
