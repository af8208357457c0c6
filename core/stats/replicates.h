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
        for (const SpotRef ref : gene.spots)
            if (const RankSpace& space = spaces[ref.array]; space.takesPart(ref.spot))
                m_values[space.orientation > 0 ? 0 : 1].push_back(valueOf(space, ref.spot));
    }
    /// Their log ratios, by sample.
    Replicates(const Gene& gene, std::span<const RankSpace> spaces)
        : Replicates(gene, spaces,
                     [](const RankSpace& space, std::size_t spot) { return space.points[spot].z; }) {}

    [[nodiscard]] bool hasBothOrientations() const { return !m_values[0].empty() && !m_values[1].empty(); }
    [[nodiscard]] double meanOf(int orientation) const { return mean(m_values[orientation > 0 ? 0 : 1]); }
    /// The two orientations weigh equally, so that dye bias cancels.
    [[nodiscard]] double balancedMean() const { return (meanOf(1) + meanOf(-1)) / 2; }

    /// The least of sign * value, once one in ten of each orientation, rounded down, has been let off.
    [[nodiscard]] double least(double sign = 1) const {
        double result = std::numeric_limits<double>::infinity();
        for (std::vector<double> values : m_values) {
            for (double& value : values)
                value *= sign;
            const auto kept = values.begin() + std::ssize(values) / 10;
            std::ranges::nth_element(values, kept);
            result = std::min(result, *kept);
        }
        return result;
    }
    /// The paper's f4.
    [[nodiscard]] bool shareSign() const { return least(balancedMean() > 0 ? 1 : -1) > 0; }

private:
    std::array<std::vector<double>, 2> m_values;
};

} // namespace spotcheck
