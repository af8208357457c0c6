#include "core/model/common_layout.h"

#include "core/base/parallel.h"
#include "core/model/join_layout.h"

#include <tsl/robin_map.h>

#include <atomic>

namespace spotcheck {
namespace {

/// Numbers the keys that keysOf(array) gives each of its spots, in the keys' order.
template <class Key, class KeysOf>
CommonLayout matchBy(const Experiment& experiment, const KeysOf& keysOf) {
    std::vector<std::vector<Key>> keys;
    std::vector<Key> all;
    for (const ArrayData& array : experiment) {
        keys.push_back(keysOf(array));
        if (keys.size() == 1 || keys.back() != keys.front())
            all.insert(all.end(), keys.back().begin(), keys.back().end());
    }
    if (!std::ranges::is_sorted(all))
        std::ranges::sort(all);
    all.erase(std::unique(all.begin(), all.end()), all.end());

    CommonLayout layout{std::vector<Probe>(all.size()), {}, std::vector<int>(experiment.size())};
    std::vector<const ArrayData*> source(all.size());
    for (std::size_t index = 0; index < experiment.size(); ++index) {
        const ArrayData& array = experiment[index];
        std::vector<std::uint32_t>& probeOf = layout.probeOf.emplace_back(array.spots.size());
        for (std::size_t spot = 0; spot < array.spots.size(); ++spot) {
            const Key& key = keys[index][spot];
            std::size_t at = spot == 0 ? 0 : probeOf[spot - 1] + 1; // Mostly the next one.
            if (at >= all.size() || all[at] != key)
                at = std::ranges::lower_bound(all, key) - all.begin();
            probeOf[spot] = at;
            const Probe& own = array.spots[spot].probe;
            Probe& common = layout.probes[at];
            if (source[at] && own.id == common.id)
                continue;
            if (source[at] && idsConflict(own, common))
                throw Error(array.file, Message("has the ID {0} at {1}, where {2} has {3}", own.id,
                                                own.position.inWords(), source[at]->name(), common.id));
            if (!source[at] || (isPlaceholder(common.id) && !own.id.empty() && !isUnprinted(own))) {
                common = own;
                source[at] = &array;
            }
        }
    }
    return layout;
}

std::vector<Position> positionsOf(const ArrayData& array) {
    std::vector<Position> positions(array.spots.size());
    for (std::size_t spot = 0; spot < positions.size(); ++spot) {
        const auto [block, row, column] = array.spots[spot].probe.position;
        positions[spot] = {array.hybridisation.blocks.numberOf(block), row, column};
    }
    return positions;
}

std::vector<Probe> probesOf(const ArrayData& array) {
    std::vector<Probe> probes;
    for (const Position position : positionsOf(array))
        probes.emplace_back(array.spots[probes.size()].probe).position = position;
    return probes;
}

bool haveTheSameIds(const ArrayData& first, const ArrayData& second) {
    if (first.spots.size() != second.spots.size())
        return false;
    for (std::size_t spot = 0; spot < first.spots.size(); ++spot)
        if (first.spots[spot].probe.id != second.spots[spot].probe.id)
            return false;
    return true;
}

std::vector<int> printRunsOf(const Experiment& experiment) {
    std::vector<const ArrayData*> firsts; // Of each run.
    std::vector<int> runOf;
    for (const ArrayData& array : experiment) {
        const auto run = std::ranges::find_if(firsts, [&](const ArrayData* first) {
            return haveTheSameIds(*first, array) || !areRearranged(probesOf(array), probesOf(*first));
        });
        runOf.push_back(static_cast<int>(run - firsts.begin()));
        if (run == firsts.end())
            firsts.push_back(&array);
    }
    return runOf;
}

/// An ID, how many rows before have had it, and for one that identifies nothing, the print run.
using NthId = std::tuple<std::string_view, int, int>;

std::vector<NthId> idsOf(const ArrayData& array, int printRun) {
    tsl::robin_map<std::string_view, int> seen;
    std::vector<NthId> ids(array.spots.size());
    for (std::size_t spot = 0; spot < ids.size(); ++spot) {
        const std::string& id = array.spots[spot].probe.id;
        ids[spot] = {id, seen[id]++, isPlaceholder(id) ? printRun : 0};
    }
    return ids;
}

std::size_t countUnnamed(const ArrayData& array) {
    std::size_t count = 0;
    for (std::size_t spot = 0; spot < array.spots.size(); ++spot)
        count += array.spots[spot].probe.id.empty() ? 1 : 0;
    return count;
}

/// Of arrays that may differ in any way.
CommonLayout matchUnlikeArrays(const Experiment& experiment) {
    if (std::ranges::all_of(experiment, [](const ArrayData& array) {
            return array.spots.slide().addressing == Addressing::ByPosition;
        })) {
        const std::vector<int> runOf = printRunsOf(experiment);
        const auto idsInRun = [&](const ArrayData& array) {
            return idsOf(array, runOf[&array - experiment.data()]);
        };
        CommonLayout layout = std::ranges::max(runOf) == 0 ? matchBy<Position>(experiment, positionsOf)
                                                           : matchBy<NthId>(experiment, idsInRun);
        layout.printRunOf = runOf;
        return layout;
    }
    const ArrayData& first = experiment.front();
    for (const std::size_t unnamed = countUnnamed(first); const ArrayData& array : experiment)
        if (countUnnamed(array) != unnamed)
            throw Error(array.file,
                        Message("has {0} rows without an ID and {1} has {2}, and without Row and Column "
                                "headings in both they cannot be matched",
                                countUnnamed(array), first.file.filename().string(), unnamed));
    return matchBy<NthId>(experiment, [](const ArrayData& array) { return idsOf(array, 0); });
}

} // namespace

CommonLayout matchArrays(const Experiment& experiment) {
    const ArrayData& first = experiment.front();
    const auto positions = positionsOf(first);
    const auto hasTheSameSpots = [&](const ArrayData& array) {
        return array.spots.slide().addressing == first.spots.slide().addressing &&
               haveTheSameIds(first, array) && positionsOf(array) == positions;
    };
    std::atomic<bool> areAlike = true;
    parallelFor(experiment.size(), [&](std::size_t index) {
        if (areAlike && !hasTheSameSpots(experiment[index]))
            areAlike = false;
    });
    if (!areAlike)
        return matchUnlikeArrays(experiment);
    CommonLayout layout = matchUnlikeArrays({first});
    const std::vector<std::uint32_t> probeOfSpot = layout.probeOf.front();
    layout.probeOf.resize(experiment.size(), probeOfSpot);
    layout.printRunOf.resize(experiment.size());
    return layout;
}

} // namespace spotcheck
