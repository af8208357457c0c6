#pragma once

#include "core/check/turning.h"

#include <array>

namespace spotcheck {

/// One way in which names may lie on a slide's levels.
struct Naming {
    const SiteLevels* levels = nullptr;
    const Turning* turning = nullptr;
    Site shift;                           // Along the rows and columns of the levels.
    std::optional<std::size_t> onlyBlock; // Is shifted, and not the others.

    [[nodiscard]] float at(Position position) const {
        const std::size_t block = position.block - 1;
        const Site site = turning->sourceOf(block, {position.row - 1, position.column - 1});
        return (*levels)[turning->sourceOf(block)].at(site,
                                                      onlyBlock.value_or(block) == block ? shift : Site{});
    }
};

enum class Clue : std::uint8_t { Dark, DarkLines, Bright, Lights, SameId, SameName, Sisters };

/// How far each clue speaks for some names, in SDs of what it says by chance.
class Testimony {
public:
    static constexpr std::array clues{Clue::Dark,   Clue::DarkLines, Clue::Bright, Clue::Lights,
                                      Clue::SameId, Clue::SameName,  Clue::Sisters};

    double& operator[](Clue clue) { return m_sds[static_cast<std::size_t>(clue)]; }
    double operator[](Clue clue) const { return m_sds[static_cast<std::size_t>(clue)]; }

private:
    std::array<double, clues.size()> m_sds{};
};

/// What a layout, and other slides printed with it, lead one to expect of a slide.
class Clues {
public:
    Clues() = default;
    /// Blanks and negative controls are dark, positive controls and landing lights bright, and replicates
    /// alike.
    explicit Clues(std::span<const Probe> probes);

    /// Those that bear on one block, from 0.
    [[nodiscard]] Clues ofBlock(std::size_t block) const;
    /// The clue that a slide is bright where these levels are, on all of it or on one block.
    [[nodiscard]] static Clues ofSisters(const SiteLevels& usual,
                                         std::optional<std::size_t> block = std::nullopt);

    [[nodiscard]] bool empty() const;
    [[nodiscard]] Testimony testimonyFor(const Naming& naming) const;

private:
    /// Positions of one kind. Spots in one row or column are often alike for other reasons, so they count for
    /// less.
    struct Kind {
        std::vector<Position> positions;
        double crowding = 0; // The sum over rows and columns of the square of their share of it.
    };
    using Pairs = std::vector<std::pair<Position, Position>>;

    Kind m_darkLines; // Whole rows and columns, which are alike under some flips.
    Kind m_dark, m_bright, m_lights;
    Pairs m_sameId, m_sameName;
    std::vector<std::pair<Position, float>> m_sisters;
};

} // namespace spotcheck
