#include "core/project/sort_files.h"

#include "core/base/text.h"
#include "core/io/gal.h"
#include "core/io/input_file.h"
#include "core/io/scan_reader.h"
#include "core/io/table_formats.h"
#include "core/io/tiff.h"
#include "core/project/project_file.h"

#include <regex>

namespace spotcheck {
namespace {

/// The path without what names the dye, so that a slide's two scans have the same.
std::string slideKey(const Path& scan) {
    static const std::regex dye(
        "cy(anine)?[ _-]?[35]|green|red|(^|[^0-9])(532|543|555|633|635|647)(?![0-9])");
    const std::string stem = lowerCase(scan.stem().string());
    // Only the last mention: in "532_635" and "532_532", the first is the slide's number.
    std::string key = stem;
    for (std::sregex_iterator match(stem.begin(), stem.end(), dye), end; match != end; ++match)
        key = std::string(stem).erase(match->position(), match->length());
    return (scan.parent_path() / key).string();
}

void pairScans(const PerDye<std::vector<Path>>& scans, std::vector<Target>& targets) {
    if (scans.cy3.size() == 1 && scans.cy5.size() == 1) {
        targets.push_back({{.dyeFiles = {scans.cy3[0], scans.cy5[0]}}});
        return;
    }
    std::map<std::string, SlideSource> slides;
    for (const Dye dye : dyes)
        for (const Path& scan : scans[dye]) {
            Path& place = slides[slideKey(scan)].dyeFiles[dye];
            if (!place.empty())
                throw Error(scan, Message("is a second {0} scan of the slide in {1}", titleOf(dye),
                                          place.filename().string()));
            place = scan;
        }
    for (const auto& [key, source] : slides)
        targets.push_back({source});
}

void setOnce(Path& place, const Path& file) {
    if (!place.empty())
        throw Error(file, Message("cannot be opened together with {0}", place.filename().string()));
    place = file;
}

} // namespace

SortedFiles sortFiles(std::span<const Path> files, const DyeQuestion& askForDye) {
    SortedFiles sorted;
    std::vector<Path> scans, tables;
    for (const Path& file : files) {
        if (isTiff(file)) {
            scans.push_back(file);
        } else if (isProjectFile(file)) {
            setOnce(sorted.project, file);
        } else if (trimmed(readFirstBytes(file, 64)).starts_with('{')) {
            setOnce(sorted.model, file);
        } else {
            TextTable text(file);
            if (!text.findHeadings([](const Headings& h) {
                    return recogniseTable(h) || isTargetsHeading(h) || isGalHeading(h);
                }))
                throw Error(
                    file,
                    Message("is not a scan, a GAL, a table of spots, a targets file, a model or a project"));
            if (recogniseTable(text.headings()))
                tables.push_back(file);
            else if (isTargetsHeading(text.headings()))
                std::ranges::copy(readTargets(file), std::back_inserter(sorted.targets));
            else
                setOnce(sorted.gal, file);
        }
    }

    for (const Target& target : sorted.targets)
        for (const Path& listed : target.source.dataFiles())
            for (std::vector<Path>* loose : {&scans, &tables})
                std::erase_if(*loose, [&](const Path& file) {
                    std::error_code ignored;
                    return std::filesystem::equivalent(file, listed, ignored);
                });
    for (const Path& table : tables)
        sorted.targets.push_back({{.file = table}});
    PerDye<std::vector<Path>> singles;
    for (const Path& scan : scans) {
        const auto pages = dyesOfPages(scan);
        if (pages.size() == 1)
            singles[pages[0] ? *pages[0] : askForDye(scan)].push_back(scan);
        else
            sorted.targets.push_back({{.file = scan}});
    }
    pairScans(singles, sorted.targets);

    for (auto& [source, hybridisation] : sorted.targets) {
        const bool wholeScan = !source.file.empty() && isTiff(source.file);
        sorted.hasScans = sorted.hasScans || wholeScan || source.file.empty();
        if (wholeScan)
            if (const auto pages = dyesOfPages(source.file); pages.size() <= 2 && !pages[0])
                source.firstPage = askForDye(source.file);
    }
    return sorted;
}

} // namespace spotcheck
