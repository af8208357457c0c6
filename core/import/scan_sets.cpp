#include "core/import/scan_sets.h"

#include "core/base/text.h"
#include "core/import/channel_files.h"

#include <re2/re2.h>

#include <map>

namespace spotcheck {

std::vector<Target> mergeScanSets(std::span<const Target> targets) {
    std::vector<Target> merged;
    for (const Target& target : targets) {
        const auto same = std::ranges::find_if(merged, [&](const Target& other) {
            return !target.scanSet.empty() && equalIgnoringCase(other.scanSet, target.scanSet) &&
                   other.hybridisation.blocks == target.hybridisation.blocks &&
                   other.hybridisation.channel == target.hybridisation.channel;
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
        if (!equalIgnoringCase(same->hybridisation.sample, target.hybridisation.sample))
            throw Error(target.source.mainFile(),
                        Message("is in the scan set {0}, but has another sample than {1}", target.scanSet,
                                same->source.mainFile().filename().string()));
        if (const SlideSource& own = target.source; own.spotTable.empty() && same->source.spotTable.empty()) {
            same->source.rescans.push_back({own.file, own.channelFiles});
        } else { // Tables that came with their scans are combined as tables.
            if (SlideSource& first = same->source; !first.spotTable.empty())
                first = {.file = first.spotTable, .setup = first.setup, .rescans = first.rescans};
            same->source.rescans.push_back({own.mainFile()});
        }
    }
    return merged;
}

void suggestScanSets(std::span<Target> targets) {
    static const RE2 gain("(^|[ _.-])((pmt|gain)[ _-]?([0-9]+|low|mid|high)|[0-9]+ "
                          "?pmt|(low|mid|high)[ _-]?(pmt|gain))($|[ _.-])");
    std::map<std::string, std::vector<Target*>> slides;
    for (Target& target : targets) {
        const Path file = target.source.mainFile();
        std::string name = lowerCase(file.filename().string());
        RE2::GlobalReplace(&name, gain, "\\7");
        slides[(file.parent_path() / name).string()].push_back(&target);
    }
    for (int number = 0; const auto& [name, scans] : slides)
        for (Target* scan : scans)
            if (scans.size() > 1)
                scan->scanSet = std::to_string(number += scan == scans.front() ? 1 : 0);
}

SlideSource scanSetOf(std::span<const Path> files, Notes& notes) {
    std::vector<ScanFiles> scans;
    std::map<std::string, std::vector<Path>> singles; // By channel.
    std::vector<Path> unknown;
    for (const Path& file : files)
        if (const auto found = channelsIn(file); found.size() > 1)
            scans.push_back({file});
        else
            (found[0] ? singles[*found[0]] : unknown).push_back(file);
    if (unknown.size() == files.size()) {
        notes.emplace_back("The scans do not say which dye they hold, and are read as Cy3");
        singles[std::string(nameOf(Dye::Cy3))] = unknown;
    } else if (!unknown.empty()) {
        throw Error(unknown.front(), Message("neither its tags nor its name say which dye it holds"));
    }
    if (!scans.empty() && !singles.empty())
        throw Error(scans.front().file, Message("holds both dyes, where other scans hold one"));
    for (const auto& [channel, own] : singles) {
        scans.resize(std::max(scans.size(), own.size()));
        for (std::size_t i = 0; i < own.size(); ++i)
            scans[i].channelFiles[channel] = own[i];
    }
    if (scans.size() < 2)
        throw Error(files.back(), Message("is the other dye of {0}; two or more scans of each dye are needed",
                                          files.front().filename().string()));
    return {.file = scans.front().file,
            .channelFiles = scans.front().channelFiles,
            .rescans = {scans.begin() + 1, scans.end()}};
}

} // namespace spotcheck
