#pragma once

#include "core/model/block_set.h"
#include "core/model/spot_table.h"

namespace spotcheck {

/// The spots of one array, numbered from 0. It is a view: the arrays of a slide share its table.
class ArraySpots {
public:
    ArraySpots(SpotTable whole = {});
    ArraySpots(std::shared_ptr<const SpotTable> slide, const BlockSet& blocks);

    [[nodiscard]] const SpotTable& slide() const { return *m_slide; }
    [[nodiscard]] std::size_t size() const { return m_indices ? m_indices->size() : m_slide->size(); }
    [[nodiscard]] std::size_t indexInSlide(std::size_t spot) const {
        return m_indices ? (*m_indices)[spot] : spot;
    }
    /// The reverse; nothing for a spot of another array.
    [[nodiscard]] std::optional<std::size_t> indexOf(std::size_t slideSpot) const;

    [[nodiscard]] const Spot& operator[](std::size_t spot) const { return (*m_slide)[indexInSlide(spot)]; }
    [[nodiscard]] Status status(std::size_t spot) const {
        return m_slide->verdicts[indexInSlide(spot)].status;
    }
    [[nodiscard]] std::size_t count(Status wanted) const;
    [[nodiscard]] std::vector<SpotRange> blocks() const;

private:
    std::shared_ptr<const SpotTable> m_slide;
    std::optional<std::vector<std::uint32_t>> m_indices; // Rising. Nothing for the whole slide.
};

/// The arrays that a slide's layout repeats: the first block with each list of IDs, then the second, and so
/// on. Empty unless every block is repeated, and has names to know it by.
[[nodiscard]] std::vector<BlockSet> findRepeats(const SpotTable& table);

} // namespace spotcheck
