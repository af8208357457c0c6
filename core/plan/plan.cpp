#include "core/plan/plan.h"

#include "core/base/parallel.h"
#include "core/base/random.h"
#include "core/plan/design_variance.h"

#include <cmath>
#include <map>

namespace spotcheck {
namespace {

constexpr double tie = 1e-7;

/// Whether `a` is better by more than rounding.
bool beats(const PlannedDesign& a, const PlannedDesign& b) {
    return a.variance < b.variance * (1 - tie);
}

/// Each condition's samples are used in turn.
template <class ConditionAt>
PlannedDesign layOut(const PlanOptions& options, const ConditionAt& conditionAt) {
    PlannedDesign design;
    std::vector<int> uses(options.conditions + 1);
    for (int array = 0; array < options.arrays; ++array)
        for (int dye = 0; dye < options.dyes; ++dye) {
            const int condition = conditionAt(array, dye);
            design.channels.push_back({condition, condition < options.conditions
                                                      ? uses[condition]++ % std::max(options.biological, 1)
                                                      : 0});
        }
    design.variance = designVariance(design.channels, options);
    return design;
}

class Search {
public:
    Search(const PlanOptions& options, const Progress& progress)
        : m_options(options), m_progress(progress), m_samples(std::max(options.biological, 1)),
          m_aliquots(options.conditions * m_samples) {}

    /// About how many designs can be judged in a second.
    [[nodiscard]] double budget() const {
        constexpr double workPerSecond = 2e9;
        // The work of judging one design, by its parts.
        constexpr double fixedWork = 600;
        constexpr double cubedSizePerWork = 10;
        constexpr double workPerEntry = 20;
        constexpr double workPerEigenEntry = 150;
        constexpr double workPerDyePair = 20.0;
        const double size = m_options.conditions * (m_options.biological + 1.0) + m_options.dyes;
        const double eigenvalues =
            m_options.criterion == Criterion::E ? workPerEigenEntry * std::pow(m_options.conditions, 2) : 0;
        const double factorising = std::pow(size, 3) / cubedSizePerWork;
        const double entries = workPerEntry * size * size;
        const double dyePairs = workPerDyePair * m_options.arrays * m_options.dyes * m_options.dyes;
        return workPerSecond / (fixedWork + factorising + entries + eigenvalues + dyePairs);
    }

    /// The arrays' order is of no account.
    [[nodiscard]] double designCount() const {
        const double kinds = std::pow(m_aliquots, m_options.dyes);
        double count = 1;
        for (int i = 0; i < m_options.arrays; ++i)
            count *= (kinds + i) / (i + 1);
        return count;
    }

    [[nodiscard]] PlannedDesign enumerate(PlannedDesign best) const {
        const auto kinds = static_cast<int>(std::pow(m_aliquots, m_options.dyes));
        PlannedDesign design = best;
        for (std::vector<int> arrays(m_options.arrays); arrays.front() < kinds;) {
            for (std::size_t channel = 0; int kind : arrays)
                for (int dye = 0; dye < m_options.dyes; ++dye, kind /= m_aliquots)
                    design.channels[channel++] = aliquot(kind % m_aliquots);
            design.variance = designVariance(design.channels, m_options);
            if (beats(design, best))
                best = design;
            auto next = arrays.end() - 1;
            while (next != arrays.begin() && *next == kinds - 1)
                --next;
            std::fill(next, arrays.end(), *next + 1);
            m_progress.throwIfCancelled();
        }
        return best;
    }

    /// Exchanges channels' contents, taking a step for the worse ever more rarely.
    [[nodiscard]] PlannedDesign exchange(PlannedDesign best, int start, int steps) const {
        constexpr double warmestOfFirstStart = 1e-3;
        constexpr double coldestShare = 0.002; // The last temperature, over the first.
        constexpr double chanceOfTwoMoves = 0.2;
        Random random(1, start);
        PlannedDesign design = best, trial;
        const int coolness = 1 + start % 3 * 2; // 1, 3 and 5 in turn.
        const double warmest =
            start == 0 ? warmestOfFirstStart : 0.5 / static_cast<double>(design.channels.size()) / coolness;
        for (int step = 0; step < steps; ++step) {
            trial.channels = design.channels;
            for (int moves = random.chance(chanceOfTwoMoves) ? 2 : 1; moves > 0; --moves)
                move(trial.channels, random);
            trial.variance = designVariance(trial.channels, m_options);
            const double temperature = warmest * std::pow(coldestShare, 1.0 * step / steps);
            if (trial.variance <= design.variance * std::pow(1 - random.uniform(), -temperature))
                std::swap(design, trial);
            if (beats(design, best))
                best = design;
            m_progress.throwIfCancelled();
        }
        return best;
    }

private:
    [[nodiscard]] Aliquot aliquot(int index) const { return {index / m_samples, index % m_samples}; }

    void move(std::vector<Aliquot>& channels, Random& random) const {
        const std::size_t at = random.below(channels.size()), dyes = m_options.dyes;
        const std::size_t kind = random.below(4);
        if (kind == 0)
            channels[at] = aliquot(static_cast<int>(random.below(m_aliquots)));
        else if (kind == 1) // Within the array.
            std::swap(channels[at], channels[at - at % dyes + (at + 1 + random.below(dyes - 1)) % dyes]);
        else if (kind == 2) // Within the dye, which keeps it balanced.
            std::swap(channels[at], channels[random.below(m_options.arrays) * dyes + at % dyes]);
        else
            std::swap(channels[at], channels[random.below(channels.size())]);
    }

    const PlanOptions& m_options;
    const Progress& m_progress;
    int m_samples, m_aliquots;
};

/// Puts the arrays in order, and numbers each condition's samples as they come.
void tidy(PlannedDesign& design, const PlanOptions& options) {
    std::vector<std::vector<Aliquot>> arrays;
    for (auto first = design.channels.begin(); first != design.channels.end(); first += options.dyes)
        arrays.emplace_back(first, first + options.dyes);
    std::ranges::sort(arrays);
    design.channels.clear();
    std::vector<std::map<int, int>> numbers(options.conditions + 1);
    for (const std::vector<Aliquot>& array : arrays)
        for (const auto [condition, sample] : array) {
            std::map<int, int>& own = numbers[condition];
            const auto next = static_cast<int>(own.size());
            const bool fresh = options.biological == 0 && condition < options.conditions;
            design.channels.push_back({condition, own.emplace(fresh ? next : sample, next).first->second});
        }
}

} // namespace

Plan planExperiment(const PlanOptions& given, const Progress& progress) {
    constexpr int abundantSamples = 60;
    constexpr double stepsPerChannel = 1500.0; // For each biological replicate.
    constexpr double fewestStarts = 2.0, mostStarts = 12.0;
    constexpr double secondsForAllStarts = 3;
    constexpr double mostSecondsPerStart = 1.5;
    if (given.arrays < given.fewestArrays())
        throw Error(
            Message("with {0} dyes, {1} conditions need at least {2} arrays, or their differences cannot be "
                    "told from those of the dyes",
                    given.dyes, given.conditions, given.fewestArrays()));
    // Where samples abound, each channel gets its own and only the conditions are searched, if that design
    // allows.
    PlanOptions options = given;
    const int k = options.conditions, others = options.dyes - 1;
    if (k * given.biological >= std::max(abundantSamples, given.arrays * given.dyes)) {
        options.biological = 0;
        Plan fresh = planExperiment(options, progress);
        if (std::ranges::all_of(fresh.best.channels,
                                [&](Aliquot aliquot) { return aliquot.sample < given.biological; }))
            return fresh;
        options = given;
    }
    const int stride = options.arrays >= k ? 1 : others;
    Plan plan{.loop = layOut(options, [&](int array, int dye) { return (array * stride + dye) % k; }),
              .reference = layOut(options, [&](int array, int dye) {
                  return dye == 0 ? k : (array * others + (dye - 1 + array * others / k) % others) % k;
              })};
    const Search search(options, progress);
    plan.exhaustive = search.designCount() < search.budget();
    plan.best = plan.loop;
    if (plan.exhaustive) {
        plan.best = search.enumerate(plan.loop);
    } else {
        const double wanted =
            stepsPerChannel * options.arrays * options.dyes * std::max(1, options.biological);
        const double affordable = secondsForAllStarts * search.budget() / wanted;
        const int starts = static_cast<int>(std::clamp(affordable, fewestStarts, mostStarts));
        const int steps = static_cast<int>(std::min(wanted, mostSecondsPerStart * search.budget()));
        std::vector<PlannedDesign> found(starts);
        parallelFor(starts, [&](std::size_t start) {
            found[start] = search.exchange(plan.loop, static_cast<int>(start), steps);
        });
        for (const PlannedDesign& design : found)
            plan.best = beats(design, plan.best) ? design : plan.best;
    }
    if (std::isinf(plan.best.variance))
        throw Error(
            Message("no design was found that estimates every difference; at least {0} arrays are needed",
                    given.arrays + 1));
    for (PlannedDesign* design : {&plan.best, &plan.loop, &plan.reference})
        tidy(*design, options);
    return plan;
}

std::string conditionName(int condition, const PlanOptions& options) {
    return condition == options.conditions ? "reference" : Message("C{0}", condition + 1).text();
}

std::string targetsText(const PlannedDesign& design, const PlanOptions& options, SheetFormat format) {
    TableWriter out(format);
    out.word("Array");
    for (const char* suffix : {"", "Sample"})
        for (int dye = 0; dye < options.dyes; ++dye)
            out.word((dye == 0 ? "Cy3" : dye == 1 ? "Cy5" : Message("Dye{0}", dye + 1).text()) + suffix);
    out.words({"Replicate", "FileName"}).endRow();
    std::map<std::vector<Aliquot>, int> replicates;
    for (int array = 0; array < options.arrays; ++array) {
        const auto first = design.channels.begin() + array * options.dyes;
        std::vector<Aliquot> own(first, first + options.dyes);
        out.integer(array + 1);
        for (const Aliquot aliquot : own)
            out.word(conditionName(aliquot.condition, options));
        for (const auto [condition, sample] : own)
            out.word(Message("{0}_{1}", conditionName(condition, options), sample + 1).text());
        std::ranges::sort(own);
        out.integer(replicates.emplace(own, replicates.size() + 1).first->second).word("").endRow();
    }
    return out.take();
}

} // namespace spotcheck
