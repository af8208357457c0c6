#pragma once

#include <optional>
#include <string>
#include <vector>

namespace spotcheck {

/// The blocks of one array, on a slide that has several.
class BlockSet {
public:
    BlockSet() = default;
    explicit BlockSet(std::vector<int> blocks);

    /// "1-12" or "1, 2, 5-6". Empty text is the whole slide.
    [[nodiscard]] static std::optional<BlockSet> parse(std::string_view text);
    [[nodiscard]] std::string text() const;

    /// Rising; none for the whole slide.
    [[nodiscard]] const std::vector<int>& blocks() const { return m_blocks; }
    [[nodiscard]] bool wholeSlide() const { return m_blocks.empty(); }
    /// A block's number within the array, from 1, by which it is matched with other arrays; 0 for one
    /// outside.
    [[nodiscard]] int numberOf(int block) const;
    [[nodiscard]] bool holds(int block) const { return wholeSlide() || numberOf(block) > 0; }
    [[nodiscard]] bool overlaps(const BlockSet& other) const;
    [[nodiscard]] int last() const { return wholeSlide() ? 0 : m_blocks.back(); }

    bool operator==(const BlockSet&) const = default;

private:
    std::vector<int> m_blocks; // Rising.
};

} // namespace spotcheck
