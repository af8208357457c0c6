#include "core/enrich/enrichment.h"

#include "core/base/text.h"
#include "core/stats/gene_tests.h"

#include <gsl/gsl_cdf.h>

#include <utility>

namespace spotcheck {
namespace {

struct Member {
    const std::string* title = nullptr;
    bool listed = false;
    std::span<const std::uint32_t> sets;
};

/// By their titles in lower case.
tsl::robin_map<std::string, Member> membersOf(std::span<const Candidate> genes,
                                              const Annotation& annotation) {
    tsl::robin_map<std::string, Member> members(2 * genes.size());
    for (const Candidate& gene : genes) {
        const auto find = [&](const std::string& text) {
            return isPlaceholder(text) ? annotation.setsOf.end() : annotation.setsOf.find(lowerCase(text));
        };
        const auto byName = find(gene.name),
                   found = byName != annotation.setsOf.end() ? byName : find(gene.id);
        const bool known = found != annotation.setsOf.end();
        // A name that the annotation does not know may be a description that many genes share.
        const std::string& title = found == byName && !isPlaceholder(gene.name) ? gene.name : gene.id;
        if (isPlaceholder(title) || (gene.control && !known))
            continue;
        Member& member = members.try_emplace(lowerCase(title), Member{&title}).first.value();
        member.listed = member.listed || gene.listed;
        if (known)
            member.sets = found->second;
    }
    return members;
}

} // namespace

Enrichment enrich(std::span<const Candidate> genes, const Annotation& annotation, Notes& notes) {
    Enrichment result{std::vector<EnrichedSet>(annotation.sets.size())};
    std::vector<int> lastMember(annotation.sets.size());
    // Without parents, as in a GMT, looking for them would only miss the cache.
    const bool nested =
        !std::ranges::all_of(annotation.sets, [](const auto& set) { return set.parents.empty(); });
    int annotated = 0;
    std::vector<std::uint32_t> pending;
    for (const auto& [key, member] : membersOf(genes, annotation)) {
        ++result.measured;
        result.listed += member.listed ? 1 : 0;
        annotated += member.sets.empty() ? 0 : 1;
        for (pending.assign(member.sets.begin(), member.sets.end()); !pending.empty();) {
            const std::uint32_t set = pending.back();
            pending.pop_back();
            if (lastMember[set] == result.measured)
                continue;
            lastMember[set] = result.measured;
            ++result.sets[set].measured;
            if (member.listed)
                result.sets[set].listed.push_back(*member.title);
            if (nested)
                std::ranges::copy(annotation.sets[set].parents, std::back_inserter(pending));
        }
    }
    if (annotated == 0)
        throw Error(Message("the annotation knows none of the {0} genes by ID or name", result.measured));
    if (annotated < result.measured / 2)
        notes.emplace_back("The annotation knows only {0} of the {1} genes", annotated, result.measured);

    for (std::size_t i = 0; EnrichedSet& set : result.sets) {
        set.id = annotation.sets[i].id;
        set.name = annotation.sets[i++].name;
        std::ranges::sort(set.listed, {}, [](const std::string& title) { return lowerCase(title); });
        set.expected = 1.0 * set.measured * result.listed / result.measured;
        if (!set.listed.empty())
            set.pValue =
                std::min(1.0, gsl_cdf_hypergeometric_Q(set.listed.size() - 1, set.measured,
                                                       result.measured - set.measured, result.listed));
    }
    std::erase_if(result.sets, [](const EnrichedSet& set) { return set.measured == 0; });
    std::ranges::stable_sort(result.sets, {}, &EnrichedSet::pValue);
    std::vector<double> pValues(result.sets.size());
    std::ranges::transform(result.sets, pValues.begin(), &EnrichedSet::pValue);
    for (std::size_t i = 0; const double rate : falseDiscoveryRates(pValues))
        result.sets[i++].fdr = rate;
    return result;
}

std::vector<Candidate> candidatesOf(const GeneTable& table, std::span<const std::size_t> list,
                                    Changes changes) {
    if (table.isByArray())
        throw Error(Message("above-controls gives a list for each array, and enrichment needs one list"));
    std::vector<bool> listed(table.genes.size());
    for (const std::size_t gene : list)
        listed[gene] = includes(changes, table.results[gene].log2Ratio > 0 ? Call::Up : Call::Down);
    std::vector<Candidate> candidates;
    for (std::size_t gene = 0; gene < table.genes.size(); ++gene)
        if (const Probe& probe = table.genes[gene].probe; !std::isnan(table.results[gene].score))
            candidates.push_back({probe.id, probe.name, listed[gene], probe.type != ProbeType::Gene});
    return candidates;
}

} // namespace spotcheck
