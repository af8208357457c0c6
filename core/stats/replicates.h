#pragma once

#include "core/stats/rank_space.h"

#include <algorithm>
#include <array>

namespace spotcheck {

/// One value for each of a gene's spots that count, kept apart by dye orientation.
class Replicates {
public:
    /// valueOf(space, spot)
    template <class ValueOf>
    Replicates(const Gene& gene, std::span<const RankSpace> spaces, const ValueOf& valueOf) {
        const bool mayLetOff = gene.spots.size() >= spotsForOneLetOff;
        for (const SpotRef ref : gene.spots) {
            const RankSpace& space = spaces[ref.array];
            if (!space.takesPart(ref.spot))
                continue;
            const double value = valueOf(space, ref.spot);
            Side& side = m_sides[space.orientation > 0 ? 0 : 1];
            side.moments.add(value);
            side.lowest = std::min(side.lowest, value);
            side.highest = std::max(side.highest, value);
            if (mayLetOff)
                side.values.push_back(value);
        }
    }
    /// Their log ratios, by sample.
    Replicates(const Gene& gene, std::span<const RankSpace> spaces)
        : Replicates(gene, spaces,
                     [](const RankSpace& space, std::size_t spot) { return space.points[spot].z; }) {}

    [[nodiscard]] bool hasBothOrientations() const {
        return m_sides[0].moments.count > 0 && m_sides[1].moments.count > 0;
    }
    [[nodiscard]] double meanOf(int orientation) const {
        return m_sides[orientation > 0 ? 0 : 1].moments.mean();
    }
    /// The two orientations weigh equally, so that dye bias cancels.
    [[nodiscard]] double balancedMean() const { return (meanOf(1) + meanOf(-1)) / 2; }

    /// The least of sign * value, once one in ten of each orientation, rounded down, has been let off.
    [[nodiscard]] double least(int sign = 1) const {
        return std::min(m_sides[0].least(sign), m_sides[1].least(sign));
    }
    /// The paper's f4.
    [[nodiscard]] bool shareSign() const { return least(balancedMean() > 0 ? 1 : -1) > 0; }

private:
    static constexpr std::size_t spotsForOneLetOff = 10;

    struct Side {
        Moments moments;
        double lowest = std::numeric_limits<double>::infinity();
        double highest = -std::numeric_limits<double>::infinity();
        std::vector<double> values; // Empty for a gene with too few spots to let one off, as most have.

        [[nodiscard]] double least(int sign) const {
            const std::size_t letOff = values.size() / spotsForOneLetOff;
            if (letOff == 0)
                return sign > 0 ? lowest : -highest;
            std::vector<double> sorted = values;
            sortValues(sorted);
            return sign > 0 ? sorted[letOff] : -sorted[sorted.size() - 1 - letOff];
        }
    };
    std::array<Side, 2> m_sides;
};

} // namespace spotcheck
