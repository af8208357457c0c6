#pragma once

#include "core/base/message.h"
#include "core/check/clues.h"
#include "core/grid/shift_scores.h"

namespace spotcheck {

/// The log odds by which a rival must trail to be ruled out, and by which it must lead to replace what was
/// given.
inline constexpr double rulingOutLogOdds = 4.6;
inline constexpr double overrulingLogOdds = 9.0;

/// One way to name a slide's spots.
struct Rival {
    Orientation orientation;
    Site shift;
    std::size_t source = 0; // The caller's own number for it.
    Testimony testimony;
    double logPrior = 0; // From the spots' places.
    double logOdds = 0;  // From everything, against the best.
};

/// Rivals weighed against each other. A clue counts against each by half the square of the SDs by which it
/// falls short of that clue's favourite, so a clue that says nothing, or the same for all, changes nothing.
class Contest {
public:
    explicit Contest(std::vector<Rival> rivals);

    /// The best first; of equals, the one that was given first.
    [[nodiscard]] const std::vector<Rival>& rivals() const { return m_rivals; }
    [[nodiscard]] const Rival& best() const { return m_rivals.front(); }
    /// The best with that orientation; null if there is none.
    [[nodiscard]] const Rival* bestOf(Orientation orientation) const;
    /// Those that are not ruled out, the best first.
    [[nodiscard]] std::vector<Orientation> openOrientations() const;
    /// Of the rivals from one source.
    [[nodiscard]] ShiftScores shiftsOf(std::size_t source) const;
    /// Whether any clue clearly speaks for a rival.
    [[nodiscard]] static bool isSupported(const Rival& rival);
    /// Whether one at least leans to it.
    [[nodiscard]] static bool isHinted(const Rival& rival);
    /// What speaks most for a rival, as in "its blanks and negative controls".
    [[nodiscard]] static Message witnessFor(const Rival& rival);

private:
    std::vector<Rival> m_rivals;
};

} // namespace spotcheck
