#pragma once

#include <array>

namespace spotcheck {

/// The two sides of a ratio. Code that is not about ratios goes through a slide's channels: see channel.h.
enum class Dye { Cy3, Cy5 };
constexpr auto namesOf(Dye) {
    return std::array{"cy3", "cy5"};
}

inline constexpr std::array dyes{Dye::Cy3, Dye::Cy5};

[[nodiscard]] constexpr Dye otherDye(Dye dye) {
    return dye == Dye::Cy3 ? Dye::Cy5 : Dye::Cy3;
}

/// As people write it.
[[nodiscard]] constexpr const char* titleOf(Dye dye) {
    return dye == Dye::Cy3 ? "Cy3" : "Cy5";
}

template <class T>
struct PerDye {
    T cy3{};
    T cy5{};

    T& operator[](Dye dye) { return dye == Dye::Cy3 ? cy3 : cy5; }
    const T& operator[](Dye dye) const { return dye == Dye::Cy3 ? cy3 : cy5; }
    bool operator==(const PerDye&) const = default;
};

} // namespace spotcheck
