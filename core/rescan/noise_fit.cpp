#include "core/rescan/noise_fit.h"

#include <algorithm>

namespace spotcheck {
namespace {

constexpr std::size_t mostItems = 3000;
using Terms = std::array<double, 3>; // Of 1, the level with the background, and the square of the level.

struct Difference {
    std::size_t first, second;
    double squared;
    Terms powers;
};

double backgroundLevel(std::span<const Readings> readings, const Calibration& calibration) {
    return readings[calibration.order.back()].backgroundCounts /
           calibration.scans[calibration.order.back()].gain;
}

/// Of items spread evenly over the ranks, and as many over the logarithms so that the few bright ones count.
std::vector<Difference> sampleDifferences(std::span<const Readings> readings,
                                          const Calibration& calibration) {
    std::vector<std::pair<float, std::size_t>> items;
    for (std::size_t item = 0; item < readings.front().values.size(); ++item)
        if (const Estimate estimate = calibration.estimate(readings, item); estimate.known())
            items.emplace_back(std::max(estimate.level(), 0.0), item);
    std::ranges::sort(items);
    const double step =
        std::pow(items.back().first / std::max(items[items.size() / 2].first, 1e-3F), 1.0 / mostItems);
    std::vector<Difference> differences;
    double last = 0;
    for (std::size_t rank = 0; const auto& [level, item] : items) {
        const bool isSampled = rank % (items.size() / mostItems + 1) == 0;
        ++rank;
        if (!isSampled && (rank < items.size() / 2 || level < last * step))
            continue;
        last = level;
        for (std::size_t a = 0; a < readings.size(); ++a)
            for (std::size_t b = 0; b < a; ++b)
                if (readings[a].sound[item] && readings[b].sound[item])
                    differences.push_back(
                        {a,
                         b,
                         square(calibration.scans[a].level(readings[a].values[item]) -
                                calibration.scans[b].level(readings[b].values[item])),
                         {1, level + backgroundLevel(readings, calibration), square<double>(level)}});
    }
    return differences;
}

/// A scan's variance is additive * its share of that, plus the shared terms, plus its own.
class NoiseLaw {
public:
    NoiseLaw(std::span<const Readings> readings, const Calibration& calibration,
             std::span<const Difference> all) {
        for (std::size_t scan = 0; scan < readings.size(); ++scan)
            m_shares.push_back(square(readings[scan].noiseCounts / calibration.scans[scan].gain));
        const auto typical = [](std::span<const Difference> some, const auto& unit) {
            std::vector<double> values;
            for (const Difference& difference : some)
                values.push_back(difference.squared / unit(difference));
            return std::max(median(values) / 0.455, 1e-3 * mean(values)); // The median of chi-square.
        };
        const std::size_t quarter = all.size() / 4 + 1;
        const double top = std::max(all.back().powers[2], 1e-12);
        m_additive = std::max(1e-14 * top / std::ranges::min(m_shares),
                              typical(all.first(quarter), [&](const Difference& d) {
                                  return m_shares[d.first] + m_shares[d.second];
                              }));
        const double relative = std::max(1e-12, typical(all.last(quarter), [&](const Difference& d) {
                                             return 2 * d.powers[2] + 1e-12 * top;
                                         }));
        const double least = m_additive * std::ranges::min(m_shares);
        m_shared = {0.1 * least, 0.3 * relative * all[all.size() - quarter / 2 - 1].powers[1],
                    0.2 * relative};
        m_own.assign(readings.size(), {0.05 * m_shared[0], 0.05 * m_shared[1], 0.05 * m_shared[2]});
    }

    [[nodiscard]] Terms termsOf(std::size_t scan) const {
        return {m_additive * m_shares[scan] + m_shared[0] + m_own[scan][0], m_shared[1] + m_own[scan][1],
                m_shared[2] + m_own[scan][2]};
    }

    [[nodiscard]] double varianceOf(const Difference& d) const {
        const Terms a = termsOf(d.first), b = termsOf(d.second);
        return a[0] + b[0] + (a[1] + b[1]) * d.powers[1] + (a[2] + b[2]) * d.powers[2];
    }

    /// Each part is multiplied by the scatter that it meets over that which it explains (Zhou et al. 2019).
    void improve(std::span<const Difference> all, int degrees) {
        std::vector<Terms> met(m_own.size()), explained(m_own.size());
        for (const Difference& d : all) {
            const double precision = 1 / varianceOf(d), z2 = d.squared * precision;
            const double weighted = std::max(z2, 1e-3) * (degrees + 1) / (degrees + z2);
            for (const std::size_t scan : {d.first, d.second})
                for (std::size_t term = 0; term < 3; ++term) {
                    explained[scan][term] += d.powers[term] * precision;
                    met[scan][term] += d.powers[term] * precision * weighted;
                }
        }
        const auto factor = [&](std::size_t term, const auto& weightOf) {
            double above = 1e-300, below = 1e-300;
            for (std::size_t scan = 0; scan < m_own.size(); ++scan) {
                above += weightOf(scan) * met[scan][term];
                below += weightOf(scan) * explained[scan][term];
            }
            return std::clamp(above / below, 0.9, 2.0); // Rounded readings can agree exactly.
        };
        m_additive *= factor(0, [&](std::size_t scan) { return m_shares[scan]; });
        for (std::size_t term = 0; term < 3; ++term) {
            m_shared[term] *= factor(term, [](std::size_t) { return 1; });
            for (std::size_t own = 0; own < m_own.size(); ++own)
                m_own[own][term] *= factor(term, [&](std::size_t scan) { return scan == own ? 1 : 0; });
        }
    }

private:
    std::vector<double> m_shares;
    double m_additive = 0;
    Terms m_shared{};
    std::vector<Terms> m_own;
};

} // namespace

void fitNoise(std::span<const Readings> readings, Calibration& calibration) {
    const std::vector<Difference> differences = sampleDifferences(readings, calibration);
    NoiseLaw law(readings, calibration, differences);
    for (int pass = 0; pass < 50; ++pass)
        law.improve(differences, calibration.tailDegrees);
    for (std::size_t scan = 0; scan < readings.size(); ++scan) {
        Terms& noise = calibration.scans[scan].noise = law.termsOf(scan);
        noise[0] += noise[1] * backgroundLevel(readings, calibration);
    }

    // For normal noise the 97th percentile of the sizes is 3.2 times their median.
    std::vector<float> sizes(differences.size());
    std::ranges::transform(differences, sizes.begin(),
                           [&](const Difference& d) { return std::sqrt(d.squared / law.varianceOf(d)); });
    const float tail = quantile(sizes, 0.97) / median(sizes);
    calibration.tailDegrees = tail < 3.55F ? 31 : tail < 4.4F ? 7 : tail < 9 ? 3 : 1;
}

} // namespace spotcheck
