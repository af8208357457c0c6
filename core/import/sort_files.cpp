#include "core/import/sort_files.h"

#include "core/base/text.h"
#include "core/formats/annotation/known_genes.h"
#include "core/formats/images/image_file.h"
#include "core/formats/images/scan_reader.h"
#include "core/formats/layouts/gal.h"
#include "core/formats/layouts/spot_types_file.h"
#include "core/formats/tables/gene_names.h"
#include "core/formats/tables/table_header.h"
#include "core/formats/text/input_file.h"
#include "core/formats/text/project_signature.h"
#include "core/import/folders.h"
#include "core/import/scan_sets.h"

#include <regex>

namespace spotcheck {
namespace {

constexpr std::size_t headerBytes = 1U << 18U; // Enough to find any headings in.

/// The path without what names the dye, so that a slide's two scans have the same.
std::string slideKey(const Path& scan) {
    static const std::regex dye(
        "cy(anine)?[ _-]?[35]|green|red|(^|[^0-9])(532|543|555|633|635|647)(?![0-9])");
    const std::string stem = lowerCase(scan.stem().string()); // Without an extension such as .cy3, too.
    // Only the last mention: in "532_635" and "532_532", the first is the slide's number.
    std::string key = stem;
    for (std::sregex_iterator match(stem.begin(), stem.end(), dye), end; match != end; ++match)
        key = std::string(stem).erase(match->position(), match->length());
    return (scan.parent_path() / key).string();
}

void pairByName(const PerDye<std::vector<Path>>& scans, std::vector<Target>& targets) {
    if (scans.cy3.size() == 1 && scans.cy5.size() == 1) {
        targets.push_back({{.dyeFiles = {scans.cy3[0], scans.cy5[0]}}});
        return;
    }
    std::map<std::string, SlideSource> slides;
    for (const Dye dye : dyes)
        for (const Path& scan : scans[dye]) {
            Path& place = slides[slideKey(scan)].dyeFiles[dye];
            if (!place.empty())
                throw Error(scan, Message("is a second {0} file of the slide in {1}", titleOf(dye),
                                          place.filename().string()));
            place = scan;
        }
    for (const auto& [key, source] : slides)
        targets.push_back({source});
}

/// The name without any extensions, so that "a.gpr.gz" gives "a".
std::string bareName(const Path& file) {
    const Path stem = file.extension() == ".gz" ? file.stem().stem() : file.stem();
    return lowerCase(stem.string());
}

/// Whether a scan's name is a table's, perhaps with a dye added.
bool isNamedAfter(const Path& scan, const Path& table) {
    const std::string key = Path(slideKey(scan)).filename().string(), name = bareName(table);
    return bareName(scan) == name || key.substr(0, key.find_last_not_of(" _-.") + 1) == name;
}

/// The scans in a table's folder that are named after it, and say which dyes they hold.
std::vector<Path> scansBeside(const Path& table) {
    std::vector<Path> scans;
    std::error_code ignored;
    for (const auto& entry :
         std::filesystem::directory_iterator(std::filesystem::absolute(table).parent_path(), ignored))
        if (isOneOf(entry.path().extension().string(), {".tif", ".tiff"}) &&
            isNamedAfter(entry.path(), table))
            try {
                if (std::ranges::any_of(dyesOfPages(entry.path()), &std::optional<Dye>::has_value))
                    scans.push_back(entry.path());
            } catch (const Error&) { // Nobody asked for it, so the table opens without it.
            }
    return scans;
}

/// One source for each slide.
std::vector<Target> slidesOf(const std::vector<Path>& scans, const DyeQuestion& askForDye) {
    std::vector<Target> slides;
    PerDye<std::vector<Path>> singles;
    for (const Path& scan : scans) {
        const auto pages = dyesOfPages(scan);
        if (pages.size() == 1)
            singles[pages[0] ? *pages[0] : askForDye(scan)].push_back(scan);
        else
            slides.push_back({{.file = scan}});
    }
    pairByName(singles, slides);
    return slides;
}

/// Shows a table's spots on its scan: one that was opened with it, or else one that lies beside it.
void addTable(const Path& table, bool onlyTable, std::vector<Target>& slides) {
    const auto own = std::ranges::find_if(slides, [&](const Target& slide) {
        return slide.source.spotTable.empty() &&
               ((onlyTable && slides.size() == 1) || isNamedAfter(slide.source.mainFile(), table));
    });
    if (own != slides.end()) {
        own->source.spotTable = table;
        return;
    }
    const std::vector<Path> scans = scansBeside(table);
    const std::vector<Target> beside = scans.size() <= 2 ? slidesOf(scans, {}) : std::vector<Target>();
    slides.push_back(beside.size() == 1 ? beside.front() : Target{{.file = table}});
    if (beside.size() == 1)
        slides.back().source.spotTable = table;
}

void setOnce(Path& place, const Path& file) {
    if (!place.empty())
        throw Error(file, Message("cannot be opened together with {0}", place.filename().string()));
    place = file;
}

} // namespace

FileKind kindOf(const Path& file) {
    if (ImageFile::recognises(file))
        return FileKind::Scan;
    if (isProjectFile(file))
        return FileKind::Project;
    if (trimmed(readFirstBytes(file, 64)).starts_with('{'))
        return FileKind::Model;
    std::optional<FileKind> kind;
    TextTable(file, readText(file, headerBytes)).findHeadings([&](const Headings& headings) {
        using enum FileKind;
        for (const auto& [own, fits] : {std::pair{Table, recogniseTable(headings).has_value()},
                                        {Targets, isTargetsHeading(headings)},
                                        {Layout, isGalHeading(headings) || isNamesHeading(headings)},
                                        {SpotTypes, isSpotTypesHeading(headings)},
                                        {Truths, isKnownGenesHeading(headings)}})
            kind = !kind && fits ? own : kind;
        return kind.has_value();
    });
    if (!kind)
        throw Error(file,
                    Message("is not a scan, a GAL, a table of spots, a targets file, a model or a project"));
    return *kind;
}

SortedFiles sortFiles(std::span<const Path> files, const DyeQuestion& askForDye) {
    SortedFiles sorted;
    std::vector<Path> scans, tables, tablesWithCoordinates;
    PerDye<std::vector<Path>> oneDyeTables;
    const auto addTableFile = [&](const Path& file) {
        TextTable text(file, readText(file, headerBytes));
        const auto [format, dyeUnknown] = readTableHeader(text);
        if (format.dialect == TableFormat::Dialect::OneDye)
            oneDyeTables[dyeUnknown            ? askForDye(file)
                         : format.channels.cy3 ? Dye::Cy3
                                               : Dye::Cy5]
                .push_back(file);
        else
            (format.dialect == TableFormat::Dialect::GenePix && text.headings().has("X")
                 ? tablesWithCoordinates
                 : tables)
                .push_back(file);
    };
    for (const Path& file : expandFolders(files))
        switch (kindOf(file)) {
        case FileKind::Scan:
            scans.push_back(file);
            break;
        case FileKind::Table:
            addTableFile(file);
            break;
        case FileKind::Targets:
            std::ranges::copy(readTargets(file), std::back_inserter(sorted.targets));
            break;
        case FileKind::Layout:
            sorted.gals.push_back(file);
            break;
        case FileKind::SpotTypes:
            setOnce(sorted.spotTypes, file);
            break;
        case FileKind::Truths:
            setOnce(sorted.knownGenes, file);
            break;
        case FileKind::Model:
            setOnce(sorted.model, file);
            break;
        case FileKind::Project:
            setOnce(sorted.project, file);
        }
    for (const Target& target : sorted.targets)
        for (const Path& listed : target.source.dataFiles())
            for (std::vector<Path>* unlisted :
                 {&scans, &tables, &tablesWithCoordinates, &oneDyeTables.cy3, &oneDyeTables.cy5})
                std::erase_if(*unlisted, [&](const Path& file) {
                    std::error_code ignored;
                    return std::filesystem::equivalent(file, listed, ignored);
                });
    std::vector<Target> loose = slidesOf(scans, askForDye);
    for (const Path& table : tablesWithCoordinates)
        addTable(table, tablesWithCoordinates.size() == 1, loose);
    for (const Path& table : tables)
        loose.push_back({{.file = table}});
    pairByName(oneDyeTables, loose);
    suggestScanSets(loose);
    sorted.targets.insert(sorted.targets.end(), loose.begin(), loose.end());

    for (auto& [source, hybridisation, scanSet, row] : sorted.targets) {
        if (!sorted.gals.empty())
            source.setup.gal = likeliestGal(source.mainFile(), sorted.gals);
        sorted.hasScans = sorted.hasScans || ImageFile::recognises(source.mainFile());
        if (!source.file.empty() && ImageFile::recognises(source.file))
            if (const auto pages = dyesOfPages(source.file); pages.size() <= 2 && !pages[0])
                source.setup.firstPage = askForDye(source.file);
    }
    return sorted;
}

} // namespace spotcheck
