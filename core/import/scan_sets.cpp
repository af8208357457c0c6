#include "core/import/scan_sets.h"

#include "core/base/text.h"
#include "core/formats/images/image_file.h"
#include "core/formats/images/scan_reader.h"
#include "core/formats/tables/table_header.h"

#include <map>
#include <regex>

namespace spotcheck {
namespace {

/// One entry for a file of one dye, which is nothing if the file does not say which; else more.
std::vector<std::optional<Dye>> dyesIn(const Path& file) {
    if (ImageFile::recognises(file))
        return dyesOfPages(file);
    TextTable text(file);
    const TableHeader header = readTableHeader(text);
    std::vector<std::optional<Dye>> found;
    for (const Dye dye : dyes)
        if (header.format.channels[dye])
            found.push_back(header.dyeUnknown ? std::nullopt : std::optional(dye));
    return found;
}

} // namespace

std::vector<Target> mergeScanSets(std::span<const Target> targets) {
    std::vector<Target> merged;
    for (const Target& target : targets) {
        const auto same = std::ranges::find_if(merged, [&](const Target& other) {
            return !target.scanSet.empty() && equalIgnoringCase(other.scanSet, target.scanSet) &&
                   other.hybridisation.blocks == target.hybridisation.blocks;
        });
        if (same == merged.end()) {
            merged.push_back(target);
            continue;
        }
        for (const Dye dye : dyes)
            if (!equalIgnoringCase(same->hybridisation.samples[dye], target.hybridisation.samples[dye]))
                throw Error(target.source.mainFile(),
                            Message("is in the scan set {0}, but has another sample in {1} than {2}",
                                    target.scanSet, titleOf(dye),
                                    same->source.mainFile().filename().string()));
        if (const SlideSource& own = target.source; own.spotTable.empty() && same->source.spotTable.empty()) {
            same->source.rescans.push_back({own.file, own.dyeFiles});
        } else { // Tables that came with their scans are combined as tables.
            if (SlideSource& first = same->source; !first.spotTable.empty())
                first = {.file = first.spotTable, .setup = first.setup, .rescans = first.rescans};
            same->source.rescans.push_back({own.mainFile()});
        }
    }
    return merged;
}

void suggestScanSets(std::span<Target> targets) {
    static const std::regex gain("(^|[ _.-])((pmt|gain)[ _-]?([0-9]+|low|mid|high)|[0-9]+ "
                                 "?pmt|(low|mid|high)[ _-]?(pmt|gain))(?=$|[ _.-])");
    std::map<std::string, std::vector<Target*>> slides;
    for (Target& target : targets) {
        const Path file = target.source.mainFile();
        slides[(file.parent_path() / std::regex_replace(lowerCase(file.filename().string()), gain, ""))
                   .string()]
            .push_back(&target);
    }
    for (int number = 0; const auto& [name, scans] : slides)
        for (Target* scan : scans)
            if (scans.size() > 1)
                scan->scanSet = std::to_string(number += scan == scans.front() ? 1 : 0);
}

SlideSource scanSetOf(std::span<const Path> files, Notes& notes) {
    std::vector<ScanFiles> scans;
    PerDye<std::vector<Path>> singles;
    std::vector<Path> unknown;
    for (const Path& file : files)
        if (const auto found = dyesIn(file); found.size() > 1)
            scans.push_back({file});
        else
            (found[0] ? singles[*found[0]] : unknown).push_back(file);
    if (unknown.size() == files.size()) {
        notes.emplace_back("The scans do not say which dye they hold, and are read as Cy3");
        singles.cy3 = unknown;
    } else if (!unknown.empty()) {
        throw Error(unknown.front(), Message("neither its tags nor its name say which dye it holds"));
    }
    const std::size_t count = std::max(singles.cy3.size(), singles.cy5.size());
    if (!scans.empty() && count > 0)
        throw Error(scans.front().file, Message("holds both dyes, where other scans hold one"));
    for (std::size_t i = 0; i < count; ++i)
        for (ScanFiles& scan = scans.emplace_back(); const Dye dye : dyes)
            scan.dyeFiles[dye] = i < singles[dye].size() ? singles[dye][i] : Path();
    if (scans.size() < 2)
        throw Error(files.back(), Message("is the other dye of {0}; two or more scans of each dye are needed",
                                          files.front().filename().string()));
    return {.file = scans.front().file,
            .dyeFiles = scans.front().dyeFiles,
            .rescans = {scans.begin() + 1, scans.end()}};
}

} // namespace spotcheck
