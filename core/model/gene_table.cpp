#include "core/model/gene_table.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace spotcheck {
namespace {

Message explainBar(Bar bar) {
    switch (bar) {
    case Bar::SignsDiffer:
        return Message("Not called at any threshold: its replicates do not agree on the direction.");
    case Bar::WithinNoise:
        return Message("Not called at any threshold: a replicate lies no further out than the noise's mean.");
    case Bar::UnderCutoff:
        return Message("Not called at any threshold: a replicate is under the cutoff rank in both dyes.");
    case Bar::LostItsSwap:
        return Message("Not called at any threshold: it has values in only one dye orientation.");
    case Bar::UnderTestFold:
        return Message(
            "Not called at any threshold: its change is not clearly over the fold that is tested against.");
    case Bar::IsControl:
        return Message("Not called at any threshold: it is a control.");
    default:
        return Message("Not called at any threshold: none of its spots has signal.");
    }
}

} // namespace

std::string Gene::key() const {
    const auto [block, row, column] = probe.position;
    return knownById
               ? probe.id
               : Message("{0}{1}b{2}r{3}c{4}", probe.id, probe.id.empty() ? "" : "_", block, row, column)
                     .text();
}

Call GeneTable::call(std::size_t gene, const Thresholds& thresholds) const {
    const GeneResult& result = results[gene];
    if (std::isnan(result.score))
        return Call::Insufficient;
    const Cut cut = cutOf(filter);
    const bool passes = cut == Cut::N      ? result.score > thresholds.n
                        : cut == Cut::Fold ? std::abs(result.score) >= std::log2(thresholds.foldChange)
                        : cut == Cut::Fdr  ? result.fdr < thresholds.fdr
                                           : result.score > thresholds.logOdds;
    if (!passes || result.bar != Bar::None)
        return Call::None;
    return isByArray() || result.log2Ratio > 0 ? Call::Up : Call::Down;
}

std::size_t GeneTable::count(Call wanted, const Thresholds& thresholds) const {
    std::size_t total = 0;
    for (std::size_t gene = 0; gene < genes.size(); ++gene)
        total += call(gene, thresholds) == wanted ? 1 : 0;
    return total;
}

float GeneTable::strength(std::size_t gene) const {
    const float score = results[gene].score;
    if (std::isnan(score))
        return -std::numeric_limits<float>::infinity();
    return cutOf(filter) == Cut::Fold || cutOf(filter) == Cut::Fdr ? std::abs(score) : score;
}

std::vector<std::size_t> GeneTable::all() const {
    std::vector<std::size_t> indices(genes.size());
    std::ranges::iota(indices, 0);
    return indices;
}

std::vector<std::size_t> GeneTable::list(const Thresholds& thresholds, const ListLimits& limits) const {
    constexpr double roundingError = 1e-9;
    const double leastChange = std::log2(limits.leastFoldChange);
    std::vector<std::size_t> listed = all();
    std::erase_if(listed, [&](std::size_t gene) {
        const GeneResult& result = results[gene];
        return (limits.calledOnly && !isChange(call(gene, thresholds))) ||
               (leastChange > 0 && !(std::abs(result.log2Ratio) >= leastChange)) ||
               (limits.mostFdr < 1 && givesFdr(filter) && !(result.fdr <= limits.mostFdr)) ||
               (limits.leastLog2Intensity > 0 && !(result.log2Intensity >= limits.leastLog2Intensity)) ||
               result.replicates < limits.leastUsableShare * std::ssize(genes[gene].spots) - roundingError;
    });
    std::ranges::stable_sort(listed, std::greater(), [&](std::size_t gene) {
        return std::pair(strength(gene), std::fmax(std::abs(results[gene].rankScore), 0.0F));
    });
    return listed;
}

Message GeneTable::explain(std::size_t gene, const Thresholds& thresholds) const {
    const GeneResult& result = results[gene];
    const Call verdict = call(gene, thresholds);
    if (verdict == Call::Insufficient)
        return worksOnRanks(filter) ? Message("Not tested: it needs a usable spot in each dye orientation.")
                                    : Message("Not tested: its {0} usable spots are too few for this design.",
                                              result.replicates);
    if (result.bar != Bar::None)
        return explainBar(result.bar);
    const bool called = isChange(verdict);
    switch (cutOf(filter)) {
    case Cut::N:
        if (filter == Filter::FsMean)
            return Message(
                called ? "Called: its replicates agree, and their mean margin of {0} is above n = {1}."
                       : "Not called: its mean margin of {0} is not above n = {1}.",
                result.score, thresholds.n);
        if (filter == Filter::AboveControls)
            return Message(
                called
                    ? "Called: it lies {0} SDs above the negative controls of its array, more than n = {1}."
                    : "Not called: it lies {0} SDs above the negative controls of its array, not more than n "
                      "= {1}.",
                result.score, thresholds.n);
        if (filter == Filter::Slice)
            return Message(
                called ? "Called: it lies {0} SDs from genes of like intensity, above n = {1}."
                       : "Not called: it lies {0} SDs from genes of like intensity, not above n = {1}.",
                result.score, thresholds.n);
        return Message(called
                           ? "Called: its replicates agree, and their least margin of {0} is above n = {1}."
                           : "Not called: its least margin of {0} is not above n = {1}.",
                       result.score, thresholds.n);
    case Cut::Fold:
        return Message(called ? "Called: its {0}-fold change reaches {1}."
                              : "Not called: its {0}-fold change is under {1}.",
                       std::exp2(std::abs(result.score)), thresholds.foldChange);
    case Cut::Fdr:
        if (filter == Filter::Integrated)
            return Message(called ? "Called: it has changed with a probability of {0}, which gives an FDR of "
                                    "{1}, under {2}."
                                  : "Not called: it has changed with a probability of {0}, which gives an "
                                    "FDR of {1}, not under {2}.",
                           result.score, result.fdr, thresholds.fdr);
        return Message(called ? "Called: its score of {0} gives an FDR of {1}, under {2}."
                              : "Not called: its score of {0} gives an FDR of {1}, not under {2}.",
                       result.score, result.fdr, thresholds.fdr);
    default:
        return Message(called ? "Called: its log odds of change, {0}, are above {1}."
                              : "Not called: its log odds of change, {0}, are not above {1}.",
                       result.score, thresholds.logOdds);
    }
}

} // namespace spotcheck
