#include "tests/support/rescans.h"

#include "core/base/random.h"

namespace spotcheck::test {

Rescans simulateRescans(const RescanStyle& style) {
    constexpr int pixels = 60;
    constexpr double background = 40;
    Random random(style.seed);
    Rescans result;
    std::vector<std::vector<Spot>> tables(style.gains.size(), std::vector<Spot>(style.spots));
    for (int spot = 0; spot < style.spots; ++spot) {
        const double level = style.ceiling / 65535 * std::exp2(random.uniform(2.5, 15.3)),
                     peakedness = random.uniform(0.5, 2);
        std::array<double, pixels> light{};
        for (double pixel = 0; double& value : light)
            value = level * std::exp(peakedness * (0.5 - pixel++ / pixels) + random.normal(0.1));
        result.truth.push_back(style.gains[0] * mean(light));
        for (std::size_t scan = 0; scan < tables.size(); ++scan) {
            const double gain = style.gains[scan] * std::exp(random.normal(style.scanNoiseShare));
            const auto respond = [&](double value) {
                return gain * (scan > 0 ? 1000 * std::pow(value / 1000, style.gamma) : value);
            };
            Moments counts, clipped;
            for (const double value : light) {
                const double sd = std::hypot(style.readNoiseCounts,
                                             gain * std::sqrt(style.countsPerPhoton * (value + background)));
                const double reading = respond(value) + style.gains[scan] * background + random.normal(sd);
                counts.add(std::min(reading, style.ceiling));
                clipped.add(reading >= style.ceiling ? 1 : 0);
            }
            tables[scan][spot] = {makeProbe({1, spot + 1, 1}, std::to_string(spot), "")};
            tables[scan][spot].signal[Dye::Cy5] = {
                static_cast<float>(counts.mean()), static_cast<float>(style.gains[scan] * background),
                style.saysWhatIsClipped ? static_cast<float>(clipped.mean()) : missing};
        }
    }
    for (std::vector<Spot>& spots : tables)
        result.scans.push_back({"scan" + std::to_string(result.scans.size() + 1),
                                {std::make_shared<std::vector<Spot>>(std::move(spots)),
                                 std::vector<Verdict>(style.spots),
                                 {},
                                 Channels({"cy5"})}});
    return result;
}

double logError(std::span<const double> estimates, std::span<const double> truth) {
    Moments squares;
    for (std::size_t i = 0; i < truth.size(); ++i)
        squares.add(square(std::log2(std::max(estimates[i], 0.5) / truth[i])));
    return std::sqrt(squares.mean());
}

} // namespace spotcheck::test
