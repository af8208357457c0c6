#pragma once

#include "core/base/message.h"

#include <array>
#include <compare>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace spotcheck {

/// A place in the print layout, counted from 1. Blocks run left to right, then down.
struct Position {
    int block = 1;
    int row = 1;
    int column = 1;

    auto operator<=>(const Position&) const = default;
    /// "block 4, row 2, column 1".
    [[nodiscard]] Message inWords() const;
};

enum class ProbeType : std::uint8_t { Gene, Control, Negative, Blank };
constexpr auto namesOf(ProbeType) {
    return std::array{"gene", "control", "negative", "blank"};
}

/// What was printed at a position.
struct Probe {
    Position position;
    std::string id;
    std::string name;
    ProbeType type = ProbeType::Gene;

    bool operator==(const Probe&) const = default;
};

/// The ID of a position where nothing was printed.
inline constexpr std::string_view emptyId = "EMPTY";

[[nodiscard]] bool isUnprinted(const Probe& probe);

/// Whether the ID only fills its cell, and so says nothing about which spots belong together.
[[nodiscard]] bool isPlaceholder(std::string_view id);

/// Agilent's ControlType, as a number or in words, and other programs' words for it. Nothing for a gene.
[[nodiscard]] std::optional<ProbeType> typeOfControl(std::string_view code);

/// A probe with the type that its ID or name shows.
[[nodiscard]] Probe makeProbe(Position position, std::string_view id, std::string_view name);

} // namespace spotcheck
