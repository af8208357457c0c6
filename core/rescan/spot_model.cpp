#include "core/rescan/spot_model.h"

#include <numeric>

namespace spotcheck {
namespace {

constexpr double surelyLinear = 0.25; // A spot's peak is seldom four times its mean.
constexpr double mostShortfallSd = 0.2;

/// Where every scan would read the same, which is the scanner's own dark signal (Bengtsson et al. 2004).
double darkLevel(const Calibration& calibration) {
    constexpr double leastGainSpread = 0.1; // Scans of like gain do not show where they would meet.
    double above = 0, below = 0;
    for (const ScanResponse& scan : calibration.scans) {
        above += scan.offset * (1 - scan.gain);
        below += square(1 - scan.gain);
    }
    return below > leastGainSpread ? above / below : 0;
}

/// A density above zero, on nodes that are close near `centre` and reach 70 SDs from it.
class Posterior {
public:
    Posterior(double centre, double sd) {
        static const std::array<double, nodes> steps = [] {
            std::array<double, nodes> values{};
            for (int i = 0; i < nodes; ++i)
                values[i] = std::sinh(2 * asinhOfReach * i / (nodes - 1) - asinhOfReach);
            return values;
        }();
        for (int i = 0; i < nodes; ++i)
            m_levels[i] = std::max(0.0, std::max(centre, 0.0) + sd * steps[i]);
        m_density.fill(1);
    }

    void observe(double level, double variance, int degrees) {
        constexpr double leastFactor = 1e-30; // Readings that contradict each other must leave some density.
        std::array<double, nodes> factors{};
        const double scale = 1 / (variance * degrees);
        for (int i = 0; i < nodes; ++i)
            factors[i] = 1 / (1 + square(m_levels[i] - level) * scale);
        const double most = std::ranges::max(factors);
        for (double& factor : factors)
            factor /= most;
        for (int power = 2; power <= degrees; power *= 2) // To the power of (degrees + 1) / 2.
            for (double& factor : factors)
                factor *= factor;
        for (int i = 0; i < nodes; ++i)
            m_density[i] *= factors[i] + leastFactor;
    }

    /// A censored reading. It may be dust, so it never rules a level out.
    void observeAtLeast(double level, double variance) {
        constexpr double chanceOfDust = 0.01;
        constexpr double reachSds = 3;
        for (int i = 0; i < nodes && m_levels[i] < level + reachSds * std::sqrt(variance); ++i)
            m_density[i] *= chanceOfDust + (1 - chanceOfDust) / 2 *
                                               std::erfc((level - m_levels[i]) / std::sqrt(2 * variance));
    }

    [[nodiscard]] std::array<double, 3> quantiles() const {
        constexpr double lowerTail = 0.025, upperTail = 0.975; // The ends of a 95% interval.
        std::array<double, nodes> below{};
        for (int i = 1; i < nodes; ++i)
            below[i] = below[i - 1] + (m_levels[i] - m_levels[i - 1]) * (m_density[i] + m_density[i - 1]);
        std::array<double, 3> result{lowerTail, 0.5, upperTail};
        for (double& value : result) {
            const double wanted = value * below.back();
            const auto i = std::lower_bound(below.begin() + 1, below.end() - 1, wanted) - below.begin();
            value =
                std::lerp(m_levels[i - 1], m_levels[i], (wanted - below[i - 1]) / (below[i] - below[i - 1]));
        }
        return result;
    }

private:
    static constexpr int nodes = 96;
    static constexpr double asinhOfReach = 5;
    std::array<double, nodes> m_levels{}, m_density{};
};

} // namespace

SpotModel::SpotModel(std::span<const Spot> spots, Channel channel) {
    constexpr double mostClipping = 0.98; // Beyond it, a reading is only a bound.
    constexpr double leastSdShare = 0.1;  // Of a shortfall.
    constexpr std::size_t mostBins = 16;
    const std::size_t scans =
        std::ranges::max_element(spots, {}, [](const Spot& spot) { return spot.scans.size(); })->scans.size();
    m_readings.resize(scans);
    m_clippedShares.resize(scans);
    m_fullness.resize(scans);
    float ceiling = 0;
    bool anyBackground = false;
    std::vector<double> noise;
    for (std::size_t scan = 0; scan < scans; ++scan) {
        std::vector<float> sds, backgrounds;
        for (const Spot& spot : spots) {
            const Signal signal = scan < spot.scans.size() ? spot.scans[scan][channel] : Signal();
            anyBackground = anyBackground || !std::isnan(signal.background);
            ceiling = std::fmax(ceiling, signal.foreground);
            m_readings[scan].values.push_back(signal.net());
            m_clippedShares[scan].push_back(signal.saturatedShare);
            m_fullness[scan].push_back(signal.foreground);
            if (signal.background > 0)
                backgrounds.push_back(signal.background);
            if (signal.backgroundSd > 0)
                sds.push_back(signal.backgroundSd);
        }
        noise.push_back(median(sds));
        m_readings[scan].backgroundCounts = std::fmax(median(backgrounds), 0.0);
    }
    for (std::size_t scan = 0; scan < scans; ++scan) {
        m_readings[scan].noiseCounts = std::isnan(mean(noise)) ? 1 : noise[scan];
        for (float& fullness : m_fullness[scan])
            fullness /= ceiling;
    }

    markSound(missing);
    m_calibration = calibrate(m_readings, ResponseShape::Piecewise);
    markSound(findKnee());
    m_calibration = calibrate(m_readings, ResponseShape::Piecewise);
    m_darkLevel = anyBackground ? 0 : darkLevel(m_calibration);
    for (const bool byShare : {false, true})
        for (Shortfall& own = m_shortfalls[byShare]; const Bin& bin : shortfalls(byShare, mostBins)) {
            if (bin.sd > mostShortfallSd || bin.key > mostClipping)
                break;
            if (!own.sd.x.empty() && bin.key <= own.sd.x.back())
                continue;
            own.median.y.push_back(std::max(bin.median, own.median.y.empty() ? 0 : own.median.y.back()));
            own.sd.y.push_back(std::max(bin.sd, leastSdShare * bin.median));
            own.median.x.push_back(bin.key);
            own.sd.x.push_back(bin.key);
        }
}

/// From 0 to 1: the fullness, or where the share of clipped pixels is known, a measure that also grows
/// with the steepness of the pixels that are left.
float SpotModel::clipping(std::size_t scan, std::size_t spot) const {
    constexpr float overFull = 1.03F; // So that a spot which is clipped all over has lost something.
    const float clipped = m_clippedShares[scan][spot];
    const float fullness = m_fullness[scan][spot];
    const float lost = square(clipped) * (overFull - fullness);
    return clipped > 0 ? lost / (lost + fullness * (1 - clipped)) : fullness;
}

/// With no knee yet, a reading is trusted if it is far from the ceiling, or among its scan's dimmest third.
void SpotModel::markSound(double knee) {
    constexpr double surelyClipped = 0.9;
    for (std::size_t scan = 0; scan < m_readings.size(); ++scan) {
        std::vector<float> known = m_fullness[scan];
        std::erase_if(known, [](float value) { return std::isnan(value); });
        const double limit = std::isnan(knee)
                                 ? std::clamp<double>(quantile(known, 1 / 3.0), surelyLinear, surelyClipped)
                                 : knee;
        m_readings[scan].sound.resize(m_fullness[scan].size());
        for (std::size_t spot = 0; spot < m_fullness[scan].size(); ++spot)
            m_readings[scan].sound[spot] =
                m_fullness[scan][spot] <= limit && !(m_clippedShares[scan][spot] > 0);
    }
}

/// Where means start to fall short although no pixel is said to be clipped: a table may not say, and some
/// scanners clip under the top of their range.
double SpotModel::findKnee() const {
    constexpr std::size_t mostBins = 24;
    constexpr double negligibleShortfall = 0.004; // As a logarithm, like the next.
    constexpr double clearShortfall = 0.03;
    constexpr double safeShareOfKnee = 0.9;
    const std::vector<Bin> bins = shortfalls(false, mostBins);
    const auto fallsShort = [](const Bin& bin) {
        return bin.median > negligibleShortfall + 2 * bin.standardError();
    };
    if (bins.empty() || bins.back().median < clearShortfall)
        return 1;
    const auto lastLinear = std::find_if_not(bins.rbegin() + 1, bins.rend(), fallsShort);
    return lastLinear == bins.rend() ? missing : safeShareOfKnee * lastLinear->key;
}

std::vector<Bin> SpotModel::shortfalls(bool byShare, std::size_t mostBins) const {
    constexpr std::size_t leastPerBin = 7;
    std::vector<std::pair<float, float>> found;
    for (std::size_t spot = 0; spot < m_fullness.front().size(); ++spot) {
        const Estimate sound = m_calibration.estimate(m_readings, spot);
        for (std::size_t scan = 0; scan < m_readings.size() && sound.known(); ++scan) {
            const float share = m_clippedShares[scan][spot];
            if (m_readings[scan].sound[spot] || (share > 0) != byShare)
                continue;
            const double shortfall =
                std::log(sound.level() / m_calibration.scans[scan].level(m_readings[scan].values[spot]));
            if (std::isfinite(shortfall))
                found.emplace_back(clipping(scan, spot), shortfall);
        }
    }
    return binned(found, leastPerBin, mostBins);
}

/// Nothing for a reading that is clipped beyond what other spots have shown: it is only a lower bound.
std::optional<SpotModel::Evidence> SpotModel::restored(std::size_t scan, std::size_t spot) const {
    const float share = m_clippedShares[scan][spot], key = clipping(scan, spot);
    const Shortfall& own = m_shortfalls[share > 0];
    if (own.sd.x.empty() || key > own.sd.x.back())
        return std::nullopt;
    const double level =
        m_calibration.scans[scan].level(m_readings[scan].values[spot]) * std::exp(own.median.at(key));
    return Evidence{level,
                    std::max(square(level * own.sd.at(key)), m_calibration.scans[scan].variance(level))};
}

std::vector<Point> SpotModel::calibrationCurve(std::size_t scan) const {
    float most = 0;
    for (std::size_t spot = 0; spot < m_readings[scan].values.size(); ++spot)
        most = std::max(most, m_readings[scan].sound[spot] ? m_readings[scan].values[spot] : 0);
    std::vector<Point> curve;
    constexpr double stepFactor = 1.2;
    double reading = most;
    while (reading >= 1 && m_calibration.scans[scan].level(reading) >= 1) {
        curve.push_back({std::log2(m_calibration.scans[scan].level(reading)), std::log2(reading)});
        reading /= stepFactor;
    }
    return curve;
}

Signal SpotModel::combined(std::size_t spot, const Signal& first) const {
    constexpr double harmlessShortfall = 0.02;
    const Estimate sound = m_calibration.estimate(m_readings, spot);
    std::vector<Evidence> evidence, bounds;
    Signal result{.background = m_darkLevel != 0 ? static_cast<float>(m_darkLevel) : first.background};
    double leastShortfall = missing;
    for (const std::size_t scan : m_calibration.order) {
        const ScanResponse& response = m_calibration.scans[scan];
        const double level = response.level(m_readings[scan].values[spot]);
        const float share = m_clippedShares[scan][spot];
        result.saturatedShare = std::fmin(result.saturatedShare, share);
        if (m_readings[scan].sound[spot]) {
            evidence.push_back({level, response.variance(sound.level())});
        } else if (!std::isnan(level)) {
            // Only the least clipped is restored, for the errors of the others would be the same.
            if (const auto own = bounds.empty() ? restored(scan, spot) : std::nullopt)
                evidence.push_back(*own);
            if (const Curve& curve = m_shortfalls[share > 0].median; bounds.empty())
                leastShortfall = curve.x.empty() ? 0 : curve.at(clipping(scan, spot));
            bounds.push_back({level, response.variance(level)});
        }
    }
    if (evidence.empty() && bounds.empty())
        return result;

    std::array<double, 3> levels{};
    if (evidence.empty()) {
        const auto [level, variance] = bounds.front();
        levels = {level - 2 * std::sqrt(variance) - m_darkLevel,
                  level * std::exp(leastShortfall) - m_darkLevel};
    } else {
        // The nodes are centred on the reading that the others are nearest.
        const auto misfit = [&](const Evidence& at) {
            double product = 1;
            for (const Evidence& other : evidence)
                product *= 1 + square(at.level - other.level) / other.variance;
            return product;
        };
        Estimate all;
        for (const auto [level, variance] : evidence)
            all.add(level, variance);
        Posterior posterior(std::ranges::min(evidence, {}, misfit).level - m_darkLevel,
                            1 / std::sqrt(all.weight));
        for (const auto [level, variance] : evidence)
            posterior.observe(level - m_darkLevel, variance, m_calibration.tailDegrees);
        for (const auto [level, variance] : bounds)
            posterior.observeAtLeast(level - m_darkLevel, variance);
        levels = posterior.quantiles();
        if (levels[1] < 2 / std::sqrt(all.weight))
            levels[0] = 0; // It cannot be told from a blank.
    }
    const double gain = m_calibration.scans.front().gain;
    const bool saturatedEverywhere = !sound.known() && (result.saturatedShare > 0 || evidence.empty() ||
                                                        leastShortfall > harmlessShortfall);
    result.foreground =
        static_cast<float>(gain * levels[1]) + (std::isnan(result.background) ? 0 : result.background);
    result.low = std::min(static_cast<float>(gain * levels[0]), result.net());
    result.high = saturatedEverywhere ? missing : static_cast<float>(gain * levels[2]);
    return result;
}

} // namespace spotcheck
