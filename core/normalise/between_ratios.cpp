#include "core/normalise/between_ratios.h"

#include "core/normalise/quantiles.h"

#include <algorithm>
#include <functional>

namespace spotcheck {
namespace {

/// Gives every slide the same median absolute value: the geometric mean of theirs.
void scale(const Experiment& experiment, std::span<ArrayValues> ratios, double SpotValue::* quantity) {
    std::vector<double> logSpreads;
    for (std::size_t slide = 0; slide < ratios.size(); ++slide) {
        std::vector<float> sizes;
        for (const SpotValue& ratio : ratios[slide])
            if (ratio.counts())
                sizes.push_back(std::abs(ratio.*quantity));
        logSpreads.push_back(std::log(median(sizes)));
        if (!std::isfinite(logSpreads.back()))
            throw Error(experiment[slide].file, Message("its ratios have no spread to scale by"));
    }
    for (std::size_t slide = 0; slide < ratios.size(); ++slide) {
        const auto factor = static_cast<float>(std::exp(mean(logSpreads) - logSpreads[slide]));
        for (SpotValue& ratio : ratios[slide])
            ratio.*quantity = static_cast<float>(ratio.*quantity) * factor;
    }
}

template <class ValueOf>
QuantileColumn columnOf(const ArrayData& array, const ArrayValues& ratios, const ValueOf& valueOf) {
    QuantileColumn column{array.file};
    for (const SpotValue& ratio : ratios) {
        column.values.push_back(valueOf(ratio));
        column.weighs.push_back(ratio.hasSoundNet());
    }
    return column;
}

void equaliseDyes(const Experiment& experiment, std::span<ArrayValues> ratios) {
    std::vector<QuantileColumn> columns;
    for (std::size_t array = 0; array < ratios.size(); ++array)
        for (const Dye dye : dyes)
            columns.push_back(columnOf(experiment[array], ratios[array],
                                       [dye](const SpotValue& ratio) { return ratio.normalisedLog2(dye); }));
    equaliseQuantiles(columns);
    for (std::size_t array = 0; array < ratios.size(); ++array)
        for (std::size_t spot = 0; spot < ratios[array].size(); ++spot) {
            const double cy3 = columns[2 * array].values[spot], cy5 = columns[2 * array + 1].values[spot];
            SpotValue& ratio = ratios[array][spot];
            ratio.intensity = (cy3 + cy5) / 2;
            if (!std::isnan(ratio.value))
                ratio.value = cy5 - cy3;
        }
}

void equaliseIntensities(const Experiment& experiment, std::span<ArrayValues> ratios) {
    std::vector<QuantileColumn> columns;
    columns.reserve(ratios.size());
    for (std::size_t array = 0; array < ratios.size(); ++array)
        columns.push_back(columnOf(experiment[array], ratios[array], std::mem_fn(&SpotValue::intensity)));
    equaliseQuantiles(columns);
    for (std::size_t array = 0; array < ratios.size(); ++array)
        for (std::size_t spot = 0; spot < ratios[array].size(); ++spot)
            ratios[array][spot].intensity = columns[array].values[spot];
}

} // namespace

void normaliseBetweenRatios(const Experiment& experiment, BetweenSlides method,
                            std::span<ArrayValues> ratios) {
    if (method == BetweenSlides::Scale)
        for (const auto quantity : {&SpotValue::value, &SpotValue::intensity})
            scale(experiment, ratios, quantity);
    else if (method == BetweenSlides::Quantile)
        equaliseDyes(experiment, ratios);
    else if (method == BetweenSlides::AQuantile)
        equaliseIntensities(experiment, ratios);
}

} // namespace spotcheck
