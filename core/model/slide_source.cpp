#include "core/model/slide_source.h"

#include "core/base/text.h"

namespace spotcheck {

ChannelFiles dyeFiles(const Path& cy3, const Path& cy5) {
    ChannelFiles files{{std::string(nameOf(Dye::Cy3)), cy3}, {std::string(nameOf(Dye::Cy5)), cy5}};
    std::erase_if(files, [](const auto& entry) { return entry.second.empty(); });
    return files;
}

Path SlideSource::mainFile() const {
    if (!spotTable.empty())
        return spotTable;
    return file.empty() && !channelFiles.empty() ? channelFiles.begin()->second : file;
}

std::vector<Path> SlideSource::dataFiles() const {
    std::vector<Path> all{spotTable};
    const auto addScan = [&](const Path& whole, const ChannelFiles& parts) {
        all.push_back(whole);
        for (const auto& [channel, part] : parts)
            all.push_back(part);
    };
    addScan(file, channelFiles);
    all.push_back(counterstain);
    for (const ScanFiles& scan : rescans)
        addScan(scan.file, scan.channelFiles);
    std::erase(all, Path());
    return all;
}

std::vector<Path> SlideSource::files() const {
    std::vector<Path> all = dataFiles();
    if (!setup.gal.empty())
        all.push_back(setup.gal);
    return all;
}

std::map<std::string, Path*> SlideSource::byRole() {
    std::map<std::string, Path*> paths{
        {"counterstain", &counterstain}, {"spots", &spotTable}, {"gal", &setup.gal}};
    const auto addScan = [&](Path& whole, ChannelFiles& parts, const std::string& suffix) {
        paths["file" + suffix] = &whole;
        for (auto& [channel, part] : parts)
            paths[channel + suffix] = &part;
    };
    addScan(file, channelFiles, "");
    for (std::size_t i = 0; i < rescans.size(); ++i)
        addScan(rescans[i].file, rescans[i].channelFiles, " " + std::to_string(i + 2));
    return paths;
}

std::vector<SlideSource> SlideSource::eachScan() const {
    std::vector<SlideSource> scans{{file, channelFiles, counterstain, spotTable, setup}};
    for (const ScanFiles& scan : rescans)
        scans.push_back({.file = scan.file, .channelFiles = scan.channelFiles, .setup = setup});
    return scans;
}

std::vector<Path> SlideSource::mainFiles() const {
    std::vector<Path> all;
    for (const SlideSource& scan : eachScan())
        all.push_back(scan.mainFile());
    return all;
}

std::string SlideSource::title() const {
    std::string name = mainFile().filename().string();
    if (!spotTable.empty() || channelFiles.size() < 2)
        return name;
    const std::string other = channelFiles.rbegin()->second.filename().string();
    std::string shared(name.begin(), std::ranges::mismatch(name, other).in1);
    const auto isContinuationByte = [](char byte) {
        return (static_cast<unsigned char>(byte) & 0xC0U) == 0x80U;
    };
    while (!shared.empty() && isContinuationByte(name[shared.size()]))
        shared.pop_back();
    if (lowerCase(shared).ends_with("cy")) // A dye's name that was cut short.
        shared.resize(shared.size() - 2);
    shared.erase(shared.find_last_not_of(" _-.(") + 1);
    return shared.empty() ? name : shared;
}

} // namespace spotcheck
