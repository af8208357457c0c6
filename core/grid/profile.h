#pragma once

#include "core/grid/survey.h"

namespace spotcheck {

enum class Spacing { Any, Even }; // Of the blocks, unless a GAL gives it.

/// The blobs' weight summed across one axis of a spot map, on which blocks are placed one axis at a time.
class Profile {
public:
    Profile(const SpotMap& map, const Survey& survey, Axis axis);

    [[nodiscard]] double length() const { return m_length; }
    [[nodiscard]] double weightBetween(double from, double to) const { return upTo(to) - upTo(from); }

    /// Where the first lines of some ranks of blocks lie, so that together they cover the most weight. A line
    /// is a row or a column; `printed` has, for each rank, the share of each of its lines that holds
    /// something. `nominal` is empty, or has the places that a GAL gives.
    [[nodiscard]] std::vector<double> placeBlocks(const std::vector<std::vector<double>>& printed,
                                                  const std::vector<double>& nominal, Spacing spacing) const;

private:
    [[nodiscard]] double upTo(double position) const;

    double m_length;
    std::vector<double> m_cumulative;
};

} // namespace spotcheck
