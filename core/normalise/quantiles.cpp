#include "core/normalise/quantiles.h"

#include "core/base/mid_rank.h"
#include "core/base/parallel.h"

namespace spotcheck {
namespace {

/// Where a value lies among others, from 0 to 1. Ties share their middle place.
double shareBelow(std::span<const double> sorted, double value) {
    const double rank = midRank(sorted, value) - 0.5;
    return std::clamp(rank / std::max(1.0, sorted.size() - 1.0), 0.0, 1.0);
}

} // namespace

void equaliseQuantiles(std::span<QuantileColumn> columns) {
    std::vector<std::vector<double>> sorted(columns.size());
    parallelFor(columns.size(), [&](std::size_t i) {
        for (std::size_t spot = 0; spot < columns[i].values.size(); ++spot)
            if (columns[i].weighs[spot])
                sorted[i].push_back(columns[i].values[spot]);
        if (sorted[i].size() < 2)
            throw Error(columns[i].file, Message("has too few usable spots for quantiles"));
        sortValues(sorted[i]);
    });
    std::vector<double> target(std::ranges::max_element(sorted, {}, &std::vector<double>::size)->size());
    for (const std::vector<double>& own : sorted)
        for (std::size_t rank = 0; rank < target.size(); ++rank)
            target[rank] +=
                quantileOfSorted(own, static_cast<double>(rank) / (target.size() - 1.0)) / std::ssize(sorted);
    parallelFor(columns.size(), [&](std::size_t i) {
        for (double& value : columns[i].values)
            if (!std::isnan(value))
                value = quantileOfSorted(target, shareBelow(sorted[i], value));
    });
}

} // namespace spotcheck
