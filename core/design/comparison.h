#pragma once

#include "core/design/factors.h"

namespace spotcheck {

/// One value of one column.
struct Level {
    static constexpr int dyeGroups = -1; // The column that Cy3 and Cy5 make between them.

    int column = dyeGroups;
    int value = 0;

    auto operator<=>(const Level&) const = default;
};

[[nodiscard]] const std::vector<std::string>& valuesIn(const Factors& factors, int column);
[[nodiscard]] std::string headingOf(const Factors& factors, int column);

/// The groups that have all of the levels in any one of its parts, as in A:early+B:early.
using GroupSet = std::vector<std::vector<Level>>;

/// The mean of some groups, added or taken off.
struct SignedMean {
    GroupSet groups;
    double sign = 1;
};

/// A contrast, in terms of one sheet.
struct Comparison {
    Contrast contrast;
    std::vector<int> columns;                         // Those that it names, in the sheet's order.
    std::vector<std::vector<SignedMean>> differences; // One for a ratio, none for a slope.

    [[nodiscard]] bool namesDyeGroups() const { return columns.front() == Level::dyeGroups; }
};

/// The columns to allow for. Nothing leaves the choice to the data.
using Adjustment = std::optional<std::vector<std::string>>;

/// Reads A/B, where each side is a value, values of several columns joined by ":", or several of those joined
/// by "+", and COLUMN=A says which column is meant; (A/B)/(C/D); "any COLUMN"; and "per COLUMN". Throws if
/// the text fits the sheet in no way, or in several.
[[nodiscard]] Comparison parseComparison(const Factors& factors, std::string_view text);

/// The first set over the second, and with four sets, that over the third over the fourth.
[[nodiscard]] Comparison ratioOfSets(const Factors& factors, std::span<const GroupSet> sets);

} // namespace spotcheck
