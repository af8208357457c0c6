#include "core/stats/genes.h"

#include "core/base/text.h"
#include "core/model/join_layout.h"

#include <tsl/robin_map.h>

#include <numeric>

namespace spotcheck {
namespace {

constexpr std::uint32_t none = CommonLayout::none;

/// Numbers the keys that keysOf(slide) gives each spot of its array, in the keys' order.
template <class Key, class KeysOf>
CommonLayout matchBy(const Experiment& experiment, const KeysOf& keysOf) {
    std::vector<std::vector<Key>> keys;
    std::vector<Key> all;
    for (const Slide& slide : experiment) {
        keys.push_back(keysOf(slide));
        if (keys.size() == 1 || keys.back() != keys.front())
            all.insert(all.end(), keys.back().begin(), keys.back().end());
    }
    if (!std::ranges::is_sorted(all))
        std::ranges::sort(all);
    all.erase(std::unique(all.begin(), all.end()), all.end());

    CommonLayout layout{std::vector<Probe>(all.size())};
    std::vector<const Slide*> source(all.size());
    for (std::size_t index = 0; index < experiment.size(); ++index) {
        const Slide& slide = experiment[index];
        std::vector<std::uint32_t>& probeOf = layout.probeOf.emplace_back(slide.table.size(), none);
        std::uint32_t at = none;
        for (std::size_t spot = 0, next = 0; spot < slide.table.size(); ++spot) {
            if (!slide.holds(spot))
                continue;
            if (const Key& key = keys[index][next++];
                ++at >= all.size() || all[at] != key) // Mostly the next one.
                at = std::ranges::lower_bound(all, key) - all.begin();
            probeOf[spot] = at;
            const Probe& own = slide.table[spot].probe;
            Probe& common = layout.probes[at];
            if (source[at] && own.id == common.id)
                continue;
            if (source[at] && idsConflict(own, common))
                throw Error(slide.file, Message("has the ID {0} at {1}, where {2} has {3}", own.id,
                                                own.position.inWords(), source[at]->name(), common.id));
            if (!source[at] || (isPlaceholder(common.id) && !own.id.empty() && !isUnprinted(own))) {
                common = own;
                source[at] = &slide;
            }
        }
    }
    return layout;
}

std::vector<Position> positionsOf(const Slide& slide) {
    std::vector<Position> positions;
    for (const Spot& spot : *slide.table.spots)
        if (const auto [block, row, column] = spot.probe.position; slide.hybridisation.blocks.holds(block))
            positions.push_back({slide.hybridisation.blocks.numberOf(block), row, column});
    return positions;
}

/// An ID, and how many rows before have had it.
using NthId = std::pair<std::string_view, int>;

std::vector<NthId> idsOf(const Slide& slide) {
    tsl::robin_map<std::string_view, int> seen;
    std::vector<NthId> ids;
    for (const Spot& spot : *slide.table.spots)
        if (slide.hybridisation.blocks.holds(spot.probe.position.block))
            ids.emplace_back(spot.probe.id, seen[spot.probe.id]++);
    return ids;
}

} // namespace

CommonLayout matchSlides(const Experiment& experiment) {
    if (std::ranges::all_of(experiment,
                            [](const Slide& s) { return s.table.addressing == Addressing::ByPosition; }))
        return matchBy<Position>(experiment, positionsOf);

    const auto unnamed = [](const Slide& slide) {
        return std::ranges::count_if(*slide.table.spots,
                                     [](const Spot& spot) { return spot.probe.id.empty(); });
    };
    for (const Slide& slide : experiment)
        if (unnamed(slide) != unnamed(experiment.front()))
            throw Error(slide.file,
                        Message("has {0} rows without an ID and {1} has {2}, and without Row and Column "
                                "headings in both they cannot be matched",
                                unnamed(slide), experiment.front().file.filename().string(),
                                unnamed(experiment.front())));
    return matchBy<NthId>(experiment, idsOf);
}

std::vector<Gene> groupGenes(const CommonLayout& layout, GroupBy groupBy) {

    struct IdUse {
        std::string_view name;
        bool identifies = true;
        std::uint32_t gene = none;
    };
    tsl::robin_map<std::string_view, IdUse> uses(2 * layout.probes.size());
    for (const Probe& probe : layout.probes) {
        if (isPlaceholder(probe.id))
            continue;
        auto [entry, isNew] = uses.try_emplace(probe.id);
        IdUse& use = entry.value();
        use.identifies = use.identifies && (isNew || groupBy == GroupBy::Id);
        if (use.name.empty())
            use.name = probe.name;
        use.identifies = use.identifies && (probe.name.empty() || equalIgnoringCase(probe.name, use.name));
    }

    std::vector<std::uint32_t> order(layout.probes.size()), geneOf(order.size(), none);
    std::iota(order.begin(), order.end(), 0);
    if (!std::ranges::is_sorted(layout.probes, {}, &Probe::position))
        std::ranges::stable_sort(order, {}, [&](std::uint32_t i) { return layout.probes[i].position; });
    std::vector<Gene> genes;
    genes.reserve(order.size());
    for (const std::uint32_t i : order) {
        const Probe& probe = layout.probes[i];
        if (isUnprinted(probe))
            continue;
        auto use = uses.find(probe.id);
        const bool shared = use != uses.end() && use->second.identifies;
        std::uint32_t& gene = shared ? use.value().gene : geneOf[i];
        if (gene == none) {
            gene = static_cast<std::uint32_t>(genes.size());
            genes.push_back({.probe = probe, .knownById = shared});
            genes.back().spots.reserve(layout.probeOf.size());
            if (shared)
                genes.back().probe.name = use->second.name;
        }
        geneOf[i] = gene;
    }
    for (std::size_t slide = 0; slide < layout.probeOf.size(); ++slide)
        for (std::size_t spot = 0; spot < layout.probeOf[slide].size(); ++spot)
            if (const std::uint32_t probe = layout.probeOf[slide][spot];
                probe != none && geneOf[probe] != none)
                genes[geneOf[probe]].spots.emplace_back(slide, spot);
    return genes;
}

} // namespace spotcheck
