#include "core/check/contest.h"

#include <algorithm>

namespace spotcheck {
namespace {

constexpr double chanceSds = 2.0; // The best of many wrong rivals reaches this.
constexpr double hintSds = 3.4, clearSds = 4.0;

} // namespace

Contest::Contest(std::vector<Rival> rivals) : m_rivals(std::move(rivals)) {
    for (Rival& rival : m_rivals)
        rival.logOdds = rival.logPrior;
    for (const Clue clue : Testimony::clues) {
        const auto sdsOf = [clue](const Rival& rival) { return std::max(rival.testimony[clue], chanceSds); };
        const double most = sdsOf(std::ranges::max(m_rivals, {}, sdsOf));
        for (Rival& rival : m_rivals)
            rival.logOdds -= square(most - sdsOf(rival)) / 2;
    }
    std::ranges::stable_sort(m_rivals, std::greater(), &Rival::logOdds);
    const double highest = best().logOdds;
    for (Rival& rival : m_rivals)
        rival.logOdds -= highest;
}

const Rival* Contest::bestOf(Orientation orientation) const {
    const auto found = std::ranges::find(m_rivals, orientation, &Rival::orientation);
    return found == m_rivals.end() ? nullptr : &*found;
}

std::vector<Orientation> Contest::openOrientations() const {
    std::vector<Orientation> open;
    for (const Rival& rival : m_rivals)
        if (rival.logOdds > -rulingOutLogOdds && std::ranges::count(open, rival.orientation) == 0)
            open.push_back(rival.orientation);
    return open;
}

ShiftScores Contest::shiftsOf(std::size_t source) const {
    ShiftScores scores = ShiftScores::fixed();
    scores[{}] = scores[{1, 0}];
    for (const Rival& rival : m_rivals)
        if (rival.source == source)
            scores[rival.shift] = rival.logOdds;
    return scores;
}

bool Contest::isSupported(const Rival& rival) {
    return std::ranges::any_of(Testimony::clues, [&](Clue clue) { return rival.testimony[clue] > clearSds; });
}

bool Contest::isHinted(const Rival& rival) {
    return std::ranges::any_of(Testimony::clues, [&](Clue clue) { return rival.testimony[clue] > hintSds; });
}

Message Contest::witnessFor(const Rival& rival) {
    if (!isHinted(rival))
        return Message("the places of its spots");
    switch (std::ranges::max(Testimony::clues, {}, [&](Clue clue) { return rival.testimony[clue]; })) {
    case Clue::Dark:
    case Clue::DarkLines:
        return Message("its blanks and negative controls");
    case Clue::Bright:
    case Clue::Lights:
        return Message("its positive controls");
    case Clue::SameId:
    case Clue::SameName:
        return Message("its replicate spots");
    case Clue::Sisters:
        break;
    }
    return Message("the other slides");
}

} // namespace spotcheck
