#include "core/normalise/within_slide.h"

#include "core/base/parallel.h"
#include "core/normalise/invariant_set.h"

#include <algorithm>

namespace spotcheck {
namespace {

constexpr std::size_t minSpotsForCurve = 50; // With fewer, a local fit would follow single genes.
constexpr std::size_t minControls = 3;

/// Some consecutive spots, and the M and A of those that have weight.
struct Group {
    SpotRange range;
    std::vector<double> a, m;

    Group(const ArraySpots& spots, const ArrayValues& ratios, SpotRange within, NormaliseOn on,
          Stage stage = Stage::Raw)
        : range(within) {
        for (std::size_t i = range.begin; i < range.end; ++i)
            if (ratios[i].counts() &&
                (on != NormaliseOn::Controls || spots[i].probe.type == ProbeType::Control)) {
                a.push_back(stage == Stage::Raw ? ratios[i].rawIntensity : ratios[i].intensity);
                m.push_back(stage == Stage::Raw ? ratios[i].rawValue : ratios[i].value);
            }
        if (on == NormaliseOn::Invariant)
            keepRankInvariant(a, m, minSpotsForCurve);
    }

    [[nodiscard]] bool large() const { return m.size() >= minSpotsForCurve; }

    [[nodiscard]] Curve trend(WithinSlides method) const {
        if (!large() || method == WithinSlides::Median || method == WithinSlides::PrintTipMedian)
            return {{0.0}, {m.empty() ? 0.0 : median(m)}};
        return method == WithinSlides::Linear || method == WithinSlides::PrintTipLinear ? robustLine(a, m)
                                                                                        : lowess(a, m);
    }
};

void removeTrend(const ArrayData& array, const NormaliseOptions& options, ArrayValues& ratios, Notes& notes) {
    const ArraySpots& spots = array.spots;
    const SpotRange whole{0, spots.size()};
    const bool isByPrintTip = options.within == WithinSlides::PrintTipMedian ||
                              options.within == WithinSlides::PrintTipLinear ||
                              options.within == WithinSlides::PrintTipLoess;
    std::vector<Group> groups;
    for (const SpotRange range : isByPrintTip ? spots.blocks() : std::vector{whole})
        groups.emplace_back(spots, ratios, range, options.on);
    Curve slideTrend;
    if (const std::size_t small = groups.size() - std::ranges::count_if(groups, &Group::large); small > 0) {
        const Group all(spots, ratios, whole, options.on);
        if (options.on == NormaliseOn::Controls && all.m.size() < minControls)
            throw Error(array.file, Message("has {0} usable spots of the type control, and {1} are needed to "
                                            "normalise on; a SpotTypes file can name more",
                                            all.m.size(), minControls));
        slideTrend = all.trend(options.within);
        if (all.large())
            notes.emplace_back("{0}: {1} of {2} blocks have under {3} spots to fit on, and are normalised by "
                               "the whole slide",
                               array.name(), small, groups.size(), minSpotsForCurve);
        else
            notes.emplace_back("{0} has only {1} spots to fit on, and is normalised by their median",
                               array.name(), all.m.size());
    }
    parallelFor(groups.size(), [&](std::size_t index) {
        const Group& group = groups[index];
        const Curve trend = group.large() ? group.trend(options.within) : slideTrend;
        for (std::size_t i = group.range.begin; i < group.range.end; ++i)

            ratios[i].value = static_cast<float>(ratios[i].rawValue - trend.at(ratios[i].rawIntensity));
    });
}

/// Gives each block the geometric mean of the blocks' MADs (Yang et al. 2002).
void scaleTips(const ArraySpots& spots, ArrayValues& ratios) {
    constexpr double leastSdLog2 = 1e-6;
    std::vector<SpotRange> blocks;
    std::vector<double> logSpreads;
    for (const SpotRange block : spots.blocks()) {
        const Group group(spots, ratios, block, NormaliseOn::All, Stage::Normalised);
        if (const double sd = robustSpread({group.m.begin(), group.m.end()}).sd;
            group.large() && sd > leastSdLog2) {
            blocks.push_back(block);
            logSpreads.push_back(std::log(sd));
        }
    }
    for (std::size_t i = 0; i < blocks.size(); ++i)
        for (const double factor = std::exp(mean(logSpreads) - logSpreads[i]);
             SpotValue& ratio : std::span(ratios).subspan(blocks[i].begin, blocks[i].end - blocks[i].begin))
            ratio.value = static_cast<float>(ratio.value * factor);
}

void pointOutLopsided(const ArrayData& array, const ArrayValues& ratios, Notes& notes) {
    // Of the spots that are over twice as bright in one dye.
    constexpr double leastSpots = 10.0;
    constexpr double leastShare = 0.1;
    constexpr double leastTimesOther = 4;
    PerDye<double> brighter;
    double all = 0;
    for (const SpotValue& ratio : ratios)
        if (ratio.counts() && !ratio.anyFloored()) {
            ++all;
            brighter[ratio.value > 0 ? Dye::Cy5 : Dye::Cy3] += std::abs(ratio.value) > 1 ? 1 : 0;
        }
    for (const Dye dye : dyes)
        if (brighter[dye] > std::max(leastSpots, leastShare * all) &&
            brighter[dye] > leastTimesOther * brighter[otherDye(dye)])
            notes.emplace_back("{0} is lopsided: {1}% of its spots are over twice as bright in {2}, and {3}% "
                               "in {4}. If so many "
                               "genes really change one way, normalise on controls or on the invariant set",
                               array.name(), std::lround(100 * brighter[dye] / all), titleOf(dye),
                               std::lround(100 * brighter[otherDye(dye)] / all), titleOf(otherDye(dye)));
}

} // namespace

void normaliseWithin(const ArrayData& array, const NormaliseOptions& options, ArrayValues& ratios,
                     Notes& notes) {
    if (options.within != WithinSlides::None)
        removeTrend(array, options, ratios, notes);
    if (options.within != WithinSlides::None && options.on == NormaliseOn::All)
        pointOutLopsided(array, ratios, notes);
    if (options.tipScale)
        scaleTips(array.spots, ratios);
}

std::vector<TipCurve> tipCurves(const ArraySpots& spots, const ArrayValues& ratios, Stage stage) {
    const std::vector<SpotRange> blocks = spots.blocks();
    std::vector<TipCurve> curves(blocks.size());
    parallelFor(blocks.size(), [&](std::size_t i) {
        if (const Group group(spots, ratios, blocks[i], NormaliseOn::All, stage); group.large())
            curves[i] = {spots[blocks[i].begin].probe.position.block, group.trend(WithinSlides::Loess)};
    });
    std::erase_if(curves, [](const TipCurve& tip) { return tip.curve.x.empty(); });
    return curves;
}

} // namespace spotcheck
