#pragma once

#include <array>
#include <cstdint>

namespace spotcheck {

/// What the slide itself says of the names that its layout gives its spots.
enum class Names : std::uint8_t { Unchecked, Confirmed, Contradicted };
constexpr auto namesOf(Names) {
    return std::array{"unchecked", "confirmed", "contradicted"};
}

/// Whether it is asked.
enum class NamePolicy : std::uint8_t { Check, Trust };
constexpr auto namesOf(NamePolicy) {
    return std::array{"check", "trust"};
}

/// What becomes of the spots of a doubtful block.
enum class DoubtPolicy : std::uint8_t { Skip, Use };
constexpr auto namesOf(DoubtPolicy) {
    return std::array{"skip", "use"};
}

} // namespace spotcheck
