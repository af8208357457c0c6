#include "core/formats/images/scan_reader.h"

#include "core/base/parallel.h"
#include "core/base/text.h"
#include "core/formats/images/image_file.h"

#include <regex>

namespace spotcheck {
namespace {

using PlaneDyes = std::vector<std::optional<Dye>>;

PlaneDyes dyesOfPlanes(const ImageFile& image, const Path& file) {
    PlaneDyes found;
    for (const Plane& plane : image.planes())
        found.push_back(dyeMentionedIn(plane.description));
    if (found.size() == 1 && !found[0])
        found[0] = dyeMentionedIn(file.stem().string());
    if (found.size() == 2 && found[0] == found[1])
        return {std::nullopt, std::nullopt};
    if (found.size() == 2 && !(found[0] && found[1]))
        found =
            found[0] ? PlaneDyes{found[0], otherDye(*found[0])} : PlaneDyes{otherDye(*found[1]), found[1]};
    return found;
}

/// What one file gives.
struct Reading {
    PerDye<Channel> channels;
    Plane plane; // Any one of those read.
    Notes notes;
};

/// A file that was given as holding `dye`.
Reading readAs(Dye dye, const Path& file) {
    const auto image = ImageFile::open(file);
    const PlaneDyes found = dyesOfPlanes(*image, file);
    Reading reading;
    if (found.size() == 1 && found[0] == otherDye(dye))
        reading.notes.emplace_back("{0} was given as {1}, but its tags or name say {2}",
                                   file.filename().string(), titleOf(dye), titleOf(*found[0]));
    if (found.size() > 1 && std::ranges::count(found, dye) != 1)
        throw Error(file, Message("has {0} pages, and their tags do not say which is {1}", found.size(),
                                  titleOf(dye)));
    reading.plane = image->planes()[found.size() > 1 ? std::ranges::find(found, dye) - found.begin() : 0];
    reading.channels[dye] = image->read(reading.plane);
    return reading;
}

/// A file that holds all of a slide's dyes.
Reading readWhole(const Path& file, std::optional<Dye> firstPage) {
    const auto image = ImageFile::open(file);
    PlaneDyes found = dyesOfPlanes(*image, file);
    if (firstPage && found.size() <= 2 && !found[0]) {
        found.back() = otherDye(*firstPage);
        found.front() = firstPage;
    }
    if (std::ranges::none_of(found, &std::optional<Dye>::has_value))
        throw Error(
            file,
            found.size() == 1
                ? Message("neither its tags nor its name say which dye it holds; give it as --cy3 or --cy5")
                : Message("its tags do not say which page is which dye; give --first-page cy3 or cy5"));
    Reading reading{.plane = image->planes().front()};
    for (const Dye dye : dyes) {
        if (std::ranges::count(found, dye) > 1)
            throw Error(file, Message("has more than one page of {0}", titleOf(dye)));
        if (const auto plane = std::ranges::find(found, dye); plane != found.end())
            reading.channels[dye] = image->read(image->planes()[plane - found.begin()]);
    }
    return reading;
}

/// A colour picture of a counterstain is green.
Channel readCounterstain(const Path& file) {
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

} // namespace

std::optional<Dye> dyeMentionedIn(std::string_view text) {
    // Most telling first: in "slide532_cy5", 532 is the slide's number.
    static const std::array<PerDye<std::regex>, 3> clues{{
        {std::regex("cy(anine)?[ _-]?3($|[^0-9])"), std::regex("cy(anine)?[ _-]?5($|[^0-9])")},
        {std::regex("(^|[^a-z])green($|[^a-z])"), std::regex("(^|[^a-z])red($|[^a-z])")},
        {std::regex("(^|[^0-9.])(532|543|555)($|[^0-9])"), std::regex("(^|[^0-9.])(633|635|647)($|[^0-9])")},
    }};
    // Array sizes and pixel ranges in the descriptions that ImageJ, OME and tifffile write are not lasers.
    const bool structured = text.starts_with('{') || text.starts_with('<') || text.starts_with("ImageJ=");
    const std::string lower = lowerCase(text.substr(0, 4096));
    for (const auto& clue : std::span(clues).first(structured ? 1 : clues.size())) {
        const bool cy3 = std::regex_search(lower, clue.cy3), cy5 = std::regex_search(lower, clue.cy5);
        if (cy3 || cy5)
            return cy3 && cy5 ? std::nullopt : std::optional(cy3 ? Dye::Cy3 : Dye::Cy5);
    }
    return std::nullopt;
}

std::vector<std::optional<Dye>> dyesOfPages(const Path& file) {
    return dyesOfPlanes(*ImageFile::open(file), file);
}

Scan readScan(const SlideSource& source, Notes& notes) {
    std::array<Reading, 2> readings;
    parallelFor(readings.size(), [&](std::size_t index) {
        if (const Path& own = source.dyeFiles[dyes[index]]; !own.empty())
            readings[index] = readAs(dyes[index], own);
        else if (index == 0 && !source.file.empty())
            readings[index] = readWhole(source.file, source.setup.firstPage);
    });
    Scan scan;
    for (auto& [channels, plane, ownNotes] : readings) {
        for (const Dye dye : dyes)
            if (!channels[dye].image.empty())
                scan.channels[dye] = std::move(channels[dye]);
        if (plane.software == simulatorName)
            scan.provenance = Provenance::Simulator;
        scan.pixelSizeUm = scan.pixelSizeUm ? scan.pixelSizeUm : plane.pixelSizeUm;
        notes.insert(notes.end(), ownNotes.begin(), ownNotes.end());
    }
    if (!source.counterstain.empty())
        scan.counterstain = readCounterstain(source.counterstain);

    const Path& cy5File = source.file.empty() ? source.dyeFiles.cy5 : source.file;
    requireSameSize(scan.channels.cy5.image, cy5File, scan);
    requireSameSize(scan.counterstain.image, source.counterstain, scan);
    if (scan.channels.cy3.image.pixels() == scan.channels.cy5.image.pixels())
        throw Error(
            cy5File,
            Message("its Cy3 and Cy5 are the same image; give a one-colour scan as --cy3 or --cy5 alone"));
    return scan;
}

} // namespace spotcheck
