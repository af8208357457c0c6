#include "core/model/block_set.h"

#include <re2/re2.h>

#include <algorithm>
#include <set>

namespace spotcheck {

BlockSet::BlockSet(std::vector<int> blocks) : m_blocks(std::move(blocks)) {
    std::ranges::sort(m_blocks);
}

std::optional<BlockSet> BlockSet::parse(std::string_view text) {
    static const RE2 range(R"( *(\d{1,4})(?:\.0)? *(?:(?:-|:|–) *(\d{1,4}))? *(?:[,;]|$))");
    constexpr std::size_t mostLetters = 1000;
    if (text.size() > mostLetters)
        return std::nullopt;
    std::set<int> blocks;
    for (re2::StringPiece rest(text.data(), text.size()); !rest.empty();) {
        int first = 0;
        std::string end;
        if (!RE2::Consume(&rest, range, &first, &end))
            return std::nullopt;
        const int last = end.empty() ? first : std::stoi(end);
        if (first < 1 || last < first)
            return std::nullopt;
        for (int block = first; block <= last; ++block)
            blocks.insert(block);
    }
    return BlockSet({blocks.begin(), blocks.end()});
}

std::string BlockSet::text() const {
    std::string result;
    for (std::size_t first = 0, last = 0; first < m_blocks.size(); first = ++last) {
        while (last + 1 < m_blocks.size() && m_blocks[last + 1] == m_blocks[last] + 1)
            ++last;
        result += (first > 0 ? "," : "") + std::to_string(m_blocks[first]);
        if (last > first)
            result += "-" + std::to_string(m_blocks[last]);
    }
    return result;
}

bool BlockSet::overlaps(const BlockSet& other) const {
    return wholeSlide() || std::ranges::any_of(m_blocks, [&](int block) { return other.holds(block); });
}

int BlockSet::numberOf(int block) const {
    if (wholeSlide())
        return block;
    const auto found = std::ranges::lower_bound(m_blocks, block);
    return found != m_blocks.end() && *found == block ? static_cast<int>(found - m_blocks.begin()) + 1 : 0;
}

} // namespace spotcheck
