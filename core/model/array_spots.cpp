#include "core/model/array_spots.h"

#include <numeric>

namespace spotcheck {

ArraySpots::ArraySpots(SpotTable whole) : m_slide(std::make_shared<const SpotTable>(std::move(whole))) {}

ArraySpots::ArraySpots(std::shared_ptr<const SpotTable> slide, const BlockSet& blocks)
    : m_slide(std::move(slide)) {
    if (blocks.wholeSlide())
        return;
    m_indices.emplace();
    const std::vector<Spot>& spots = *m_slide->spots;
    for (const int block : blocks.blocks())
        for (const Spot& spot : std::ranges::equal_range(
                 spots, block, {}, [](const Spot& own) { return own.probe.position.block; }))
            m_indices->push_back(static_cast<std::uint32_t>(&spot - spots.data()));
}

std::optional<std::size_t> ArraySpots::indexOf(std::size_t slideSpot) const {
    if (!m_indices)
        return slideSpot < size() ? std::optional(slideSpot) : std::nullopt;
    const auto found = std::ranges::lower_bound(*m_indices, slideSpot);
    if (found == m_indices->end() || *found != slideSpot)
        return std::nullopt;
    return found - m_indices->begin();
}

std::size_t ArraySpots::count(Status wanted) const {
    std::size_t total = 0;
    for (std::size_t spot = 0; spot < size(); ++spot)
        total += status(spot) == wanted ? 1 : 0;
    return total;
}

std::vector<SpotRange> ArraySpots::blocks() const {
    std::vector<SpotRange> ranges;
    for (const auto [begin, end] : m_slide->blocks())
        if (const auto first = indexOf(begin))
            ranges.push_back({*first, *first + end - begin});
    return ranges;
}

std::vector<BlockSet> findRepeats(const SpotTable& table) {
    if (table.addressing == Addressing::ById)
        return {};
    using Print = std::vector<std::tuple<int, int, std::string_view>>; // The ID at each row and column.
    std::map<Print, std::vector<int>> blocksByPrint;
    bool named = false;
    for (const auto [begin, end] : table.blocks()) {
        Print print;
        for (std::size_t spot = begin; spot < end; ++spot)
            if (const Probe& probe = table[spot].probe; !isPlaceholder(probe.id))
                print.emplace_back(probe.position.row, probe.position.column, probe.id);
        named = named || !print.empty();
        blocksByPrint[print].push_back(table[begin].probe.position.block);
    }
    std::size_t repeats = 0;
    for (const auto& [print, blocks] : blocksByPrint)
        repeats = std::gcd(repeats, blocks.size());
    if (!named || repeats < 2)
        return {};
    std::vector<BlockSet> arrays;
    for (std::size_t repeat = 0; repeat < repeats; ++repeat) {
        std::vector<int> own;
        for (const auto& [print, blocks] : blocksByPrint) {
            const std::size_t each = blocks.size() / repeats;
            std::ranges::copy(std::span(blocks).subspan(repeat * each, each), std::back_inserter(own));
        }
        arrays.emplace_back(std::move(own));
    }
    return arrays;
}

} // namespace spotcheck
