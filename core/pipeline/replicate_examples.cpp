#include "core/pipeline/replicate_examples.h"

#include "core/pipeline/experiments.h"
#include "core/quality/find_regions.h"
#include "core/quality/judge.h"
#include "core/quality/replicate_labels.h"

namespace spotcheck {
namespace {

/// A table that `measure` wrote has features too.
std::vector<Observation> observationsOf(const Slide& slide) {
    std::vector<Observation> observations = observe(slide.table);
    findRegions(slide.table, observations);
    return observations;
}

} // namespace

std::vector<Example> examplesFromReplicates(const Project& project) {
    constexpr std::ptrdiff_t leastOfEachKind = 10;
    std::map<SlideId, std::vector<Observation>> observations;
    std::map<std::pair<SlideId, std::size_t>, Example> bySpot;
    for (const Analysis& analysis : gatherExperiments(project, judge(project))) {
        Notes unused;
        const Normalised normalised = normalise(analysis.experiment, project.settings.normalise, unused);
        for (const ReplicateLabel& label : labelByReplicates(analysis.experiment, normalised.values)) {
            const ArrayData& array = analysis.experiment[label.spot.array];
            const Slide& slide = *project.find(array.slide.id);
            const std::size_t spot = array.spots.indexInSlide(label.spot.spot);
            if (!observations.contains(slide.id))
                observations[slide.id] = observationsOf(slide);
            const Observation& seen = observations[slide.id][spot];
            if (slide.opinions.all().contains(spot) || !seen.canTeach() ||
                isExcluded(slide.table[spot], slide.excluded))
                continue;
            // It is bad if it strays in any channel.
            Example& example = bySpot.try_emplace({slide.id, spot}, Example{seen}).first->second;
            example.good = example.good && !label.strays;
        }
    }
    std::vector<Example> examples;
    examples.reserve(bySpot.size());
    for (const auto& [spot, example] : bySpot)
        examples.push_back(example);
    const auto good = std::ranges::count(examples, true, &Example::good);
    const auto strays = std::ssize(examples) - good;
    if (examples.empty())
        throw Error(Message("no spot that was measured from a scan has two or more replicates to be compared "
                            "with. Only those clear of the noise, and not in doubtful blocks, count"));
    if (std::min(good, strays) < leastOfEachKind)
        throw Error(Message(
            "{0} of {1} spots stray from their replicates, and {2} of each kind are needed to learn from",
            strays, examples.size(), leastOfEachKind));
    return examples;
}

} // namespace spotcheck
