#include "core/check/sisters.h"

#include "core/base/parallel.h"
#include "core/base/text.h"

#include <algorithm>

namespace spotcheck {
namespace {

constexpr double sure = 0.99, guessed = 0.5;

double usualConfidence(const Sister& sister) {
    return median(sister.confidences);
}

/// The log odds that a slide lies right, beyond what a guess has by chance.
double voteOf(const Sister& sister) {
    constexpr double byChance = 0.5, least = 0.05;
    const double ofGrid =
        std::max(least, logit(std::clamp(usualConfidence(sister), guessed, sure)) - byChance);
    return sister.names == Names::Contradicted ? least * ofGrid : ofGrid;
}

/// The sum of some slides' levels.
class Pattern {
public:
    explicit Pattern(SiteLevels shape) : m_sums(std::move(shape)) {
        for (BlockLevels& block : m_sums)
            std::ranges::fill(block.values, 0.0F);
    }

    void add(const SiteLevels& levels, float weight) {
        for (std::size_t block = 0; block < m_sums.size(); ++block)
            std::ranges::transform(m_sums[block].values, levels[block].values, m_sums[block].values.begin(),
                                   [weight](float sum, float rank) {
                                       return std::isnan(rank) ? sum : sum + weight * (rank - 0.5F);
                                   });
    }

    [[nodiscard]] const SiteLevels& sums() const { return m_sums; }

private:
    SiteLevels m_sums;
};

double shiftLogPriorOf(double confidence) {
    return -logit(std::clamp(confidence, guessed, 1 - std::exp(-overrulingLogOdds)));
}

int reachFor(double confidence) {
    return confidence < sure ? 2 : 1;
}

/// Slides that lie alike.
struct Party {
    std::size_t turning = 0; // That, and the shift, take them to the first party.
    Site shift;
    std::vector<std::size_t> members;
    double votes = 0;
    bool isConfirmed = false; // One's own names bear out its orientation.
};

class Gathering {
public:
    Gathering(const std::vector<Sister>& sisters, int blocksAcross)
        : m_sisters(sisters), m_turnings(turningsOf(shapesOf(sisters.front().levels), blocksAcross)),
          m_parties(formParties()), m_pattern(sisters.front().levels) {
        std::ranges::stable_sort(m_parties, std::greater(), [](const Party& party) {
            return std::pair(party.isConfirmed, party.votes);
        });
        for (const std::size_t member : m_parties.front().members)
            m_pattern.add(sisters[member].levels, 1);
    }

    [[nodiscard]] SistersRuling rulingOn(std::size_t index) const {
        const Sister& sister = m_sisters[index];
        const Party& leading = m_parties.front();
        SistersRuling ruling{.confidences = sister.confidences, .names = sister.names};
        const bool leads = std::ranges::binary_search(leading.members, index);
        if (leads && m_parties.size() > 1 && !leadsClearly(m_parties[1]))
            return inDispute(sister, m_parties[1]);
        if (leads && leading.members.size() == 1)
            return ruling;
        Pattern others = m_pattern;
        if (leads)
            others.add(sister.levels, -1);

        const Contest contest = weigh(sister, Clues::ofSisters(others.sums()));
        const Rival& chosen =
            isMoved(sister, contest) ? contest.best() : *std::ranges::find_if(contest.rivals(), isUnmoved);
        if (!Contest::isSupported(chosen))
            return ruling;
        const auto own = std::ranges::find_if(
            m_parties, [&](const Party& party) { return std::ranges::binary_search(party.members, index); });
        if (!isUnmoved(chosen) && own != m_parties.end() && !leadsClearly(*own))
            return inDispute(sister, *own);
        if (chosen.source != 0 && (!sister.mayTurn || contest.openOrientations().size() > 1)) {
            ruling.names = Names::Contradicted;
            ruling.findings.emplace_back("the other slides show that it does not lie as they do. Check "
                                         "--flip and --rotate, or give --names trust");
            return ruling;
        }

        Move move{m_turnings[chosen.source], std::vector<Site>(sister.levels.size(), chosen.shift)};
        if (contest.openOrientations() == std::vector{chosen.orientation} &&
            (leading.isConfirmed || chosen.source != 0))
            ruling.names = leading.isConfirmed ? Names::Confirmed : Names::Unchecked;
        if (chosen.source != 0)
            ruling.findings.emplace_back("{0} show that it is {1}, so it is read as with {2}",
                                         Contest::witnessFor(chosen), inWords(chosen.orientation),
                                         chosen.orientation.options());
        if (chosen.shift != Site{})
            ruling.findings.push_back(shiftFinding(Contest::witnessFor(chosen), chosen.shift));
        settleBlocks(sister, others, contest.shiftsOf(chosen.source).probabilityOf(chosen.shift), move,
                     ruling);
        if (chosen.source != 0 || std::ranges::count(move.shifts, Site{}) < std::ssize(move.shifts))
            ruling.move = move;
        return ruling;
    }

private:
    static bool isUnmoved(const Rival& rival) { return rival.source == 0 && rival.shift == Site{}; }

    static bool isMoved(const Sister& sister, const Contest& contest) {
        const Rival& best = contest.best();
        if (best.source == 0)
            return contest.shiftsOf(0)[{}] < -rulingOutLogOdds;
        return sister.names != Names::Confirmed && contest.bestOf({})->logOdds < -overrulingLogOdds;
    }

    [[nodiscard]] Contest weigh(const Sister& sister, const Clues& clues) const {
        const double confidence = usualConfidence(sister);
        return weighTurnings(sister.levels, m_turnings, clues, reachFor(confidence),
                             shiftLogPriorOf(confidence));
    }

    /// By how each lies against the most typical. One that resembles it in no way is in none.
    [[nodiscard]] std::vector<Party> formParties() const {
        Pattern all(m_sisters.front().levels);
        for (const Sister& sister : m_sisters)
            all.add(sister.levels, 1);
        const Clues ofAll = Clues::ofSisters(all.sums());
        const auto typicality = [&](const Sister& sister) {
            return ofAll.testimonyFor({&sister.levels, &m_turnings.front()})[Clue::Sisters];
        };
        const Clues ofTypical = Clues::ofSisters(std::ranges::max_element(m_sisters, {}, typicality)->levels);

        std::vector<std::optional<Rival>> places(m_sisters.size());
        parallelFor(m_sisters.size(), [&](std::size_t i) {
            const Contest contest = weigh(m_sisters[i], ofTypical);
            const Rival& chosen = isMoved(m_sisters[i], contest)
                                      ? contest.best()
                                      : *std::ranges::find_if(contest.rivals(), isUnmoved);
            if (Contest::isSupported(chosen))
                places[i] = chosen;
        });
        std::vector<Party> parties(1);
        for (std::size_t i = 0; i < places.size(); ++i) {
            if (!places[i])
                continue;
            auto party = std::ranges::find_if(parties, [&](const Party& own) {
                return own.turning == places[i]->source && own.shift == places[i]->shift;
            });
            if (party == parties.end())
                party = parties.insert(party, {places[i]->source, places[i]->shift});
            party->members.push_back(i);
            party->votes += voteOf(m_sisters[i]);
        }
        for (Party& party : parties)
            for (std::size_t i = 0; i < places.size(); ++i)
                party.isConfirmed = party.isConfirmed || (places[i] && places[i]->source == party.turning &&
                                                          m_sisters[i].names == Names::Confirmed);
        return parties;
    }

    [[nodiscard]] bool leadsClearly(const Party& over) const {
        constexpr double leastRatio = 1.9;
        const Party& leading = m_parties.front();
        return (leading.isConfirmed && !over.isConfirmed) || leading.votes > leastRatio * over.votes;
    }

    [[nodiscard]] SistersRuling inDispute(const Sister& sister, const Party& runnerUp) const {
        SistersRuling ruling{.confidences = sister.confidences, .names = sister.names};
        if (runnerUp.turning != m_parties.front().turning) {
            ruling.names = Names::Contradicted;
            ruling.findings.emplace_back("it is a mirrored or turned image of another slide, and nothing "
                                         "shows which lies as the layout says. Put one right with --flip or "
                                         "--rotate in spotcheck measure or convert, or give --names trust");
            return ruling;
        }
        for (double& confidence : ruling.confidences)
            confidence = std::min(confidence, guessed);
        ruling.findings.emplace_back(
            "its grid is a row or a column off that of another slide, and nothing shows which is right");
        return ruling;
    }

    /// The probability that the leading party is not a row or a column off.
    [[nodiscard]] double trust() const {
        double lead = m_parties.front().votes;
        for (const Party& party : m_parties)
            if (&party != &m_parties.front() && party.turning == m_parties.front().turning)
                lead -= party.votes;
        return 1 / (1 + std::exp(-lead));
    }

    /// Gives each block the confidence that the whole slide has won, and then lets its own spots speak.
    void settleBlocks(const Sister& sister, const Pattern& others, double ofWhole, Move& move,
                      SistersRuling& ruling) const {
        const double ownWhole = std::ranges::max(sister.confidences);
        const bool wasShifted = move.shifts.front() != Site{};
        std::vector<std::string> shifted;
        for (std::size_t block = 0; block < move.shifts.size(); ++block) {
            double& confidence = ruling.confidences[block] = sister.confidences[move.turning.sourceOf(block)];
            if (confidence == ownWhole)
                confidence = std::max(wasShifted ? 0.0 : confidence, std::min(ofWhole, trust()));
            if (move.shifts.size() == 1)
                continue;

            const Clues clues = Clues::ofSisters(others.sums(), block);
            const Site common = move.shifts[block];
            std::vector<Rival> rivals;
            for (const Site shift : std::span(ShiftScores::shifts()).first(confidence < sure ? 13 : 5)) {
                const Testimony testimony = clues.testimonyFor(
                    {&sister.levels, &move.turning, {common.row + shift.row, common.column + shift.column}});
                rivals.push_back({.shift = shift,
                                  .testimony = testimony,
                                  .logPrior = shift == Site{} ? 0.0 : shiftLogPriorOf(confidence)});
            }
            const Contest contest(rivals);
            const ShiftScores scores = contest.shiftsOf(0);
            if (!Contest::isSupported(contest.best()))
                continue;
            // With one other slide, nothing shows which of the two is off.
            const bool isOutvoted = m_parties.front().members.size() > 2 || confidence < sure;
            if (const Site best = scores.best(); scores[{}] < -rulingOutLogOdds && isOutvoted) {
                move.shifts[block] = {common.row + best.row, common.column + best.column};
                confidence = std::min(scores.probabilityOf(best), trust());
                shifted.push_back(std::to_string(block + 1));
            } else if (best != Site{}) {
                confidence = std::min(confidence, scores.probabilityOf({}));
            } else {
                confidence = std::max(confidence, std::min(scores.probabilityOf({}), trust()));
            }
        }
        if (!shifted.empty())
            ruling.findings.emplace_back("the other slides show that these blocks were a row or a column "
                                         "off, which is put right: number {0}",
                                         joined(shifted));
    }

    const std::vector<Sister>& m_sisters;
    std::vector<Turning> m_turnings;
    std::vector<Party> m_parties; // The leading one first.
    Pattern m_pattern;            // Of that.
};

} // namespace

std::vector<SistersRuling> compareSisters(const std::vector<Sister>& sisters, int blocksAcross) {
    const Gathering gathering(sisters, blocksAcross);
    std::vector<SistersRuling> rulings(sisters.size());
    parallelFor(sisters.size(), [&](std::size_t i) { rulings[i] = gathering.rulingOn(i); });
    return rulings;
}

} // namespace spotcheck
