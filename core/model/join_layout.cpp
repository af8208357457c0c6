#include "core/model/join_layout.h"

#include "core/base/error.h"
#include "core/base/text.h"

#include <set>

namespace spotcheck {

bool idsConflict(const Probe& a, const Probe& b) {
    return !equalIgnoringCase(a.id, b.id) && !isPlaceholder(a.id) && !isPlaceholder(b.id);
}

bool areRearranged(std::span<const Probe> first, std::span<const Probe> second) {
    std::vector<std::string_view> displaced;
    for (auto other = second.begin(); const Probe& probe : first) {
        other = std::find_if(other, second.end(),
                             [&](const Probe& own) { return own.position >= probe.position; });
        if (other != second.end() && other->position == probe.position && idsConflict(probe, *other))
            displaced.push_back(probe.id);
    }
    if (displaced.empty())
        return false;
    std::set<std::string_view> ids;
    for (const Probe& probe : second)
        ids.insert(probe.id);
    return 2 * std::ranges::count_if(displaced, [&](std::string_view id) { return ids.contains(id); }) >
           std::ssize(displaced);
}

SpotTable joinLayout(const SpotTable& table, std::span<const Probe> probes) {
    const bool inLayoutOrder = table.addressing == Addressing::ById;
    if (inLayoutOrder && table.size() != probes.size())
        throw Error(Message("has no Row and Column headings, and its {0} rows are not the layout's {1}",
                            table.size(), probes.size()));

    SpotTable result{.verdicts = std::vector<Verdict>(probes.size(), {Status::Absent}),
                     .channels = table.channels,
                     .pixelSizeUm = table.pixelSizeUm,
                     .blocksAcross = table.blocksAcross,
                     .doubtfulBlocks = table.doubtfulBlocks};
    std::vector<Spot> spots(probes.size());
    std::size_t next = 0;
    for (std::size_t i = 0; i < probes.size(); ++i) {
        Probe probe = probes[i];
        if (next < table.size() && (inLayoutOrder || table[next].probe.position == probe.position)) {
            const Probe& own = table[next].probe;
            if (idsConflict(own, probe))
                throw Error(Message("has the ID {0} at {1}, where the layout has {2}", own.id,
                                    probe.position.inWords(), probe.id));
            if (!own.id.empty() && (probe.id.empty() || own.id == probe.id))
                probe = {probe.position, own.id, probe.name.empty() ? own.name : probe.name, own.type};
            spots[i] = table[next];
            if (!isUnprinted(probe))
                result.verdicts[i] = table.verdicts[next];
            if (const Label* label = table.labelOf(next))
                result.labels[i] = *label;
            ++next;
        }
        spots[i].probe = std::move(probe);
    }
    if (next < table.size())
        throw Error(Message("{0} lies outside the layout", table[next].probe.position.inWords()));
    result.spots = std::make_shared<std::vector<Spot>>(std::move(spots));
    return result;
}

} // namespace spotcheck
