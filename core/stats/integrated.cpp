#include "core/stats/integrated.h"

#include "core/base/parallel.h"
#include "core/stats/chain.h"

#include <atomic>
#include <numbers>

namespace spotcheck {
namespace {

constexpr int chains = 4, batches = 10;

/// One chain's draws of some quantities, summed in consecutive batches.
using Batches = std::array<std::vector<Moments>, batches>;

struct ChainRecord {
    Batches changes, shared;
    std::vector<GenePosterior> sums;
    std::vector<double> chances;
};

PosteriorSummary summarise(std::span<const ChainRecord> records, Batches ChainRecord::* which,
                           std::size_t quantity) {
    Moments all, batchMeans, halfMeans, halfVariances;
    for (const ChainRecord& record : records)
        for (const int first : {0, batches / 2}) {
            Moments half;
            for (const std::vector<Moments>& batch : std::span(record.*which).subspan(first, batches / 2)) {
                half += batch[quantity];
                batchMeans.add(batch[quantity].mean());
            }
            all += half;
            halfMeans.add(half.mean());
            halfVariances.add(square(half.sd()));
        }
    if (!(all.sd() > 0))
        return {all.mean(), 0, 1, all.count};
    return {all.mean(), all.sd(),
            std::sqrt(1 - halfMeans.count / all.count + square(halfMeans.sd()) / halfVariances.mean()),
            std::min(all.count, batchMeans.count * square(all.sd() / batchMeans.sd()))};
}

void keep(Chain& chain, int batch, double leastLog2Change, ChainRecord& record) {
    const std::vector<double> shared = chain.shared();
    record.shared[batch].resize(shared.size());
    for (std::size_t i = 0; i < shared.size(); ++i)
        record.shared[batch][i].add(shared[i]);
    record.changes[batch].resize(chain.genes().size());
    for (std::size_t gene = 0; const Chain::GeneState& state : chain.genes()) {
        GenePosterior& sums = record.sums[gene];
        record.chances[gene] += state.changeChance;
        sums.changeIfAny += state.changeChance * state.changeMean;
        record.changes[batch][gene++].add(
            state.changed ? state.changeMean + chain.random().normal(state.changeSd) : 0);
        if (!state.changed)
            continue;
        // The normal's own tails, which vary less than the draws that fall in them.
        sums.up +=
            std::erfc((leastLog2Change - state.changeMean) / (std::numbers::sqrt2 * state.changeSd)) / 2;
        sums.down +=
            std::erfc((leastLog2Change + state.changeMean) / (std::numbers::sqrt2 * state.changeSd)) / 2;
    }
}

} // namespace

IntegratedFit fitIntegrated(const IntegratedData& data, const SamplerOptions& options,
                            const Progress& progress) {
    constexpr double worstShare = 0.001; // Among thousands of genes, the very worst is chance.
    const int perBatch = std::max(1, options.samples / batches), samples = perBatch * batches,
              warmUp = 2 * samples / 5;
    std::vector<ChainRecord> records(chains, {.sums = std::vector<GenePosterior>(data.genes.size()),
                                              .chances = std::vector<double>(data.genes.size())});
    std::atomic<int> sweeps = 0;
    parallelFor(chains, [&](std::size_t number) {
        Chain chain(data, options.seed, static_cast<int>(number));
        for (int sweep = -warmUp; sweep < samples; ++sweep) {
            progress.throwIfCancelled();
            if (const int done = ++sweeps; done % 20 == 0)
                progress.report(1.0 * done / chains / (warmUp + samples), Message("Sampling"));
            chain.sweep(sweep < 0);
            if (sweep >= 0)
                keep(chain, sweep / perBatch, std::log2(options.leastFoldChange), records[number]);
        }
    });

    IntegratedFit fit;
    std::vector<double> rHats, sizes;
    for (std::size_t gene = 0; gene < data.genes.size(); ++gene) {
        GenePosterior& own =
            fit.genes.emplace_back(GenePosterior{summarise(records, &ChainRecord::changes, gene)});
        double chances = 0;
        for (const ChainRecord& record : records) {
            chances += record.chances[gene];
            own.changeIfAny += record.sums[gene].changeIfAny;
            own.up += record.sums[gene].up / (chains * samples);
            own.down += record.sums[gene].down / (chains * samples);
        }
        own.changeIfAny /= std::max(chances, std::numeric_limits<double>::min());
        rHats.push_back(own.change.rHat);
        sizes.push_back(own.change.effectiveSamples);
    }
    fit.worstRHat = quantile(rHats, 1 - worstShare);
    fit.fewestEffectiveSamples = quantile(sizes, worstShare);
    for (std::size_t i = 0; i < records[0].shared[0].size(); ++i) {
        fit.shared.push_back(summarise(records, &ChainRecord::shared, i));
        fit.worstRHat = std::max(fit.worstRHat, fit.shared.back().rHat);
        fit.fewestEffectiveSamples = std::min(fit.fewestEffectiveSamples, fit.shared.back().effectiveSamples);
    }
    return fit;
}

} // namespace spotcheck
