#include "core/import/public_experiment.h"

#include "core/base/paths.h"
#include "core/base/text.h"
#include "core/formats/images/image_file.h"
#include "core/formats/sheets/public_sheets.h"
#include "core/import/channel_files.h"

#include <map>
#include <utility>

namespace spotcheck {
namespace {

bool isListed(const Path& file, const std::vector<std::string>& names) {
    const std::string name = file.filename().string();
    return std::ranges::any_of(names, [&](const std::string& listed) {
        return equalIgnoringCase(listed, name) || equalIgnoringCase(listed, file.stem().string()) ||
               equalIgnoringCase(Path(listed).stem().string(), name);
    });
}

bool isOfSample(const Path& file, const PublicSample& sample) {
    const std::string name = file.filename().string();
    // GSM12 is not GSM123.
    const bool hasAccession = sample.name.starts_with("GSM") && name.starts_with(sample.name) &&
                              name.find_first_of("0123456789", sample.name.size()) != sample.name.size();
    return hasAccession || isListed(file, sample.files) || isListed(file, sample.derivedFiles);
}

/// A table is preferred to a scan of the same slide, for which the layout is seldom at hand; then a raw file
/// that the description names. Throws if that leaves a choice.
std::optional<Target> slideOf(const PublicSample& sample, const std::vector<Target>& loose,
                              const Path& description) {
    std::vector<Target> own;
    std::ranges::copy_if(loose, std::back_inserter(own),
                         [&](const Target& target) { return isOfSample(target.source.mainFile(), sample); });
    const auto merit = [&](const Target& target) {
        const Path file = target.source.mainFile();
        return std::pair(!ImageFile::recognises(file), isListed(file, sample.files));
    };
    std::ranges::stable_sort(own, std::greater(), merit);
    if (own.size() > 1 && merit(own[0]) == merit(own[1]))
        throw Error(
            description,
            Message("{0} could be read from {1} or from {2}. Leave one of them out, or give a sample sheet",
                    sample.name, own[0].source.mainFile().filename().string(),
                    own[1].source.mainFile().filename().string()));
    return own.empty() ? std::nullopt : std::optional(own.front());
}

/// By sample. They are taken out of `loose`.
std::vector<std::optional<Target>> takeSlides(std::span<const PublicSample> samples,
                                              std::vector<Target>& loose, const Path& description) {
    std::vector<std::optional<Target>> slides;
    std::map<Path, std::string> sampleOfFile;
    for (const PublicSample& sample : samples) {
        const std::optional<Target>& slide = slides.emplace_back(slideOf(sample, loose, description));
        if (!slide)
            continue;
        const Path file = slide->source.mainFile();
        if (const auto [first, isNew] = sampleOfFile.emplace(file, sample.name); !isNew)
            throw Error(description, Message("gives {0} as the data of both {1} and {2}",
                                             file.filename().string(), first->second, sample.name));
    }
    std::erase_if(loose,
                  [&](const Target& target) { return sampleOfFile.contains(target.source.mainFile()); });
    return slides;
}

void noteUnused(const Path& description, std::span<const PublicSample> samples,
                const std::vector<Target>& loose, SortedFiles& sorted) {
    for (const Target& target : loose) {
        const Path file = target.source.mainFile();
        const auto owner =
            std::ranges::find_if(samples, [&](const PublicSample& own) { return isOfSample(file, own); });
        sorted.unused.push_back(
            {file, owner != samples.end()
                       ? Message("{0} is read from another file", owner->name)
                       : Message("it is not the slide of a sample in {0}", description.filename().string())});
    }
    std::vector<std::string> columns;
    for (const PublicSample& sample : samples)
        for (const std::string& column : sample.unusedColumns)
            findOrAdd(columns, column);
    for (const std::string& column : columns)
        sorted.unused.push_back(
            {description / column, Message("it differs between the dyes, but another column names their "
                                           "groups. To compare by it, give a sample sheet")});
}

} // namespace

std::vector<Path> filesNamedBy(const Path& description) {
    const std::vector<PublicSample> samples = readPublicSamples(description);
    std::vector<Path> files;
    for (const Path& file : entriesOf(absolutePath(description).parent_path()))
        if (std::ranges::any_of(samples,
                                [&](const PublicSample& sample) { return isOfSample(file, sample); }))
            files.push_back(file);
    return files;
}

void addPublicExperiment(const Path& description, std::vector<Target>& loose, SortedFiles& sorted) {
    const std::vector<PublicSample> samples = readPublicSamples(description);
    const std::vector<std::optional<Target>> slides = takeSlides(samples, loose, description);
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
    noteUnused(description, samples, std::exchange(loose, {}), sorted);
}

} // namespace spotcheck
