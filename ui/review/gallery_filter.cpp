#include "ui/review/gallery_filter.h"

#include "core/quality/judge.h"
#include "ui/document/edits.h"

#include <numbers>

namespace spotcheck {

std::vector<std::size_t> spotsToShow(const Document& document, const GalleryFilter& filter) {
    constexpr std::size_t mostTiles = 3000; // More than anyone labels before sorting again.
    const SlideResults results = document.current();
    if (!results.judged || !results.observations)
        return {};
    const SpotTable& table = *results.judged;
    const Opinions& opinions = results.slide->opinions;
    const std::string expert = expertName().toStdString();
    const Classifier classifier(document.judgement().model);
    const auto isShown = [&](std::size_t spot) {
        const Verdict& verdict = table.verdicts[spot];
        const bool own = opinions.find(spot, expert),
                   labelled = document.blind() ? own : opinions.all().contains(spot);
        switch (filter.show) {
        case Show::Unlabelled:
            return !labelled;
        case Show::CalledBad:
            return verdict.status == Status::Bad;
        case Show::CalledGood:
            return verdict.status == Status::Good;
        case Show::CalledFaint:
            return verdict.status == Status::Faint;
        case Show::Labelled:
            return labelled;
        case Show::AgainstModel:
            return table.labelOf(spot) &&
                   isGood(table.labelOf(spot)->grade) != (verdict.pGood >= classifier.cut());
        case Show::Disputed:
            return opinions.disagreeOn(spot);
        case Show::OnlyByOthers:
            return !own && opinions.all().contains(spot);
        }
        return false;
    };
    std::vector<std::size_t> order = orderByDoubt(table, *results.observations, classifier);
    if (document.blind()) // A spot's place in that order would tell what the model thinks of it.
        std::ranges::sort(order, {}, [](std::size_t spot) {
            return std::fmod(std::numbers::phi * static_cast<double>(spot), 1.0);
        });
    std::vector<std::size_t> spots;
    for (const std::size_t spot : order)
        if (spots.size() < mostTiles &&
            (filter.block == 0 || table[spot].probe.position.block == filter.block) &&
            (filter.reason == Reason::None || table.verdicts[spot].reason == filter.reason) && isShown(spot))
            spots.push_back(spot);
    return spots;
}

} // namespace spotcheck
