#pragma once

#include "core/base/statistics.h"

namespace spotcheck {

/// How many of the sorted values are lower than this one. Those that equal it count as half.
template <class Value>
[[nodiscard]] double midRank(std::span<const Value> sorted, Value value) {
    const std::size_t lower = countLeading(sorted, [value](Value other) { return other < value; });
    const std::size_t notHigher = countLeading(sorted, [value](Value other) { return other <= value; });
    return static_cast<double>(lower + notHigher) / 2;
}

} // namespace spotcheck
