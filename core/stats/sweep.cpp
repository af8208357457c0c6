#include "core/stats/sweep.h"

#include "core/base/text.h"

namespace spotcheck {
namespace {

using Truths = std::vector<std::optional<Truth>>;

CallCounts countCalls(const GeneTable& table, const Thresholds& thresholds, const Truths& truths) {
    CallCounts counts{cutOf(table.filter) == Cut::N ? thresholds.n : missing};
    for (std::size_t gene = 0; gene < truths.size(); ++gene)
        if (isChange(table.call(gene, thresholds))) {
            ++counts.called;
            counts.positivesFound += truths[gene] == Truth::Positive ? 1 : 0;
            counts.falseCalls += truths[gene] == Truth::Negative ? 1 : 0;
        }
    return counts;
}

/// A gene that no threshold would call comes after all that one would.
Roc rocOf(const GeneTable& table, const Truths& truths) {
    std::vector<RankedCase> cases;
    for (std::size_t gene = 0; gene < truths.size(); ++gene)
        if (truths[gene])
            cases.push_back({table.results[gene].bar == Bar::None ? table.strength(gene)
                                                                  : -std::numeric_limits<double>::infinity(),
                             truths[gene] == Truth::Positive});
    return rocOf(std::move(cases));
}

} // namespace

std::string FilterSweep::name() const {
    return std::string(nameOf(filter)) + (withCutoff ? "+f1" : "");
}

Sweep sweepFilters(const CallInput& input, Calls calls, const Thresholds& thresholds, const KnownGenes& known,
                   const Progress& progress) {
    const GeneTable& table = calls.table;
    if (table.isByArray())
        throw Error(Message("the filters can be compared only on a contrast, and above-controls has none"));
    Truths truths;
    for (const Gene& gene : table.genes) {
        const auto found = findGene(known, gene);
        truths.push_back(found == known.end() ? std::nullopt : std::optional(found->second));
    }
    const auto countOf = [&](Truth truth) {
        return static_cast<int>(std::ranges::count(truths, std::optional(truth)));
    };
    Sweep sweep{.positives = countOf(Truth::Positive)};
    sweep.negativesAssumed = sweep.positives > 0 && countOf(Truth::Negative) == 0;
    for (std::size_t gene = 0; sweep.negativesAssumed && gene < truths.size(); ++gene)
        if (!truths[gene] && table.genes[gene].probe.type == ProbeType::Gene)
            truths[gene] = Truth::Negative;
    sweep.negatives = countOf(Truth::Negative);

    std::vector<FilterSweep> candidates;
    for (const Filter filter : valuesOf<Filter>()) {
        if (filter != Filter::AboveControls && (filter != Filter::Integrated || filter == table.filter))
            candidates.push_back({filter});
        if (filter == Filter::Fs)
            candidates.push_back({filter, true});
    }
    const GeneTable present = table;
    for (double done = 0; FilterSweep& candidate : candidates) {
        progress.report(done++ / std::ssize(candidates), Message("Trying {0}", candidate.name()));
        try {
            Notes alreadySaid;
            calls.options.filter = candidate.filter;
            calls.options.cutoffForFs = candidate.withCutoff;
            if (candidate.filter == Filter::Integrated)
                calls.table = present;
            else
                scoreGenes(input, calls, alreadySaid);
        } catch (const Error&) {
            continue; // The design does not allow it.
        }
        if (table.filter != candidate.filter) // The contrast has no replication.
            continue;
        candidate.atThresholds = countCalls(table, thresholds, truths);
        for (int quarters = 8; cutOf(candidate.filter) == Cut::N && quarters <= 24; ++quarters)
            candidate.byN.push_back(countCalls(table, {.n = quarters / 4.0}, truths));
        candidate.roc = rocOf(table, truths);
        sweep.filters.push_back(std::move(candidate));
    }
    return sweep;
}

} // namespace spotcheck
