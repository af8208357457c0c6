#include "core/compare/sample_check.h"

#include "core/base/parallel.h"
#include "core/compare/class_evidence.h"
#include "core/design/factors.h"

namespace spotcheck {
namespace {

constexpr std::size_t leastArrays = 4;
constexpr double clearEvidence = 8;

struct Move {
    std::size_t array = 0;
    int target = 0;
    double evidence = 0;
};

std::vector<int> classesAfter(const Move& move, std::vector<int> classOf) {
    classOf[move.array] = move.target;
    return classOf;
}

/// Whether the arrays fall into the same sets in both.
bool groupAlike(std::span<const int> first, std::span<const int> second) {
    std::map<int, int> forward, back;
    for (std::size_t i = 0; i < first.size(); ++i)
        if (forward.try_emplace(first[i], second[i]).first->second != second[i] ||
            back.try_emplace(second[i], first[i]).first->second != first[i])
            return false;
    return true;
}

/// The most promising moves. One that only rediscovers another column, such as a batch, is none.
std::vector<Move> movesToTry(const Experiment& experiment, const SampleClasses& classes,
                             const ClassEvidence& evidence) {
    constexpr std::size_t mostMoves = 16;
    const std::vector<double> gains = evidence.gainsOfMoves(classes.ofArray);
    const std::size_t classCount = gains.size() / experiment.size();
    std::vector<Move> moves;
    for (std::size_t array = 0; array < experiment.size(); ++array)
        for (int target = 0; target < classes.count; ++target)
            if (target != classes.ofArray[array] && std::ranges::count(classes.ofArray, target) > 0)
                moves.push_back({array, target, gains[array * classCount + target]});
    std::ranges::stable_sort(moves, std::greater(), &Move::evidence);
    moves.resize(std::min(moves.size(), mostMoves));
    const Factors factors(experiment);
    std::erase_if(moves, [&](const Move& move) {
        const std::vector<int> moved = classesAfter(move, classes.ofArray);
        return std::ranges::any_of(factors.columns,
                                   [&](const Factor& column) { return groupAlike(moved, column.valueOf); });
    });
    return moves;
}

/// Its evidence is 0 if there is none.
Move bestMove(const Experiment& experiment, const SampleClasses& classes, const ClassEvidence& evidence) {
    std::vector<Move> moves = movesToTry(experiment, classes, evidence);
    parallelFor(moves.size(), [&](std::size_t i) {
        moves[i].evidence = evidence.of(classesAfter(moves[i], classes.ofArray));
    });
    return moves.empty() ? Move() : std::ranges::max(moves, {}, &Move::evidence);
}

Suspect suspectOf(const Move& move, double given, const Experiment& experiment,
                  const SampleClasses& classes) {
    const ArrayData& own = experiment[move.array];
    const ArrayData& other =
        experiment[std::ranges::find(classes.ofArray, move.target) - classes.ofArray.begin()];
    return {
        move.array, classes.relabelled(own.hybridisation, other.hybridisation),
        Message(
            "Check the sample sheet: {0} is entered as {1}, but looks like {2}. The groups would then differ "
            "more clearly, with a score of {4} in place of {3}, where 8 is clear. Nothing was relabelled",
            distinctNameOf(move.array, experiment), classes.describe(own), classes.describe(other),
            roundToInt(given), roundToInt(move.evidence))};
}

} // namespace

SampleClasses::SampleClasses(const Experiment& experiment, std::vector<std::string> compared)
    : columns(std::move(compared)) {
    std::vector<std::string> descriptions;
    for (const ArrayData& array : experiment)
        ofArray.push_back(static_cast<int>(findOrAdd(descriptions, describe(array))));
    count = static_cast<int>(descriptions.size());
}

bool SampleClasses::isDescribed(const ArrayData& array) const {
    const auto isEmpty = [&](const std::string& column) { return cellOf(array, column).empty(); };
    return array.isRatio() || std::ranges::none_of(columns, isEmpty);
}

std::string SampleClasses::describe(const ArrayData& array) const {
    std::vector<std::string> cells;
    if (array.isRatio())
        for (const Dye dye : dyes)
            cells.push_back(std::string(titleOf(dye)) + " = " + array.hybridisation.samples[dye]);
    for (const std::string& column : columns)
        cells.push_back(column + " = " + cellOf(array, column));
    return joined(cells);
}

Hybridisation SampleClasses::relabelled(Hybridisation own, const Hybridisation& other) const {
    if (own.samples.cy3 != own.samples.cy5 && equalIgnoringCase(own.samples.cy3, other.samples.cy5) &&
        equalIgnoringCase(own.samples.cy5, other.samples.cy3))
        own.swapDyes();
    own.samples = other.samples;
    for (const std::string& column : columns)
        if (column == sampleHeading)
            own.sample = other.sample;
        else
            own.setTrait(column, other.trait(column));
    return own;
}

SampleFindings checkSamples(const Experiment& experiment, const Matrix& matrix,
                            const SampleClasses& classes) {
    constexpr double leastStep = 1.4, leastRise = 2.5; // Times the evidence before a move, and before all.
    constexpr std::size_t mostSuspects = 4;
    SampleFindings findings{std::vector(experiment.size(), SampleCheck::Unchecked)};
    if (experiment.size() < leastArrays || classes.count < 2 || classes.count == std::ssize(experiment))
        return findings;
    const ClassEvidence evidence(matrix);
    const double given = evidence.of(classes.ofArray);
    SampleClasses mended = classes;
    std::vector<Move> taken;
    double reached = given;
    while (taken.size() < mostSuspects) {
        const Move move = bestMove(experiment, mended, evidence);
        if (move.evidence < std::max(clearEvidence, leastStep * reached))
            break;
        mended.ofArray[move.array] = move.target;
        reached = move.evidence;
        taken.push_back(move);
    }
    if (reached < leastRise * given)
        taken.clear();

    for (std::size_t array = 0; array < experiment.size(); ++array)
        if (reached >= clearEvidence && std::ranges::count(classes.ofArray, classes.ofArray[array]) > 1)
            findings.ofArray[array] = SampleCheck::Ok;
    for (const Move& move : taken)
        if (mended.ofArray[move.array] == move.target && move.target != classes.ofArray[move.array]) {
            findings.ofArray[move.array] = SampleCheck::Suspect;
            findings.suspects.push_back(
                suspectOf({move.array, move.target, reached}, given, experiment, classes));
        }
    return findings;
}

} // namespace spotcheck
