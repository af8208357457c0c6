#include "core/io/scan_reader.h"

#include "core/base/parallel.h"
#include "core/base/text.h"
#include "core/io/tiff.h"

#include <regex>

namespace spotcheck {
namespace {

std::vector<std::optional<Dye>> dyesOfPages(const TiffReader& tiff, const Path& file) {
    std::vector<std::optional<Dye>> found;
    for (const TiffPage& page : tiff.pages())
        found.push_back(dyeMentionedIn(page.description));
    if (found.size() == 1 && !found[0])
        found[0] = dyeMentionedIn(file.stem().string());
    if (found.size() == 2 && found[0] == found[1])
        found = {std::nullopt, std::nullopt};
    if (found.size() == 2 && found[0].has_value() != found[1].has_value())
        found = found[0] ? std::vector{found[0], {otherDye(*found[0])}}
                         : std::vector{{otherDye(*found[1])}, found[1]};
    return found;
}

struct PageRef {
    Path file;
    std::size_t page = 0;
};

/// The page of a file that was given as holding `dye`.
PageRef pageGivenAs(Dye dye, const Path& file, Notes& notes) {
    const auto found = dyesOfPages(TiffReader(file), file);
    if (found.size() == 1) {
        if (found[0] == otherDye(dye))
            notes.emplace_back("{0} was given as {1}, but its tags or name say {2}", file.filename().string(),
                               titleOf(dye), titleOf(*found[0]));
        return {file};
    }
    if (std::ranges::count(found, dye) != 1)
        throw Error(file, Message("has {0} pages, and their tags do not say which is {1}", found.size(),
                                  titleOf(dye)));
    return {file, static_cast<std::size_t>(std::ranges::find(found, dye) - found.begin())};
}

/// The pages of a file that holds all of a slide's dyes.
PerDye<PageRef> pagesOf(const SlideSource& source) {
    auto found = dyesOfPages(TiffReader(source.file), source.file);
    if (source.firstPage && found.size() <= 2 && !found[0]) {
        found.back() = otherDye(*source.firstPage);
        found.front() = source.firstPage;
    }
    PerDye<PageRef> pages;
    for (const Dye dye : dyes) {
        if (std::ranges::count(found, dye) > 1)
            throw Error(source.file, Message("has more than one page of {0}", titleOf(dye)));
        if (const auto page = std::ranges::find(found, dye); page != found.end())
            pages[dye] = {source.file, static_cast<std::size_t>(page - found.begin())};
    }
    if (pages.cy3.file.empty() && pages.cy5.file.empty())
        throw Error(
            source.file,
            found.size() == 1
                ? Message("neither its tags nor its name say which dye it holds; give it as --cy3 or --cy5")
                : Message("its tags do not say which page is which dye; give --first-page cy3 or cy5"));
    return pages;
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
    return dyesOfPages(TiffReader(file), file);
}

Scan readScan(const SlideSource& source, Notes& notes) {
    PerDye<PageRef> pages = source.file.empty() ? PerDye<PageRef>() : pagesOf(source);
    for (const Dye dye : dyes)
        if (!source.dyeFiles[dye].empty())
            pages[dye] = pageGivenAs(dye, source.dyeFiles[dye], notes);

    Scan scan;
    PerDye<bool> simulated;
    parallelFor(dyes.size(), [&](std::size_t index) {
        const Dye dye = dyes[index];
        if (pages[dye].file.empty())
            return;
        TiffReader tiff(pages[dye].file);
        const TiffPage& page = tiff.pages().at(pages[dye].page);
        scan.channels[dye] = tiff.read(page);
        simulated[dye] = page.software == simulatorName;
    });
    if (simulated.cy3 || simulated.cy5)
        scan.provenance = Provenance::Simulator;

    if (scan.has(Dye::Cy3) && scan.has(Dye::Cy5)) {
        const Image &cy3 = scan.channels.cy3.image, &cy5 = scan.channels.cy5.image;
        if (cy3.width() != cy5.width() || cy3.height() != cy5.height())
            throw Error(pages.cy5.file, Message("has {0} x {1} pixels, but the Cy3 scan has {2} x {3}",
                                                cy5.width(), cy5.height(), cy3.width(), cy3.height()));
        if (cy3.pixels() == cy5.pixels())
            throw Error(pages.cy5.file, Message("the Cy3 and Cy5 scans are the same image"));
    }
    return scan;
}

} // namespace spotcheck
