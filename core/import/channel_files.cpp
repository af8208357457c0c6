#include "core/import/channel_files.h"

#include "core/formats/images/image_file.h"
#include "core/formats/images/scan_reader.h"
#include "core/formats/tables/table_header.h"
#include "core/formats/text/channel_mentions.h"

namespace spotcheck {
namespace {

void addChannel(ChannelFiles& files, const std::string& channel, const Path& file) {
    if (const auto [entry, isNew] = files.emplace(channel, file); !isNew)
        throw Error(file, Message("is a second {0} file of the slide in {1}", channelTitle(channel),
                                  entry->second.filename().string()));
}

} // namespace

std::vector<std::optional<std::string>> channelsIn(const Path& file, const GivenColumns& columns) {
    if (ImageFile::recognises(file))
        return channelsOfPages(file);
    const TableHeader header = readTableHeader(file, columns);
    std::vector<std::optional<std::string>> found;
    for (const std::string& channel : header.format.channelNames())
        found.push_back(header.dyeUnknown ? std::nullopt : std::optional(channel));
    return found;
}

bool hasJustBothDyes(const SlideSource& source) {
    std::vector<std::optional<std::string>> found;
    if (source.spotTable.empty() && !source.channelFiles.empty())
        for (const auto& [channel, file] : source.channelFiles)
            found.emplace_back(channel);
    else
        found = channelsIn(source.mainFile(), source.setup.columns);
    // Of two pages that name nothing, the user is asked which is which dye.
    const auto isDye = [](const std::optional<std::string>& channel) {
        return !channel || parseName<Dye>(*channel);
    };
    return found.size() == dyes.size() && std::ranges::all_of(found, isDye);
}

void nameByLasers(std::span<ChannelFile> files) {
    const auto laserOf = [](const ChannelFile& own) { return channelMentionedIn(bareNameOf(own.file)); };
    std::map<std::string, int> sisters;
    for (const ChannelFile& own : files)
        ++sisters[withoutChannel(own.file)];
    if (std::ranges::all_of(files, [&](const ChannelFile& own) {
            return own.channel || (laserOf(own) && sisters[withoutChannel(own.file)] > 1);
        }))
        for (ChannelFile& own : files)
            own.channel = own.channel ? own.channel : laserOf(own);
}

std::vector<SlideSource> joinChannels(std::span<const ChannelFile> files) {
    const auto countOf = [&](Dye dye) {
        return std::ranges::count(files, std::optional(std::string(nameOf(dye))), &ChannelFile::channel);
    };
    const bool onePair = files.size() == 2 && countOf(Dye::Cy3) == 1 && countOf(Dye::Cy5) == 1;
    std::vector<SlideSource> slides;
    std::map<std::string, SlideSource> named;
    for (const auto& [file, channel] : files)
        if (channel)
            addChannel(named[onePair ? "" : withoutChannel(file)].channelFiles, *channel, file);
        else
            slides.push_back({.file = file});
    for (const auto& [key, source] : named)
        slides.push_back(source);
    return slides;
}

ChannelFiles channelFilesOf(std::span<const Path> files) {
    ChannelFiles named;
    for (const Path& file : files) {
        const auto found = channelsIn(file);
        const auto channel = found[0] ? found[0] : channelMentionedIn(bareNameOf(file));
        if (found.size() > 1)
            throw Error(file, Message("holds {0} channels, and so is a slide of its own", found.size()));
        if (!channel)
            throw Error(file, Message("neither its tags nor its name say which dye it holds"));
        addChannel(named, *channel, file);
    }
    return named;
}

} // namespace spotcheck
