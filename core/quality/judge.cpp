#include "core/quality/judge.h"

namespace spotcheck {
namespace {

Status statusIfSound(const Spot& spot) {
    return spot.features.known() && !spot.features.hasSignal() ? Status::Faint : Status::Good;
}

bool lacksValues(const Spot& spot, const Verdict& verdict) {
    return verdict.reason == Reason::NoValue ||
           (std::isnan(spot.signal.cy3.foreground) && std::isnan(spot.signal.cy5.foreground));
}

} // namespace

SpotTable judged(SpotTable table, std::span<const Observation> observations, const Classifier& classifier) {
    for (std::size_t i = 0; i < table.size(); ++i) {
        Verdict& verdict = table.verdicts[i];
        if (!isUsable(verdict.status))
            continue;
        const auto pGood = static_cast<float>(classifier.pGood(observations[i]));
        verdict = pGood >= 0.5F
                      ? Verdict{statusIfSound(table[i]), Reason::None, pGood}
                      : Verdict{Status::Bad, weighReasons(observations[i], classifier).front().reason, pGood};
    }
    return withLabelsApplied(std::move(table));
}

SpotTable withLabelsApplied(SpotTable table) {
    for (const auto& [index, label] : table.labels) {
        Verdict& verdict = table.verdicts[index];
        if (lacksValues(table[index], verdict))
            continue;
        if (!isGood(label.grade))
            verdict = {Status::Bad, Reason::Labelled, verdict.pGood};
        else if (!isUsable(verdict.status))
            verdict = {statusIfSound(table[index]), Reason::None, verdict.pGood};
    }
    return table;
}

std::vector<Example> examplesIn(const SpotTable& table, std::span<const Observation> observations) {
    std::vector<Example> examples;
    for (const auto& [index, label] : table.labels)
        if (table[index].features.known())
            examples.push_back({observations[index], isGood(label.grade)});
    return examples;
}

std::vector<ReasonWeight> weighReasons(const Observation& observation, const Classifier& classifier) {
    const PerFeature<float> evidence = classifier.evidence(observation);
    std::vector<ReasonWeight> weights;
    for (const Feature feature : allFeatures) {
        const auto same = std::ranges::find(weights, reasonOf(feature), &ReasonWeight::reason);
        if (same == weights.end())
            weights.push_back({reasonOf(feature), evidence[feature]});
        else
            same->logOdds += evidence[feature];
    }
    std::ranges::stable_sort(weights, {}, &ReasonWeight::logOdds);
    return weights;
}

std::vector<std::size_t> orderByDoubt(const SpotTable& table) {
    std::vector<std::size_t> order;
    for (std::size_t i = 0; i < table.size(); ++i)
        if (!std::isnan(table.verdicts[i].pGood))
            order.push_back(i);
    std::ranges::stable_sort(order, {},
                             [&](std::size_t i) { return std::abs(table.verdicts[i].pGood - 0.5); });
    return order;
}

} // namespace spotcheck
