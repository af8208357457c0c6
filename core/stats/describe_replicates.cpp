#include "core/stats/describe_replicates.h"

#include "core/base/parallel.h"

namespace spotcheck {
namespace {

void describeGene(GeneResult& result, const Gene& gene, const Experiment& experiment,
                  std::span<const ArrayValues> ratios, std::span<const RankSpace> spaces, Filter filter) {
    Moments intensity, direct, forward, swapped;
    bool anySignal = false, anyClear = false;
    for (const SpotRef ref : gene.spots) {
        const SpotValue& ratio = ratios[ref.array][ref.spot];
        const int sign = spaces[ref.array].orientation;
        if (!ratio.counts() || (worksOnRanks(filter) && sign == 0))
            continue;
        ++result.replicates;
        result.flooredReplicates += ratio.anyFloored() ? 1 : 0;
        anySignal = anySignal || experiment[ref.array].spots.status(ref.spot) == Status::Good;
        anyClear = anyClear || !ratio.withinNoise;
        intensity.add(ratio.intensity);
        if (sign != 0) {
            direct.add(sign * 1.0 * ratio.value);
            (sign > 0 ? forward : swapped).add(ratio.value);
        }
    }
    result.log2Intensity = static_cast<float>(intensity.mean());
    result.dyeBias = static_cast<float>((forward.mean() + swapped.mean()) / 2);
    if (std::isnan(result.sd))
        result.sd = static_cast<float>(direct.sd());
    if (std::isnan(result.log2Ratio))
        result.log2Ratio = static_cast<float>(direct.mean());
    // Fold change has no noise model of its own, and the ratio of two blanks is often large.
    if ((filter == Filter::Fold && !anySignal) || (filter == Filter::WeightedT && !anyClear))
        result.bar = Bar::NoSignal;
}

} // namespace

void describeReplicates(const CallInput& input, std::span<const RankSpace> spaces, GeneTable& table) {
    parallelRuns(table.genes.size(), genesPerRun, [&](std::size_t begin, std::size_t end) {
        for (std::size_t i = begin; i < end; ++i)
            describeGene(table.results[i], table.genes[i], input.experiment, input.values, spaces,
                         table.filter);
    });
}

} // namespace spotcheck
