#include "core/check/name_table.h"

#include "core/base/error.h"

#include <algorithm>

namespace spotcheck {
namespace {

constexpr double shiftLogPriorOfTable = -8.0; // Its program, or its owner, has looked at the grid.

} // namespace

std::optional<std::size_t> Move::sourceOf(std::size_t spot, const SpotTable& table) const {
    const auto [block, row, column] = table[spot].probe.position;
    const Site site = turning.sourceOf(block - 1, {row - 1, column - 1}), shift = shifts[block - 1];
    return table.find({static_cast<int>(turning.sourceOf(block - 1)) + 1, site.row + shift.row + 1,
                       site.column + shift.column + 1});
}

SpotTable moved(const SpotTable& table, const Move& move) {
    SpotTable result = table;
    result.labels.clear();
    result.doubtfulBlocks.clear();
    std::vector<Spot> spots(table.size());
    for (std::size_t i = 0; i < spots.size(); ++i) {
        const std::optional<std::size_t> source = move.sourceOf(i, table);
        result.verdicts[i] = {Status::Absent};
        if (source) {
            spots[i] = table[*source];
            // A spot that was absent only by its old name is there after all.
            const bool wasTakenForEmpty = table.verdicts[*source].status == Status::Absent &&
                                          isPlaceholder(spots[i].probe.id) &&
                                          !std::isnan(spots[i].signal[table.channels.front()].foreground);
            if (!isUnprinted(table[i].probe))
                result.verdicts[i] = wasTakenForEmpty ? Verdict() : table.verdicts[*source];
            if (const Label* label = table.labelOf(*source))
                result.labels[i] = *label;
        }
        spots[i].probe = table[i].probe;
        if (source && table.doubtfulBlocks.contains(table[*source].probe.position.block))
            result.doubtfulBlocks.insert(spots[i].probe.position.block);
    }
    result.spots = std::make_shared<std::vector<Spot>>(std::move(spots));
    return result;
}

Contest weighTurnings(const SiteLevels& levels, const std::vector<Turning>& turnings, const Clues& clues,
                      int reach, double shiftLogPrior) {
    std::vector<Rival> rivals;
    const auto add = [&](std::size_t turning, Site shift) {
        const Testimony testimony = clues.testimonyFor({&levels, &turnings[turning], shift});
        rivals.push_back({turnings[turning].orientation(), shift, turning, testimony,
                          shift == Site{} ? 0.0 : shiftLogPrior});
    };
    const auto addShifts = [&](std::size_t turning) {
        for (const Site shift : ShiftScores::shifts())
            if (const int lines = std::abs(shift.row) + std::abs(shift.column); lines > 0 && lines <= reach)
                add(turning, shift);
    };
    for (std::size_t turning = 0; turning < turnings.size(); ++turning)
        add(turning, {});
    // Two slips at once are rare, so they are tried only when no one orientation stands out.
    const Contest unshifted(rivals);
    const bool isClear = Contest::isSupported(unshifted.best()) && unshifted.best().source == 0;
    for (std::size_t turning = 0; turning < (isClear ? 1 : turnings.size()); ++turning)
        addShifts(turning);
    return Contest(rivals);
}

SpotTable turned(const SpotTable& table, Orientation orientation) {
    const std::vector<Shape> blocks = shapesOf(levelsOf(table));
    if (blocks.empty())
        throw Error(Message("has no rows and columns to which {0} could apply", orientation.options()));
    const Orientation plain = Orientation::of(orientation.applyTo());
    const bool needsArrangement =
        blocks.size() > 1 && plain != Orientation{Flip::None, Turn::Half} && plain != Orientation();
    if (needsArrangement && table.blocksAcross == 0)
        throw Error(Message("does not say how its blocks lie, which {0} needs. Give --layout",
                            orientation.options()));
    const std::optional<Turning> turning =
        Turning::of(plain, blocks, needsArrangement ? table.blocksAcross : 1);
    if (!turning)
        throw Error(Message("has blocks that would not fit their layout with {0}", orientation.options()));
    return moved(table, {*turning, std::vector<Site>(blocks.size())});
}

NamedTable checkTable(const SpotTable& table, Orientation userChose) {
    const Clues clues(table.probes());
    const SiteLevels levels = clues.empty() ? SiteLevels() : levelsOf(table);
    if (levels.empty())
        return {table};
    const std::vector<Turning> turnings = turningsOf(shapesOf(levels), table.blocksAcross);
    std::vector<Rival> rivals = weighTurnings(levels, turnings, clues, 1, shiftLogPriorOfTable).rivals();
    for (Rival& rival : rivals) // As the options would give it.
        rival.orientation = Orientation::of(userChose.applyTo().after(rival.orientation.applyTo()));
    const Contest contest(rivals);
    Ruling ruling = ruleOn(contest, Orientation::of(userChose.applyTo()), userChose != Orientation());

    const Rival& chosen = ruling.chosen;
    const auto isTwin = [&](const Rival& other) {
        return other.orientation == chosen.orientation && other.source != chosen.source &&
               other.logOdds > -rulingOutLogOdds;
    };
    if (chosen.source != 0 && std::ranges::any_of(contest.rivals(), isTwin))
        return {table, Names::Contradicted,
                Message("{0} show that it is {1}, but not how its blocks lie. Give --layout",
                        Contest::witnessFor(chosen), inWords(chosen.orientation))};
    if (ruling.names == Names::Contradicted || (chosen.source == 0 && chosen.shift == Site{}))
        return {table, ruling.names, ruling.finding};

    const ShiftScores shifts = contest.shiftsOf(chosen.source);
    if (chosen.shift != Site{} && shifts.probabilityOf(chosen.shift) < 1 - std::exp(-rulingOutLogOdds)) {
        if (shifts[{}] > -rulingOutLogOdds && chosen.source == 0)
            return {table};
        return {table, Names::Contradicted,
                Message("{0} show that its grid is a row or a column off, but not which way. Grid its scan "
                        "again, or give --names trust",
                        Contest::witnessFor(chosen))};
    }
    if (chosen.shift != Site{}) {
        const Message shifted = shiftFinding(Contest::witnessFor(chosen), chosen.shift);
        ruling.finding = ruling.finding ? Message("{0}; {1}", *ruling.finding, shifted) : shifted;
    }
    return {moved(table, {turnings[chosen.source], std::vector<Site>(levels.size(), chosen.shift)}),
            ruling.names, ruling.finding};
}

} // namespace spotcheck
