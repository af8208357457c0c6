#include "core/import/likely_arrays.h"

namespace spotcheck {

std::vector<Hybridisation> likelyArrays(const SpotTable& table, const Array& given) {
    constexpr std::size_t leastWells = 4;
    if (!given.origin.file.empty() || given.hybridisation.isRatio())
        return {given.hybridisation};
    const std::vector<BlockSet> repeats = findRepeats(table);
    return repeats.size() >= leastWells ? splitInto(repeats, given.hybridisation)
                                        : std::vector{given.hybridisation};
}

std::vector<Hybridisation> splitInto(std::span<const BlockSet> parts, const Hybridisation& whole) {
    std::vector<Hybridisation> arrays(parts.size(), whole);
    for (std::size_t i = 0; i < parts.size(); ++i) {
        arrays[i].blocks = parts[i];
        arrays[i].sample.clear();
    }
    return arrays;
}

} // namespace spotcheck
