#include "core/normalise/net_signal.h"

namespace spotcheck {
namespace {

/// Blank spots scatter about zero, so those below it show the noise, and the floor is its SD. With no such
/// spot nothing is floored. A few wild negatives must not lift it, so it rises past no more positive
/// signals than there are others.
float floorOf(const SpotTable& table, const SlideRatios& ratios, Dye dye) {
    std::vector<float> positive, depths;
    for (std::size_t i = 0; i < ratios.size(); ++i)
        if (const float net = ratios[i].net[dye]; isUsable(table.verdicts[i].status) && !std::isnan(net))
            (net > 0 ? positive : depths).push_back(std::abs(net));
    if (positive.empty())
        return 1.0F;
    const float smallest = std::ranges::min(positive);
    const float noise = depths.empty() ? 0.0F : 1.4826F * quantileInPlace(depths, 0.5);
    if (noise == 0)
        return std::min(smallest, std::max(smallest / 2, 0.5F));
    return std::min(noise, quantileInPlace(positive, std::min(1.0, (depths.size() - 1.0) / positive.size())));
}

} // namespace

SlideRatios rawRatios(const SpotTable& table, BackgroundCorrection correction) {
    SlideRatios ratios(table.size());
    for (std::size_t i = 0; i < table.size(); ++i)
        for (const Dye dye : dyes) {
            const Signal& signal = table[i].signal[dye];
            const bool subtract =
                correction == BackgroundCorrection::Subtract && !std::isnan(signal.background);
            ratios[i].net[dye] = signal.foreground - (subtract ? signal.background : 0.0F);
        }
    const PerDye<float> floor{floorOf(table, ratios, Dye::Cy3), floorOf(table, ratios, Dye::Cy5)};
    for (SpotRatio& ratio : ratios) {
        const double cy3 = std::log2(1.0 * std::max(ratio.net.cy3, floor.cy3));
        const double cy5 = std::log2(1.0 * std::max(ratio.net.cy5, floor.cy5));
        ratio.floored = {ratio.net.cy3 < floor.cy3, ratio.net.cy5 < floor.cy5};
        ratio.m = ratio.rawM = ratio.blank() ? 0.0F : static_cast<float>(cy5 - cy3);
        ratio.a = static_cast<float>((cy5 + cy3) / 2);
    }
    return ratios;
}

} // namespace spotcheck
