#include "core/quality/judge.h"

#include "core/base/parallel.h"

namespace spotcheck {
namespace {

Status statusIfSound(const Spot& spot) {
    return spot.features.known() && !spot.features.hasSignal() ? Status::Faint : Status::Good;
}

Reason mainReason(const Observation& observation, const Classifier& classifier) {
    const ReasonWeight worst = weighReasons(observation, classifier).front();
    return worst.logOdds < 0 ? worst.reason : Reason::None;
}

bool lacksValues(const Spot& spot, const Verdict& verdict) {
    return verdict.reason == Reason::NoValue || std::ranges::all_of(allChannels, [&](Channel channel) {
               return std::isnan(spot.signal[channel].foreground);
           });
}

} // namespace

SpotTable judged(SpotTable table, std::span<const Observation> observations, const Classifier& classifier) {
    constexpr std::size_t spotsPerRun = 2048;
    parallelRuns(table.size(), spotsPerRun, [&](std::size_t begin, std::size_t end) {
        for (std::size_t i = begin; i < end; ++i) {
            Verdict& verdict = table.verdicts[i];
            if (!isUsable(verdict.status))
                continue;
            const auto pGood = static_cast<float>(classifier.pGood(observations[i]));
            verdict = pGood >= classifier.cut()
                          ? Verdict{statusIfSound(table[i]), Reason::None, pGood}
                          : Verdict{Status::Bad, mainReason(observations[i], classifier), pGood};
        }
    });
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

bool isExcluded(const Spot& spot, std::span<const ExcludedRegion> regions) {
    return std::ranges::any_of(
        regions, [&](const ExcludedRegion& region) { return encloses(region.outline, spot.centre()); });
}

SpotTable withRegionsExcluded(SpotTable table, std::span<const ExcludedRegion> regions) {
    for (std::size_t i = 0; i < table.size() && !regions.empty(); ++i)
        if (Verdict& verdict = table.verdicts[i];
            verdict.status != Status::Absent && isExcluded(table[i], regions))
            verdict = {Status::Bad, Reason::Excluded, verdict.pGood};
    return table;
}

std::vector<Example> examplesIn(const SpotTable& table, std::span<const Observation> observations) {
    std::vector<Example> examples;
    for (const auto& [index, label] : table.labels)
        if (table[index].features.known() && observations[index].canTeach() &&
            table.verdicts[index].reason != Reason::Excluded)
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
    if (observation.region)
        weights.push_back({Reason::Region, static_cast<float>(Classifier::evidenceOfRegion(observation))});
    std::ranges::stable_sort(weights, {}, &ReasonWeight::logOdds);
    return weights;
}

std::vector<std::size_t> orderByDoubt(const SpotTable& table, std::span<const Observation> observations,
                                      const Classifier& classifier) {
    constexpr std::size_t variedCount = 400;
    const double cut = logit(classifier.cut());
    std::vector<std::pair<double, std::size_t>> order;
    for (std::size_t i = 0; i < table.size(); ++i)
        if (const Verdict& verdict = table.verdicts[i]; !std::isnan(verdict.pGood) &&
                                                        verdict.reason != Reason::Excluded &&
                                                        verdict.reason != Reason::Rule)
            order.emplace_back(std::abs(classifier.logOddsUndamaged(observations[i]) - cut), i);
    std::ranges::sort(order);

    std::map<std::pair<Reason, Reason>, int> seen;
    const auto varied = std::span(order).first(std::min(order.size(), variedCount));
    for (auto& [sureness, spot] : varied) {
        const std::vector<ReasonWeight> reasons = weighReasons(observations[spot], classifier);
        sureness += std::log1p(seen[{reasons[0].reason, reasons[1].reason}]++);
    }
    std::ranges::sort(varied);
    std::vector<std::size_t> spots(order.size());
    std::ranges::transform(order, spots.begin(), [](const auto& entry) { return entry.second; });
    return spots;
}

} // namespace spotcheck
