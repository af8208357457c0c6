#include "core/normalise/normalise.h"

#include "core/base/lowess.h"
#include "core/base/parallel.h"
#include "core/normalise/net_signal.h"

namespace spotcheck {
namespace {

constexpr std::size_t minSpotsForCurve = 50; // With fewer, a local fit would follow single genes.

/// The spots from `begin` up to `end`, and the M and A of those that have weight.
struct Group {
    std::size_t begin, end;
    std::vector<double> a, m;

    Group(const SpotTable& table, const SlideRatios& ratios, std::size_t first, std::size_t last)
        : begin(first), end(last) {
        for (std::size_t i = begin; i < end; ++i)
            if (isUsable(table.verdicts[i].status) && !std::isnan(ratios[i].rawM) && !ratios[i].blank()) {
                a.push_back(ratios[i].a);
                m.push_back(ratios[i].rawM);
            }
    }

    [[nodiscard]] bool large() const { return m.size() >= minSpotsForCurve; }

    [[nodiscard]] Curve trend(WithinSlides method) const {
        if (large() && (method == WithinSlides::Loess || method == WithinSlides::PrintTipLoess))
            return lowess(a, m);
        return {{0.0}, {m.empty() ? 0.0 : median(m)}};
    }
};

void normaliseWithin(const Slide& slide, WithinSlides method, SlideRatios& ratios, Notes& notes) {
    const SpotTable& table = slide.table;
    const bool perTip = method == WithinSlides::PrintTipMedian || method == WithinSlides::PrintTipLoess;
    std::vector<Group> groups;
    for (std::size_t begin = 0, end = 0; begin < table.size(); begin = end) {
        while (end < table.size() &&
               (!perTip || table[end].probe.position.block == table[begin].probe.position.block))
            ++end;
        groups.emplace_back(table, ratios, begin, end);
    }

    Curve slideTrend;
    if (const std::size_t small = groups.size() - std::ranges::count_if(groups, &Group::large); small > 0) {
        const Group all(table, ratios, 0, table.size());
        slideTrend = all.trend(method);
        const std::string name = slide.file.filename().string();
        if (all.large())
            notes.emplace_back(
                "{0}: {1} of {2} blocks have under {3} usable spots, and are normalised by the whole slide",
                name, small, groups.size(), minSpotsForCurve);
        else
            notes.emplace_back("{0} has only {1} usable spots, and is normalised by their median", name,
                               all.m.size());
    }
    parallelFor(groups.size(), [&](std::size_t index) {
        const Group& group = groups[index];
        const Curve trend = group.large() ? group.trend(method) : slideTrend;
        for (std::size_t i = group.begin; i < group.end; ++i)
            if (!ratios[i].blank())
                ratios[i].m = static_cast<float>(ratios[i].rawM - trend.at(ratios[i].a));
    });
}

/// Gives every slide the same median absolute value: the geometric mean of theirs.
void scaleBetween(const Experiment& experiment, std::vector<SlideRatios>& ratios,
                  float SpotRatio::*quantity) {
    std::vector<double> logSpreads;
    for (std::size_t slide = 0; slide < ratios.size(); ++slide) {
        std::vector<float> sizes;
        for (std::size_t i = 0; i < ratios[slide].size(); ++i)
            if (isUsable(experiment[slide].table.verdicts[i].status) && !std::isnan(ratios[slide][i].m) &&
                !ratios[slide][i].blank())
                sizes.push_back(std::abs(ratios[slide][i].*quantity));
        logSpreads.push_back(std::log(median(sizes)));
        if (!std::isfinite(logSpreads.back()))
            throw Error(experiment[slide].file, Message("its ratios have no spread to scale by"));
    }
    for (std::size_t slide = 0; slide < ratios.size(); ++slide) {
        const auto factor = static_cast<float>(std::exp(mean(logSpreads) - logSpreads[slide]));
        for (SpotRatio& ratio : ratios[slide])
            ratio.*quantity *= factor;
    }
}

} // namespace

std::vector<SlideRatios> normalise(const Experiment& experiment, const NormaliseOptions& options,
                                   Notes& notes) {
    std::vector<SlideRatios> ratios(experiment.size());
    std::vector<Notes> slideNotes(experiment.size());
    parallelFor(experiment.size(), [&](std::size_t index) {
        const Slide& slide = experiment[index];
        for (const Dye dye : dyes)
            if (!slide.table.has(dye))
                throw Error(slide.file, Message("has no {0} values, so it gives no ratios", titleOf(dye)));
        ratios[index] = rawRatios(slide.table, options.background);
        if (options.within != WithinSlides::None)
            normaliseWithin(slide, options.within, ratios[index], slideNotes[index]);
    });
    for (const Notes& own : slideNotes)
        notes.insert(notes.end(), own.begin(), own.end());
    if (options.between == BetweenSlides::Scale)
        for (const auto quantity : {&SpotRatio::m, &SpotRatio::a})
            scaleBetween(experiment, ratios, quantity);
    return ratios;
}

} // namespace spotcheck
