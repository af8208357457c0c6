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
    constexpr float leastLevel = 1e-3F;
    std::vector<std::pair<float, std::size_t>> items;
    for (std::size_t item = 0; item < readings.front().values.size(); ++item)
        if (const Estimate estimate = calibration.estimate(readings, item); estimate.known())
            items.emplace_back(std::max(estimate.level(), 0.0), item);
    std::ranges::sort(items);
    const double step =
        std::pow(items.back().first / std::max(items[items.size() / 2].first, leastLevel), 1.0 / mostItems);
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

/// In units that each difference has its own size of.
double typicalVariance(std::span<const Difference> some, const auto& unitOf) {
    constexpr double medianOfChiSquare = 0.455;
    constexpr double leastShareOfMean = 1e-3; // Most rounded readings may agree exactly.
    std::vector<double> values;
    for (const Difference& difference : some)
        values.push_back(difference.squared / unitOf(difference));
    return std::max(median(values) / medianOfChiSquare, leastShareOfMean * mean(values));
}

/// Of the Student's t whose tail is like that of these sizes.
int tailDegreesOf(const std::vector<float>& sizes) {
    constexpr double tailQuantile = 0.97; // For normal noise it is 3.2 times the median.
    constexpr std::array degreesUpToTail{std::pair{31, 3.55F}, std::pair{7, 4.4F}, std::pair{3, 9.0F}};
    const float tail = quantile(sizes, tailQuantile) / median(sizes);
    for (const auto& [degrees, mostTail] : degreesUpToTail)
        if (tail < mostTail)
            return degrees;
    return 1;
}

/// A scan's variance is additive * its share of that, plus the shared terms, plus its own.
class NoiseLaw {
public:
    NoiseLaw(std::span<const Readings> readings, const Calibration& calibration,
             std::span<const Difference> all) {
        for (std::size_t scan = 0; scan < readings.size(); ++scan)
            m_shares.push_back(square(readings[scan].noiseCounts / calibration.scans[scan].gain));
        // These only keep each part above zero, from where improve() could not raise it.
        constexpr double leastSquare = 1e-12;
        constexpr double leastAdditiveOfTop = 1e-14;
        const std::size_t quarter = all.size() / 4 + 1;
        const double topSquare = std::max(all.back().powers[2], leastSquare);
        const double leastShare = std::ranges::min(m_shares);
        const double ofDim = typicalVariance(all.first(quarter), [&](const Difference& own) {
            return m_shares[own.first] + m_shares[own.second];
        });
        const double ofBright = typicalVariance(all.last(quarter), [&](const Difference& own) {
            return 2 * own.powers[2] + leastSquare * topSquare;
        });
        m_additive = std::max(leastAdditiveOfTop * topSquare / leastShare, ofDim);

        // The other parts start as small shares of what is seen.
        constexpr Terms sharedAtFirst{0.1, 0.3, 0.2};
        constexpr double ownAtFirst = 0.05;
        const double relative = std::max(leastSquare, ofBright);
        const double brightLevel = all[all.size() - quarter / 2 - 1].powers[1];
        m_shared = {sharedAtFirst[0] * m_additive * leastShare, sharedAtFirst[1] * relative * brightLevel,
                    sharedAtFirst[2] * relative};
        m_own.assign(readings.size(),
                     {ownAtFirst * m_shared[0], ownAtFirst * m_shared[1], ownAtFirst * m_shared[2]});
    }

    [[nodiscard]] Terms termsOf(std::size_t scan) const {
        return {m_additive * m_shares[scan] + m_shared[0] + m_own[scan][0], m_shared[1] + m_own[scan][1],
                m_shared[2] + m_own[scan][2]};
    }

    [[nodiscard]] double varianceOf(const Difference& difference) const {
        const Terms a = termsOf(difference.first), b = termsOf(difference.second);
        return a[0] + b[0] + (a[1] + b[1]) * difference.powers[1] + (a[2] + b[2]) * difference.powers[2];
    }

    /// Each part is multiplied by the scatter that it meets over that which it explains (Zhou et al. 2019).
    void improve(std::span<const Difference> all, int degrees) {
        constexpr double leastZSquared = 1e-3; // Rounded readings can agree exactly.
        constexpr double leastFactor = 0.9;    // For that reason too, parts shrink slowly.
        constexpr double mostFactor = 2;
        std::vector<Terms> met(m_own.size()), explained(m_own.size());
        for (const Difference& difference : all) {
            const double precision = 1 / varianceOf(difference);
            const double zSquared = difference.squared * precision;
            const double weighted = std::max(zSquared, leastZSquared) * (degrees + 1) / (degrees + zSquared);
            for (const std::size_t scan : {difference.first, difference.second})
                for (std::size_t term = 0; term < 3; ++term) {
                    explained[scan][term] += difference.powers[term] * precision;
                    met[scan][term] += difference.powers[term] * precision * weighted;
                }
        }
        const auto factor = [&](std::size_t term, const auto& weightOf) {
            double above = std::numeric_limits<double>::min();
            double below = above;
            for (std::size_t scan = 0; scan < m_own.size(); ++scan) {
                above += weightOf(scan) * met[scan][term];
                below += weightOf(scan) * explained[scan][term];
            }
            return std::clamp(above / below, leastFactor, mostFactor);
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
    constexpr int passes = 50;
    const std::vector<Difference> differences = sampleDifferences(readings, calibration);
    NoiseLaw law(readings, calibration, differences);
    for (int pass = 0; pass < passes; ++pass)
        law.improve(differences, calibration.tailDegrees);
    for (std::size_t scan = 0; scan < readings.size(); ++scan) {
        Terms& noise = calibration.scans[scan].noise = law.termsOf(scan);
        noise[0] += noise[1] * backgroundLevel(readings, calibration);
    }

    std::vector<float> sizes(differences.size());
    std::ranges::transform(differences, sizes.begin(), [&](const Difference& difference) {
        return std::sqrt(difference.squared / law.varianceOf(difference));
    });
    calibration.tailDegrees = tailDegreesOf(sizes);
}

} // namespace spotcheck
