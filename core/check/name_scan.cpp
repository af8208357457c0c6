#include "core/check/name_scan.h"

#include "core/base/error.h"
#include "core/grid/one_block.h"
#include "core/grid/rigid_placement.h"

#include <algorithm>
#include <utility>

namespace spotcheck {
namespace {

constexpr double hopelessLogOdds =
    -25.0; // Of a shift by the spots' places, beyond which names are not asked.

/// By how much the merits of two searches may differ.
double chanceLeadOver(double merit) {
    constexpr double leastLead = 10;
    constexpr double shareOfMerit = 0.2;
    return leastLead + shareOfMerit * std::abs(merit);
}

/// How far the shifts reach that are not hopeless.
int marginFor(const Placement& placement) {
    int margin = 0;
    for (const Site shift : ShiftScores::shifts()) {
        const auto isOpen = [&](const ShiftScores& scores) {
            return scores[shift] - scores[{}] > hopelessLogOdds;
        };
        if (isOpen(placement.together) ||
            std::ranges::any_of(placement.doubts, isOpen, &Placement::Doubt::alone))
            margin = std::max({margin, std::abs(shift.row), std::abs(shift.column)});
    }
    return margin;
}

/// Scores for shifting one block, with what its names add.
ShiftScores withNames(const ShiftScores& byPlaces, const Clues& clues, Naming naming) {
    std::vector<Rival> rivals;
    const double best = byPlaces[byPlaces.best()];
    for (const Site shift : ShiftScores::shifts())
        if (shift == Site{} || byPlaces[shift] - best > hopelessLogOdds)
            rivals.push_back({.shift = shift, .logPrior = byPlaces[shift]});
    if (rivals.size() == 1 || clues.empty())
        return byPlaces;
    const Clues own = clues.ofBlock(*naming.onlyBlock);
    for (Rival& rival : rivals) {
        naming.shift = rival.shift;
        rival.testimony = own.testimonyFor(naming);
    }
    return Contest(rivals).shiftsOf(0);
}

/// The placements of one layout on one scan, as they are tried.
class Trial {
public:
    Trial(const Scan& scan, const GridFinder& finder, const Layout& layout)
        : m_brightness(Brightness::ofChannels(scan)), m_finder(finder), m_layout(layout),
          m_clues(layout.probes), m_unturned(Turning::none(shapesOf(layout.blocks))) {}

    /// Throws if the layout does not fit that way.
    void add(Orientation orientation) {
        std::vector<Placement> placements = m_finder.place(m_layout, orientation);
        const double best = placements.front().merit;
        for (Placement& placement : placements)
            if (placement.merit - best > hopelessLogOdds) {
                SiteLevels levels = read(placement.blocks, std::max(1, marginFor(placement)));
                m_tried.push_back({orientation, std::move(placement), std::move(levels)});
            }
    }

    [[nodiscard]] bool empty() const { return m_tried.empty(); }
    [[nodiscard]] bool hasClues() const { return !m_clues.empty(); }

    /// The first placement against its own spots under turned names. That is far quicker than placing each.
    [[nodiscard]] Contest againstTurnedNames() const {
        const Tried& first = m_tried.front();
        std::vector<Rival> rivals = rivalsByPlaces();
        const Lattice steps = first.orientation.applyTo();
        const std::vector<Turning> turnings =
            turningsOf(shapesOf(m_layout.blocks), countAcross(first.placement.blocks));
        for (std::size_t i = 1; i < turnings.size(); ++i)
            for (const Site shift : std::span(ShiftScores::shifts()).first(9)) {
                const Orientation orientation =
                    Orientation::of(steps.after(turnings[i].orientation().applyTo()));
                rivals.push_back({orientation, shift, m_tried.size() + i,
                                  m_clues.testimonyFor({&first.levels, &turnings[i], shift})});
            }
        return Contest(rivals);
    }

    [[nodiscard]] Contest contest() const { return Contest(rivalsByPlaces()); }

    /// Whether the first placement leaves nothing that another orientation could explain better.
    [[nodiscard]] bool fitsCleanly() const {
        constexpr double mostStrayShare = 0.1;
        const Placement& first = m_tried.front().placement;
        const Grid grid = first.grid();
        return first.strayShare < mostStrayShare && 2 * grid.doubtfulBlocks().size() < grid.blocks().size();
    }

    /// Blocks that are nearly square, and have dark edges, may fit with rows for columns.
    [[nodiscard]] bool fitsOnItsSide() const try {
        const Tried& first = m_tried.front();
        const auto [rows, columns] = m_layout.blocks.front().spots;
        if (first.placement.hasLitEdges || rows == columns || std::abs(rows - columns) > ShiftScores::reach ||
            std::cmp_not_equal(square(countAcross(first.placement.blocks)), m_layout.blocks.size()))
            return false;
        const Orientation onItsSide = Orientation::of(
            first.orientation.applyTo().after(Orientation{Flip::None, Turn::Quarter}.applyTo()));
        return m_finder.place(m_layout, onItsSide).front().merit >
               first.placement.merit - chanceLeadOver(first.placement.merit);
    } catch (const Error&) {
        return false;
    }

    [[nodiscard]] Grid gridOf(const Contest& contest, const Rival& chosen) const {
        Placement placement = m_tried[chosen.source].placement;
        placement.together = contest.shiftsOf(chosen.source);
        // The spots' places have chosen already, habit and all. Names must do better to move it.
        if (placement.together[chosen.shift] - placement.together[{}] > 1 && !m_clues.empty() &&
            m_tried[chosen.source].placement.together.best() != chosen.shift)
            placement.shift(chosen.shift);
        const bool moved = placement.blocks != m_tried[chosen.source].placement.blocks;
        const SiteLevels again = moved ? read(placement.blocks, ShiftScores::reach) : SiteLevels();

        double others = 0; // The odds of the other placements that lie this way round.
        for (const Rival& rival : contest.rivals())
            if (rival.orientation == chosen.orientation && rival.source != chosen.source)
                others += std::exp(rival.logOdds - chosen.logOdds);
        for (std::size_t i = 0; i < placement.blocks.size(); ++i) {
            Placement::Doubt& doubt = placement.doubts[i];
            const ShiftScores byPlaces = doubt.alone();
            const ShiftScores scores = withNames(
                byPlaces, m_clues, {moved ? &again : &m_tried[chosen.source].levels, &m_unturned, {}, i});
            const Site shift = scores[scores.best()] - scores[{}] > 1 && scores.best() != byPlaces.best()
                                   ? scores.best()
                                   : Site{};
            placement.blocks[i] = translated(placement.blocks[i], shift);
            doubt = {scores.from(shift), {}, std::min(doubt.ceiling, 1 / (1 + others))};
        }
        return placement.grid();
    }

private:
    struct Tried {
        Orientation orientation;
        Placement placement;
        SiteLevels levels;
    };

    [[nodiscard]] SiteLevels read(const std::vector<BlockGrid>& blocks, int margin) const {
        return m_clues.empty() ? SiteLevels() : levelsOf(m_brightness, blocks, margin);
    }

    /// Orientations that the layout's blocks cannot tell apart share the best of their merits.
    [[nodiscard]] double meritOf(Orientation orientation) const {
        const Lattice steps = orientation.applyTo();
        const Tried& own = *std::ranges::find(m_tried, orientation, &Tried::orientation);
        double merit = own.placement.merit;
        const std::vector<Shape> shapes = shapesOf(m_layout.blocks);
        const int across = countAcross(own.placement.blocks);
        for (const Tried& other : m_tried)
            if (across == 0 ||
                Turning::of(Orientation::of(steps.inverse().after(other.orientation.applyTo())), shapes,
                            across))
                merit = std::max(merit, other.placement.merit);
        return merit;
    }

    [[nodiscard]] std::vector<Rival> rivalsByPlaces() const {
        std::vector<Rival> rivals;
        const double best = std::ranges::max_element(m_tried, {}, [](const Tried& tried) {
                                return tried.placement.merit;
                            })->placement.merit;

        for (std::size_t source = 0; source < m_tried.size(); ++source) {
            const auto& [orientation, placement, levels] = m_tried[source];
            const double ofFirst =
                std::ranges::find(m_tried, orientation, &Tried::orientation)->placement.merit;
            const double logPrior =
                std::min(0.0, meritOf(orientation) - best + chanceLeadOver(best)) + placement.merit - ofFirst;
            const double bestShift = placement.together[placement.together.best()];
            for (const Site shift : ShiftScores::shifts())
                if (const double own = placement.together[shift] - bestShift;
                    own > hopelessLogOdds || shift == Site{})
                    rivals.push_back({orientation, shift, source,
                                      m_clues.testimonyFor({&levels, &m_unturned, shift}), logPrior + own});
        }
        return rivals;
    }

    Brightness m_brightness;
    const GridFinder& m_finder;
    const Layout& m_layout;
    Clues m_clues;
    Turning m_unturned;
    std::vector<Tried> m_tried;
};

} // namespace

NamedGrid placeAndCheck(const Scan& scan, const GridFinder& finder, const Layout& layout, Orientation given) {
    const bool userChose = given != Orientation();
    given = Orientation::of(given.applyTo());
    Trial trial(scan, finder, layout);
    std::optional<Error> failure;
    try {
        trial.add(given);
    } catch (const Error& error) {
        failure = error;
    }
    if (!failure && (layout.probes.size() > mostRigidPositions || trial.fitsCleanly()) && !trial.hasClues())
        return {trial.gridOf(trial.contest(), trial.contest().best())};
    if (!failure && trial.fitsCleanly() && layout.probes.size() > mostRigidPositions &&
        !trial.fitsOnItsSide()) {
        const Contest quick = trial.againstTurnedNames();
        if (const Ruling ruling = ruleOn(quick, given, userChose); !ruling.finding) {
            const Contest own = trial.contest();
            return {trial.gridOf(own, own.best()), ruling.names};
        }
    }

    for (const Orientation orientation : Orientation::all())
        try {
            if (orientation != given)
                trial.add(orientation);
        } catch (const Error&) { // Then it does not lie that way.
        }
    if (trial.empty())
        throw Error(*failure);
    const Contest contest = trial.contest();
    const Ruling ruling = ruleOn(contest, given, userChose);
    if (failure && ruling.names == Names::Contradicted)
        throw Error(Message("{0}. It fits the layout with {1}", failure->cause(),
                            optionsFor(contest.openOrientations())));
    return {trial.gridOf(contest, ruling.chosen), ruling.names, ruling.finding};
}

ShiftScores weighShifts(const Scan& scan, const Grid& grid, std::span<const Probe> probes,
                        std::size_t block) {
    const auto own = std::ranges::equal_range(probes, static_cast<int>(block) + 1, {},
                                              [](const Probe& probe) { return probe.position.block; });
    const ShiftScores byPlaces = scoreShiftsOf(scan, grid, block, own);
    const Clues clues(probes);
    if (clues.ofBlock(block).empty())
        return byPlaces;
    const SiteLevels levels = levelsOf(Brightness::ofChannels(scan), grid.blocks(), ShiftScores::reach);
    const Turning unturned = Turning::none(shapesOf(grid.blocks()));
    return withNames(byPlaces, clues, {&levels, &unturned, {}, block});
}

} // namespace spotcheck
