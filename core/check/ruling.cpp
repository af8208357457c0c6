#include "core/check/ruling.h"

#include <algorithm>

namespace spotcheck {

Message optionsFor(const std::vector<Orientation>& orientations) {
    Message options;
    for (const Orientation orientation : orientations) {
        const Message own = orientation == Orientation() ? Message("no flip or turn")
                                                         : Message::argument(orientation.options());
        options = options.pattern.empty() ? own : Message("{0} or {1}", options, own);
    }
    return options;
}

Message inWords(Orientation orientation) {
    if (orientation.exchangesAxes())
        return orientation.flip == Flip::None ? Message("on its side") : Message("mirrored and on its side");
    if (orientation.flip == Flip::None)
        return Message("upside down");
    return orientation.flip == Flip::Horizontal ? Message("mirrored left to right")
                                                : Message("mirrored top to bottom");
}

Message shiftFinding(const Message& witness, Site shift) {
    const Message rows =
        std::abs(shift.row) == 1 ? Message("a row") : Message("{0} rows", std::abs(shift.row));
    const Message columns =
        std::abs(shift.column) == 1 ? Message("a column") : Message("{0} columns", std::abs(shift.column));
    const Message alongOne = shift.row == 0 ? columns : rows;
    const Message distance =
        shift.row != 0 && shift.column != 0 ? Message("{0} and {1}", rows, columns) : alongOne;
    return Message("{0} show that its grid was off by {1}, which is put right", witness, distance);
}

Ruling ruleOn(const Contest& contest, Orientation given, bool userChose) {
    constexpr double brightBlanksSds = -5.0, suspiciousLogOdds = 1.0;
    const Rival& best = contest.best();
    const Rival* asGiven = contest.bestOf(given);
    const std::vector<Orientation> open = contest.openOrientations();
    const bool decides = open.size() == 1;

    if (asGiven && asGiven->logOdds > -rulingOutLogOdds) {
        const bool hasBrightBlanks =
            std::min(asGiven->testimony[Clue::Dark], asGiven->testimony[Clue::DarkLines]) < brightBlanksSds;
        if (decides && open.front() == given && Contest::isSupported(*asGiven) && !hasBrightBlanks)
            return {*asGiven, Names::Confirmed};
        if (hasBrightBlanks && !Contest::isSupported(*asGiven))
            return {*asGiven, Names::Contradicted,
                    Message("its blanks and negative controls are brighter than its other spots, so the "
                            "layout does not seem to be its own. Check the layout, or give --names trust")};
        if (asGiven->logOdds < -suspiciousLogOdds && Contest::isHinted(best))
            return {*asGiven, Names::Unchecked,
                    Message("{0} suggest that it is {1}, but do not prove it. If so, give {2}",
                            Contest::witnessFor(best), inWords(best.orientation),
                            best.orientation.options())};
        return {*asGiven};
    }
    const Message witness = Contest::witnessFor(best);
    if (decides && !userChose && (!asGiven || asGiven->logOdds < -overrulingLogOdds))
        return {best, Contest::isSupported(best) ? Names::Confirmed : Names::Unchecked,
                Message("{0} show that it is {1}, so it is read as with {2}", witness,
                        inWords(best.orientation), best.orientation.options())};
    return {
        asGiven ? *asGiven : best, Names::Contradicted,
        Message(
            "{0} show that it does not lie as its layout says. They cannot tell which is right, so look at a "
            "spot that you know or add its sister slides. Give {1}, or --names trust to keep it as it is",
            witness, optionsFor(open))};
}

} // namespace spotcheck
