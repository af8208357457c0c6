#include "core/formats/images/scan_reader.h"

#include "core/base/parallel.h"
#include "core/base/text.h"
#include "core/formats/images/image_file.h"
#include "core/formats/text/channel_mentions.h"

namespace spotcheck {
namespace {

using PageChannels = std::vector<std::optional<std::string>>;

std::optional<std::string> otherDyeThan(const std::string& channel) {
    const auto dye = parseName<Dye>(channel);
    return dye ? std::optional(std::string(nameOf(otherDye(*dye)))) : std::nullopt;
}

PageChannels channelsOfPlanes(const ImageFile& image, const Path& file) {
    const std::vector<Plane>& planes = image.planes();
    if (planes.size() == 1) {
        // Another number in the name of a lone file is more likely a sample's than a laser's.
        std::optional<Dye> dye = dyeMentionedIn(planes[0].description);
        if (!dye)
            dye = dyeMentionedIn(bareNameOf(file));
        return {dye ? std::optional(std::string(nameOf(*dye))) : std::nullopt};
    }
    PageChannels found;
    for (const Plane& plane : planes)
        found.push_back(channelMentionedIn(plane.description));
    if (found.size() == 2 && found[0] == found[1])
        return {std::nullopt, std::nullopt};
    if (found.size() == 2 && !(found[0] && found[1]))
        return found[0] ? PageChannels{found[0], otherDyeThan(*found[0])}
                        : PageChannels{otherDyeThan(*found[1]), found[1]};
    return found;
}

/// What one file gives.
struct Reading {
    Path file;
    std::map<std::string, ChannelImage> images; // By the channel's name.
    Plane plane;                                // Any one of those read.
    Notes notes;
};

/// A file that was given as holding `channel`.
Reading readAs(const std::string& channel, const Path& file) {
    const auto image = ImageFile::open(file);
    const PageChannels found = channelsOfPlanes(*image, file);
    Reading reading{file};
    if (found.size() == 1 && found[0] && found[0] != channel)
        reading.notes.emplace_back("{0} was given as {1}, but its tags or name say {2}",
                                   file.filename().string(), channelTitle(channel), channelTitle(*found[0]));
    if (found.size() > 1 && std::ranges::count(found, channel) != 1)
        throw Error(file, Message("has {0} pages, and their tags do not say which is {1}", found.size(),
                                  channelTitle(channel)));
    reading.plane = image->planes()[found.size() > 1 ? std::ranges::find(found, channel) - found.begin() : 0];
    reading.images[channel] = image->read(reading.plane);
    return reading;
}

/// A file that holds all of a slide's channels.
Reading readWhole(const Path& file, std::optional<Dye> firstPage) {
    const auto image = ImageFile::open(file);
    PageChannels found = channelsOfPlanes(*image, file);
    const bool anyNamed = std::ranges::any_of(found, &std::optional<std::string>::has_value);
    if (firstPage && found.size() <= 2 && !anyNamed) {
        found.back() = nameOf(otherDye(*firstPage));
        found.front() = nameOf(*firstPage);
    } else if (found.size() == 2 && !anyNamed) {
        throw Error(file,
                    Message("its tags do not say which page is which dye; give --first-page cy3 or cy5"));
    }
    Reading reading{.file = file, .plane = image->planes().front()};
    for (std::size_t page = 0; page < found.size(); ++page) {
        if (anyNamed && !found[page] && found.size() > 2) {
            reading.notes.emplace_back("{0}: page {1} names no dye or laser, and is not used",
                                       file.filename().string(), page + 1);
            continue;
        }
        if (reading.images.size() == allChannels.size())
            throw Error(file,
                        Message("has {0} channels, and the limit is {1}", found.size(), allChannels.size()));
        const std::string channel = found[page].value_or(unnamedChannel(page + 1));
        if (reading.images.contains(channel))
            throw Error(file, Message("has more than one page of {0}", channelTitle(channel)));
        reading.images[channel] = image->read(image->planes()[page]);
    }
    return reading;
}

/// A colour picture of a counterstain is green.
ChannelImage readCounterstain(const Path& file) {
    const auto image = ImageFile::open(file);
    if (image->planes().back().page != image->planes().front().page)
        throw Error(file, Message("has several pages, where a counterstain has one"));
    return image->read(image->planes().back());
}

void requireSameSize(const Image& image, const Path& file, const Scan& scan) {
    const PixelRect bounds = scan.bounds();
    if (!image.empty() && (image.width() != bounds.width || image.height() != bounds.height))
        throw Error(file, Message("has {0} x {1} pixels, but the slide's other scan has {2} x {3}",
                                  image.width(), image.height(), bounds.width, bounds.height));
}

void requireDifferentImages(const Scan& scan, Channel channel, const Path& file) {
    for (const Channel other : scan.channels)
        if (other < channel && scan.images[other].image.pixels() == scan.images[channel].image.pixels())
            throw Error(
                file,
                Message("its {0} and {1} are the same image; give a one-colour scan as --cy3 or --cy5 alone",
                        scan.channels.title(other), scan.channels.title(channel)));
}

} // namespace

std::vector<std::optional<std::string>> channelsOfPages(const Path& file) {
    return channelsOfPlanes(*ImageFile::open(file), file);
}

Scan readScan(const SlideSource& source, Notes& notes) {
    const std::vector<std::pair<std::string, Path>> parts(source.channelFiles.begin(),
                                                          source.channelFiles.end());
    std::vector<Reading> readings(parts.size());
    parallelFor(parts.size(), [&](std::size_t i) { readings[i] = readAs(parts[i].first, parts[i].second); });
    if (parts.empty())
        readings.push_back(readWhole(source.file, source.setup.firstPage));
    std::vector<std::string> names;
    for (const Reading& reading : readings)
        for (const auto& [name, image] : reading.images)
            names.push_back(name);

    Scan scan{blaming(source.mainFile(), [&] { return Channels(names); })};
    PerChannel<Path> files;
    for (Reading& reading : readings) {
        for (auto& [name, image] : reading.images) {
            const Channel channel = *scan.channels.find(name);
            scan.images[channel] = std::move(image);
            files[channel] = reading.file;
        }
        if (reading.plane.software == simulatorName)
            scan.provenance = Provenance::Simulator;
        if (!scan.pixelSizeUm)
            scan.pixelSizeUm = reading.plane.pixelSizeUm;
        notes.insert(notes.end(), reading.notes.begin(), reading.notes.end());
    }
    for (const Channel channel : scan.channels) {
        requireSameSize(scan.images[channel].image, files[channel], scan);
        requireDifferentImages(scan, channel, files[channel]);
    }
    if (!source.counterstain.empty())
        scan.counterstain = readCounterstain(source.counterstain);
    requireSameSize(scan.counterstain.image, source.counterstain, scan);
    return scan;
}

} // namespace spotcheck
