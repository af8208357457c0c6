#include "core/model/spot_table.h"

#include "core/base/text.h"

namespace spotcheck {

const Label* SpotTable::labelOf(std::size_t index) const {
    const auto found = labels.find(index);
    return found == labels.end() ? nullptr : &found->second;
}

std::optional<std::size_t> SpotTable::find(Position position) const {
    const auto found =
        std::ranges::lower_bound(*spots, position, {}, [](const Spot& spot) { return spot.probe.position; });
    if (found == spots->end() || found->probe.position != position)
        return std::nullopt;
    return found - spots->begin();
}

std::size_t SpotTable::scanCount() const {
    std::size_t most = 0;
    for (const Spot& spot : *spots)
        most = std::max(most, spot.scans.size());
    return most;
}

std::vector<Probe> SpotTable::probes() const {
    std::vector<Probe> all(size());
    std::ranges::transform(*spots, all.begin(), &Spot::probe);
    return all;
}

std::vector<SpotRange> SpotTable::blocks() const {
    std::vector<SpotRange> ranges;
    const auto blockOf = [](const Spot& spot) { return spot.probe.position.block; };
    for (std::size_t begin = 0; begin < size(); begin = ranges.back().end)
        ranges.push_back({begin, static_cast<std::size_t>(
                                     std::ranges::upper_bound(*spots, blockOf((*this)[begin]), {}, blockOf) -
                                     spots->begin())});
    return ranges;
}

std::size_t SpotTable::count(Status status) const {
    return std::ranges::count(verdicts, status, &Verdict::status);
}

std::optional<std::size_t> SpotTable::search(std::string_view text, std::optional<std::size_t> last) const {
    const auto fold = [](char letter) { return lowerCase(letter); };
    std::optional<std::size_t> partly;
    for (std::size_t step = 0; step < size() && !text.empty(); ++step) {
        const std::size_t index = (step + (last ? *last + 1 : 0)) % size();
        for (const std::string_view own :
             {std::string_view((*this)[index].probe.id), std::string_view((*this)[index].probe.name)}) {
            if (equalIgnoringCase(own, text))
                return index;
            if (!partly && !std::ranges::search(own, text, {}, fold, fold).empty())
                partly = index;
        }
    }
    return partly;
}

std::optional<std::size_t> SpotTable::nearest(Point pixel, double reachPx) const {
    std::optional<std::size_t> best;
    for (std::size_t i = 0; i < size(); ++i) {
        const double distance = ((*this)[i].centre() - pixel).length();
        if (distance < reachPx) {
            reachPx = distance;
            best = i;
        }
    }
    return best;
}

} // namespace spotcheck
