#include "core/import/public_experiment.h"

#include "core/base/text.h"
#include "core/formats/images/image_file.h"
#include "core/formats/sheets/public_sheets.h"
#include "core/import/channel_files.h"

#include <utility>

namespace spotcheck {
namespace {

bool isOfSample(const Path& file, const PublicSample& sample) {
    const std::string name = file.filename().string();
    const auto isNamed = [&](const std::string& listed) {
        return equalIgnoringCase(listed, name) || equalIgnoringCase(listed, file.stem().string()) ||
               equalIgnoringCase(Path(listed).stem().string(), name);
    };
    // GSM12 is not GSM123.
    const bool hasAccession = sample.name.starts_with("GSM") && name.starts_with(sample.name) &&
                              name.find_first_of("0123456789", sample.name.size()) != sample.name.size();
    return hasAccession || std::ranges::any_of(sample.files, isNamed);
}

/// A table is preferred to a scan of the same slide, for which the layout is seldom at hand.
std::optional<Target> takeSlideOf(const PublicSample& sample, std::vector<Target>& loose) {
    const auto merit = [&](const Target& target) {
        const Path file = target.source.mainFile();
        const bool isOwn = isOfSample(file, sample);
        return std::pair(isOwn, isOwn && !ImageFile::recognises(file));
    };
    const auto best = std::ranges::max_element(loose, {}, merit);
    if (best == loose.end() || !merit(*best).first)
        return std::nullopt;
    Target taken = *best;
    loose.erase(best);
    return taken;
}

} // namespace

std::vector<Path> filesNamedBy(const Path& description) {
    const std::vector<PublicSample> samples = readPublicSamples(description);
    std::vector<Path> files;
    std::error_code ignored;
    for (const auto& entry :
         std::filesystem::directory_iterator(absolute(description).parent_path(), ignored))
        if (std::ranges::any_of(samples,
                                [&](const PublicSample& sample) { return isOfSample(entry.path(), sample); }))
            files.push_back(entry.path());
    std::ranges::sort(files);
    return files;
}

void addPublicExperiment(const Path& description, std::vector<Target>& loose, SortedFiles& sorted) {
    const std::vector<PublicSample> samples = readPublicSamples(description);
    std::vector<std::optional<Target>> slides;
    slides.reserve(samples.size());
    for (const PublicSample& sample : samples)
        slides.push_back(takeSlideOf(sample, loose));
    const bool hasFiles = std::ranges::any_of(slides, &std::optional<Target>::has_value);
    if (!hasFiles && std::ranges::none_of(samples, &PublicSample::hasOwnTable))
        throw Error(
            description,
            Message("describes {0} samples, but holds no values. Open it together with their data files",
                    samples.size()));
    for (std::size_t i = 0; i < samples.size(); ++i) {
        const PublicSample& sample = samples[i];
        if (hasFiles ? !slides[i] : !sample.hasOwnTable) {
            sorted.unused.push_back(
                {description / sample.name, Message("no data were found for this sample")});
            continue;
        }
        Target target = slides[i].value_or(Target{{.file = description / sample.name}});
        target.source.setup.hasFinalValues = !hasFiles && sample.hasFinalValues;
        target.hybridisation = sample.hybridisation;
        target.scanSet.clear();
        target.origin = {description, 0, static_cast<int>(sorted.targets.size()) + 1};
        if (!hasJustBothDyes(target.source))
            target.hybridisation.samples = {};
        if (!target.hybridisation.isRatio())
            target.hybridisation.sample = sample.name;
        else if (hasFiles && sample.dyesAreGuessed)
            throw Error(description,
                        Message("does not say which channel of {0} is which dye, so a sample sheet is needed",
                                sample.name));
        sorted.targets.push_back(std::move(target));
    }
    for (const Target& target : std::exchange(loose, {}))
        sorted.unused.push_back({target.source.mainFile(), Message("it is not the slide of a sample in {0}",
                                                                   description.filename().string())});
}

} // namespace spotcheck
