#include "core/stats/replicate_summary.h"

namespace spotcheck {

ReplicateSummary summariseReplicates(const Gene& gene, std::size_t array, const ArrayValues& values,
                                     Dye side) {
    thread_local std::vector<double> nets; // This is called for every gene on every array.
    nets.clear();
    Moments moments;
    for (const SpotRef ref : std::ranges::equal_range(gene.spots, array, {}, &SpotRef::array))
        if (const SpotValue& own = values[ref.spot]; own.use != Use::Unusable)
            moments.add(nets.emplace_back(own.net[side]));
    const double mean = moments.mean(), sd = moments.sd();
    return {static_cast<int>(nets.size()), mean, nets.size() > 2 ? quantileInPlace(nets, 0.5) : mean, sd,
            mean > 0 ? sd / mean : missing};
}

} // namespace spotcheck
