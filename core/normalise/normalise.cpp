#include "core/normalise/normalise.h"

#include "core/base/parallel.h"
#include "core/normalise/between_slides.h"
#include "core/normalise/net_signal.h"
#include "core/normalise/within_slide.h"

namespace spotcheck {

std::vector<SlideRatios> normalise(const Experiment& experiment, const NormaliseOptions& options,
                                   Notes& notes) {
    std::vector<SlideRatios> ratios(experiment.size());
    std::vector<Notes> slideNotes(experiment.size());
    parallelFor(experiment.size(), [&](std::size_t index) {
        const Slide& slide = experiment[index];
        for (const Dye dye : dyes)
            if (!slide.table.channels.has(dye))
                throw Error(slide.file, Message("has no {0} values, so it gives no ratios", titleOf(dye)));
        if (const int last = slide.table.spots->back().probe.position.block;
            slide.hybridisation.blocks.last() > last)
            throw Error(slide.file, Message("has {0} blocks, so it has no array in blocks {1}", last,
                                            slide.hybridisation.blocks.text()));
        ratios[index] = rawRatios(slide, options.background);
        normaliseWithin(slide, options, ratios[index], slideNotes[index]);
    });
    for (const Notes& own : slideNotes)
        notes.insert(notes.end(), own.begin(), own.end());
    normaliseBetween(experiment, options.between, ratios);
    return ratios;
}

} // namespace spotcheck
