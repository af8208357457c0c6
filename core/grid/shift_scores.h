#pragma once

#include "core/model/grid.h"

#include <array>
#include <vector>

namespace spotcheck {

/// A log likelihood for each shift of a block, or of a whole array, by whole rows and columns.
class ShiftScores {
public:
    static constexpr int reach = 3;

    /// Every shift, the shortest first.
    [[nodiscard]] static const std::vector<Site>& shifts();

    double& operator[](Site shift) { return m_scores[indexOf(shift)]; }
    double operator[](Site shift) const { return m_scores[indexOf(shift)]; }
    ShiftScores& operator+=(const ShiftScores& other);

    ShiftScores& operator*=(double factor);

    /// Those that allow no shift at all.
    [[nodiscard]] static ShiftScores fixed();

    /// The same scores, as seen from a shift that has been made.
    [[nodiscard]] ShiftScores from(Site made) const;
    [[nodiscard]] Site best() const;
    [[nodiscard]] double probabilityOf(Site shift) const;

private:
    static constexpr std::size_t side = 2 * reach + 1;

    static std::size_t indexOf(Site shift) { return (shift.row + reach) * side + shift.column + reach; }

    std::array<double, side * side> m_scores{};
};

} // namespace spotcheck
