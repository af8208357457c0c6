#pragma once

#include "core/design/comparison.h"

#include <functional>

namespace spotcheck {

/// Some columns of a design matrix, such as one for each batch.
struct Term {
    struct Entry {
        int row;
        int level;
        double value; // Entries in one place add up.
    };
    std::vector<Entry> entries;
    int levels = 0;
};

/// A term in a model. Its levels are free, or random with a variance relative to that of the noise.
struct Effect {
    static constexpr double fixed = std::numeric_limits<double>::infinity();

    Term term;
    double variance = fixed;

    [[nodiscard]] bool isFixed() const { return variance == fixed; }
};

/// A row of the design: an array's ratio or intensity, or one of its dyes where those are taken apart.
struct DesignRow {
    std::size_t array = 0;
    std::optional<Dye> dye;
};

/// A sample's part in a row. A ratio has two, of opposite signs.
struct RowSide {
    int row = 0;
    std::size_t array = 0;
    std::optional<Dye> dye; // None for intensities, as for the next.
    int dyeGroup = Factor::blank;
    double sign = 1;
    bool isReference = false; // The sheet's columns describe the other side.
};

/// Tells one level of a term from another. An empty one puts the side in none.
using LevelKey = std::vector<int>;

/// A term with each side's sign in the level that keyOf(side) gives it.
[[nodiscard]] Term termOf(std::span<const RowSide> sides,
                          const std::function<LevelKey(const RowSide&)>& keyOf);

/// M = (Cy5 group) - (Cy3 group), or intensity = (its group), and what is asked of the groups.
struct GroupDesign {
    std::vector<DesignRow> rows;
    std::vector<RowSide> sides;
    std::vector<int> groupOfSide;
    Term groups;                                  // For a slope, its last level is that.
    std::vector<std::vector<double>> differences; // Each has a coefficient for every level of `groups`.
    bool keepsDyeGroups = false;                  // Otherwise the named columns alone make the groups.

    [[nodiscard]] bool hasSeparateChannels() const { return rows.front().dye.has_value(); }
    /// Whether it is of ratios with no common reference.
    [[nodiscard]] bool isDirect() const {
        return sides.size() > rows.size() && std::ranges::none_of(sides, &RowSide::isReference);
    }
    /// Cy5 against Cy3. It has no levels for intensities.
    [[nodiscard]] Term dyeTerm() const;
};

struct GroupOptions {
    std::vector<bool> isEmpty;         // By array: it has no values.
    std::vector<std::string> adjusted; // The columns that the user wants allowed for.
    bool separateChannels = false;
};

/// The groups are the combinations of the columns that the comparison names. Throws if it names a combination
/// that no array has, or comes to nothing.
[[nodiscard]] GroupDesign groupDesignOf(const Factors& factors, const Comparison& comparison,
                                        const GroupOptions& options);

} // namespace spotcheck
