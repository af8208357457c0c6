#include "core/check/array_checks.h"

#include "core/base/counts.h"
#include "core/base/parallel.h"

#include <bit>
#include <ranges>

namespace spotcheck {
namespace {

Error errorIn(const Array& array, const Path& slideFile, const Message& cause) {
    if (array.origin.file.empty())
        return {slideFile, cause};
    return {array.origin.file, Message("line {0}: {1}", array.origin.line,
                                       Message("{0}: {1}", slideFile.filename().string(), cause))};
}

bool shareAChannel(const Hybridisation& a, const Hybridisation& b) {
    return a.channel.empty() || b.channel.empty() || a.channel == b.channel;
}

Message clashBetween(const Array& earlier, const Array& later) {
    const BlockSet &first = earlier.hybridisation.blocks, &second = later.hybridisation.blocks;
    const Message other =
        earlier.origin.line > 0 ? Message("line {0}", earlier.origin.line) : Message("another row");
    if (first.wholeSlide() && second.wholeSlide())
        return Message("it is on {0} too. If it has several arrays, give each its own Blocks", other);
    if (first.wholeSlide() || second.wholeSlide())
        return Message("it is on {0} too, and an empty cell under Blocks means the whole slide", other);
    const auto both = std::ranges::find_if(first.blocks(), [&](int block) { return second.holds(block); });
    return Message("block {0} is on {1} too, and two arrays cannot share blocks", *both, other);
}

/// A sum over the spots, so that their order plays no part, nor that of the dyes.
std::uint64_t fingerprintOf(const ArrayData& array) {
    const std::vector channels =
        array.isRatio() ? std::vector{channelOf(Dye::Cy3), channelOf(Dye::Cy5)} : std::vector{array.channel};
    std::uint64_t sum = 0;
    for (std::size_t i = 0; i < array.spots.size(); ++i) {
        const Spot& spot = array.spots[i];
        const std::uint64_t place = std::hash<std::string>()(spot.probe.id);
        for (const Channel channel : channels)
            if (const float counts = spot.signal[channel].foreground; counts > 0)
                sum += square(std::bit_cast<std::uint32_t>(counts) * 0x9E3779B97F4A7C15U + place) >> 8U;
    }
    return sum;
}

} // namespace

void requireSeparateArrays(std::span<const Array> arrays, const std::function<Path(SlideId)>& fileOf) {
    std::map<SlideId, std::vector<const Array*>> bySlide;
    for (const Array& array : arrays) {
        if (!array.included)
            continue;
        const Hybridisation& own = array.hybridisation;
        for (const Array* earlier : bySlide[array.slide]) {
            // A whole two-colour slide that is listed twice is refused by its data, as a copy of it would be.
            const bool wholeTwice =
                own.isRatio() && own.blocks.wholeSlide() && earlier->hybridisation.blocks.wholeSlide();
            if (!wholeTwice && shareAChannel(own, earlier->hybridisation) &&
                own.blocks.overlaps(earlier->hybridisation.blocks))
                throw errorIn(array, fileOf(array.slide), clashBetween(*earlier, array));
        }
        bySlide[array.slide].push_back(&array);
    }
}

void requireArrayOn(const SpotTable& slide, const Path& file, const Array& array) {
    const Hybridisation& own = array.hybridisation;
    for (const Dye dye : dyes) {
        if (own.isRatio() && !slide.channels.has(dye))
            throw errorIn(array, file,
                          Message("has no {0} values, so it gives no ratios. For intensities, leave out the "
                                  "columns Cy3 and Cy5",
                                  titleOf(dye)));
        if (own.isRatio() && own.samples[dye].empty())
            throw errorIn(array, file, Message("no sample under {0}", titleOf(dye)));
    }
    if (!own.channel.empty() && !slide.channels.find(own.channel))
        throw errorIn(
            array, file,
            Message("has no channel {0}, but only {1}", own.channel, joined(slide.channels.names())));
    const auto blockOf = [](const Spot& spot) { return spot.probe.position.block; };
    if (const int last = blockOf(slide.spots->back()); own.blocks.last() > last)
        throw errorIn(
            array, file,
            Message("has {0}, so it has no array in blocks {1}", blocksInWords(last), own.blocks.text()));
    const auto isThere = [&](int block) {
        return std::ranges::binary_search(*slide.spots, block, {}, blockOf);
    };
    if (!own.blocks.wholeSlide() && std::ranges::none_of(own.blocks.blocks(), isThere))
        throw errorIn(array, file, Message("has no spots in blocks {0}", own.blocks.text()));
}

void requireDistinctData(const Experiment& experiment) {
    std::vector<std::uint64_t> fingerprints(experiment.size());
    parallelFor(experiment.size(),
                [&](std::size_t index) { fingerprints[index] = fingerprintOf(experiment[index]); });
    std::map<std::uint64_t, const ArrayData*> seen;
    for (const auto& [array, fingerprint] : std::views::zip(experiment, fingerprints)) {
        // Two wells that are black throughout are no copies of each other.
        if (const auto [earlier, isNew] = seen.emplace(fingerprint, &array); !isNew && fingerprint != 0)
            throw Error(array.file, Message("holds the same data as {0}: one slide cannot count twice",
                                            earlier->second->name()));
    }
}

} // namespace spotcheck
