#include "core/stats/design.h"

#include "core/base/text.h"

#include <bit>

namespace spotcheck {
namespace {

bool isNamedLikeControl(std::string_view sample) {
    return isOneOf(sample, {"control", "ctrl", "wild type", "wild-type", "wild_type", "wildtype", "wt",
                            "normal", "untreated", "mock", "reference", "ref"});
}

const std::string* findSample(const std::vector<std::string>& samples, std::string_view name) {
    const auto found =
        std::ranges::find_if(samples, [&](const std::string& s) { return equalIgnoringCase(s, name); });
    return found == samples.end() ? nullptr : &*found;
}

bool isOnEverySlide(std::string_view sample, const Experiment& experiment) {
    return std::ranges::all_of(experiment, [&](const Slide& slide) {
        const PerDye<std::string>& own = slide.hybridisation.samples;
        return equalIgnoringCase(own.cy3, sample) || equalIgnoringCase(own.cy5, sample);
    });
}

Contrast impliedContrast(const Experiment& experiment, std::vector<std::string> samples) {
    if (samples.size() < 2)
        throw Error(Message("the same sample is in every dye, so there is nothing to compare"));
    const std::string all = joined(samples);
    if (samples.size() == 3)
        std::erase_if(samples, [&](const std::string& sample) { return isOnEverySlide(sample, experiment); });
    if (samples.size() != 2)
        throw Error(Message("the samples are {0}: give the contrast to test, as A/B", all));
    if (isNamedLikeControl(samples[1]) && !isNamedLikeControl(samples[0]))
        return {samples[0], samples[1]};
    return {samples[1], samples[0]};
}

} // namespace

std::vector<std::string> samplesOf(const Experiment& experiment) {
    std::vector<std::string> samples;
    for (const Slide& slide : experiment)
        for (const Dye dye : dyes)
            if (!findSample(samples, slide.hybridisation.samples[dye]))
                samples.push_back(slide.hybridisation.samples[dye]);
    return samples;
}

std::vector<Contrast> contrastsOf(const Experiment& experiment) {
    const std::vector<std::string> samples = samplesOf(experiment);
    std::vector<Contrast> contrasts;
    for (const std::string& numerator : samples)
        for (const std::string& denominator : samples)
            if (numerator != denominator)
                contrasts.push_back({numerator, denominator});
    return contrasts;
}

Contrast resolveContrast(const Experiment& experiment, std::string_view text) {
    const std::vector<std::string> samples = samplesOf(experiment);
    if (text.empty())
        return impliedContrast(experiment, samples);
    // A sample's own name may hold a slash, as "+/+" does.
    for (std::size_t slash = 0; (slash = text.find('/', slash)) != std::string_view::npos; ++slash) {
        const std::string* numerator = findSample(samples, trimmed(text.substr(0, slash)));
        const std::string* denominator = findSample(samples, trimmed(text.substr(slash + 1)));
        if (numerator && denominator && numerator != denominator)
            return {*numerator, *denominator};
    }
    throw Error(Message("the contrast {0} is not of the form A/B for two of the samples: {1}", text,
                        joined(samples)));
}

int orientation(const Hybridisation& hybridisation, const Contrast& contrast) {
    const auto holds = [&](Dye numeratorDye) {
        return equalIgnoringCase(hybridisation.samples[numeratorDye], contrast.numerator) &&
               equalIgnoringCase(hybridisation.samples[otherDye(numeratorDye)], contrast.denominator);
    };
    return holds(Dye::Cy5) ? 1 : holds(Dye::Cy3) ? -1 : 0;
}

Direction directionOf(const Hybridisation& hybridisation, const Experiment& experiment,
                      const Contrast& contrast) {
    if (const int sign = orientation(hybridisation, contrast); sign != 0)
        return {contrast, sign};
    const auto& [cy3, cy5] = hybridisation.samples;
    if (isOnEverySlide(cy5, experiment) && !isOnEverySlide(cy3, experiment))
        return {{cy3, cy5}, -1};
    return {{cy5, cy3}, 1};
}

void requireDistinctSlides(const Experiment& experiment) {
    std::map<std::uint64_t, const Slide*> seen;
    for (const Slide& slide : experiment) {
        const BlockSet& blocks = slide.hybridisation.blocks;
        for (const auto& [hash, earlier] : seen)
            if (earlier->file == slide.file && blocks != earlier->hybridisation.blocks &&
                blocks.overlaps(earlier->hybridisation.blocks))
                throw Error(slide.file,
                            Message("its arrays {0} and {1} share blocks", earlier->name(), slide.name()));
        // A sum over the spots, so that their order plays no part; one hash per dye, for the dyes' order
        // neither.
        PerDye<std::uint64_t> hash;
        for (const Spot& spot : *slide.table.spots)
            for (const Dye dye : dyes) {
                const std::uint64_t bits = std::bit_cast<std::uint32_t>(spot.signal[dye].foreground);
                const std::uint64_t place = std::hash<std::string>()(spot.probe.id);
                hash[dye] += std::isnan(spot.signal[dye].foreground) ||
                                     !slide.hybridisation.blocks.holds(spot.probe.position.block)
                                 ? 0
                                 : square(bits * 0x9E3779B97F4A7C15U + place) >> 8U;
            }
        const auto [earlier, isNew] = seen.emplace(hash.cy3 + hash.cy5, &slide);
        if (!isNew)
            throw Error(slide.file, Message("holds the same data as {0}: one slide cannot count twice",
                                            earlier->second->name()));
    }
}

} // namespace spotcheck
