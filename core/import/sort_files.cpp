#include "core/import/sort_files.h"

#include "core/base/paths.h"
#include "core/base/text.h"
#include "core/formats/annotation/known_genes.h"
#include "core/formats/images/image_file.h"
#include "core/formats/images/scan_reader.h"
#include "core/formats/layouts/gal.h"
#include "core/formats/layouts/spot_types_file.h"
#include "core/formats/sheets/public_sheets.h"
#include "core/formats/tables/gene_names.h"
#include "core/formats/tables/table_header.h"
#include "core/formats/text/channel_mentions.h"
#include "core/formats/text/geo_text.h"
#include "core/formats/text/input_file.h"
#include "core/formats/text/packing.h"
#include "core/formats/text/project_signature.h"
#include "core/formats/text/workbook_reader.h"
#include "core/import/channel_files.h"
#include "core/import/folders.h"
#include "core/import/other_table.h"
#include "core/import/public_experiment.h"
#include "core/import/scan_sets.h"

namespace spotcheck {
namespace {

/// Two files of which one or both name no channel may be the dyes of one slide, which only the user knows.
void askAboutPair(std::span<ChannelFile> files, const DyeQuestion& askForDye) {
    const auto unnamed = std::ranges::find_if(files, [](const ChannelFile& own) { return !own.channel; });
    if (files.size() != 2 || unnamed == files.end() || !askForDye)
        return;
    if (const auto dye = askForDye(unnamed->file, Doubt::Pairing)) {
        unnamed->channel = nameOf(*dye);
        for (ChannelFile& own : files)
            own.channel = own.channel.value_or(std::string(nameOf(otherDye(*dye))));
    }
}

void addJoined(std::vector<ChannelFile> files, const DyeQuestion& askForDye, std::vector<Target>& targets) {
    nameByLasers(files);
    askAboutPair(files, askForDye);
    for (const SlideSource& source : joinChannels(files))
        targets.push_back({source});
}

/// Whether a scan's name is a table's, perhaps with a dye added.
bool isNamedAfter(const Path& scan, const Path& table) {
    const std::string name = lowerCase(bareNameOf(table));
    return lowerCase(bareNameOf(scan)) == name || Path(withoutChannel(scan)).filename() == name;
}

/// The scans in a table's folder that are named after it, and say which dyes they hold.
std::vector<Path> scansBeside(const Path& table) {
    std::vector<Path> scans;
    for (const Path& file : entriesOf(absolutePath(table).parent_path()))
        if (isOneOf(file.extension().string(), {".tif", ".tiff"}) && isNamedAfter(file, table))
            try {
                if (std::ranges::any_of(channelsOfPages(file), &std::optional<std::string>::has_value))
                    scans.push_back(file);
            } catch (const Error&) { // Nobody asked for it, so the table opens without it.
            }
    return scans;
}

/// One source for each slide.
std::vector<Target> slidesOf(const std::vector<Path>& scans, const DyeQuestion& askForDye) {
    std::vector<Target> slides;
    std::vector<ChannelFile> singles;
    for (const Path& scan : scans)
        if (const auto pages = channelsOfPages(scan); pages.size() == 1)
            singles.push_back({scan, pages[0]});
        else
            slides.push_back({{.file = scan}});
    addJoined(singles, askForDye, slides);
    return slides;
}

/// Shows a table's spots on its scan: one that was opened with it, or else one that lies beside it.
void addTable(const Path& table, bool onlyTable, std::vector<Target>& slides) {
    const auto own = std::ranges::find_if(slides, [&](const Target& slide) {
        return slide.source.spotTable.empty() && ImageFile::recognises(slide.source.mainFile()) &&
               ((onlyTable && slides.size() == 1) || isNamedAfter(slide.source.mainFile(), table));
    });
    if (own != slides.end()) {
        own->source.spotTable = table;
        return;
    }
    const std::vector<Path> scans = scansBeside(table);
    const std::vector<Target> beside =
        scans.size() <= allChannels.size() ? slidesOf(scans, {}) : std::vector<Target>();
    slides.push_back(beside.size() == 1 ? beside.front() : Target{{.file = table}});
    if (beside.size() == 1)
        slides.back().source.spotTable = table;
}

/// Takes out of `tables` the one-colour GPRs that are channels of one slide and have no scan to be shown on.
std::vector<ChannelFile> takeSisterTables(std::vector<Path>& tables) {
    std::map<std::string, std::vector<ChannelFile>> bySlide;
    for (const Path& table : tables)
        if (const auto channel = channelMentionedIn(table.stem().string());
            channel && channelsIn(table).size() == 1 && scansBeside(table).empty())
            bySlide[withoutChannel(table)].push_back({table, channel});
    std::vector<ChannelFile> sisters;
    for (const auto& [slide, files] : bySlide)
        if (files.size() > 1)
            sisters.insert(sisters.end(), files.begin(), files.end());
    for (const ChannelFile& sister : sisters)
        std::erase(tables, sister.file);
    return sisters;
}

/// A description that comes alone brings the files that it names.
std::vector<Path> withNamedFiles(std::vector<Path> files) {
    if (files.size() == 1 && kindOf(files.front()) == FileKind::Description)
        for (const Path& named : filesNamedBy(files.front()))
            if (!isSameInput(named, files.front()))
                files.push_back(named);
    return files;
}

bool needsColumns(const Path& file) try {
    const FileKind kind = kindOf(file);
    return kind == FileKind::OtherTable ||
           kind == FileKind::Layout; // Any table with rows and IDs looks like a GAL.
} catch (const Error&) {             // It will fail again when it is read.
    return false;
}

void setOnce(Path& place, const Path& file) {
    if (!place.empty())
        throw Error(file, Message("cannot be opened together with {0}", place.filename().string()));
    place = file;
}

} // namespace

FileKind kindOf(const Path& file) {
    if (const auto members = isWorkbook(file) ? std::nullopt : membersOf(file);
        members && members->size() > 1)
        return FileKind::Archive;
    if (ImageFile::recognises(file))
        return FileKind::Scan;
    if (isProjectFile(file))
        return FileKind::Project;
    if (trimmed(readFirstBytes(file, 64)).starts_with('{'))
        return FileKind::Model;
    std::optional<FileKind> kind;
    TextTable text(file, readText(file, headerBytes));
    if (isGeoText(text.wholeText()))
        return FileKind::Description;
    text.findHeadings([&](const Headings& headings) {
        using enum FileKind;
        for (const auto& [own, fits] :
             {std::pair{Table, recogniseTable(headings) || headings.has("Ignore Filter")},
              {Description, isSdrfHeading(headings)},
              {Targets, isTargetsHeading(headings) && std::ranges::any_of(headings.names, isDyeHeading)},
              {Layout, isGalHeading(headings) || isNamesHeading(headings)},
              {SpotTypes, isSpotTypesHeading(headings)},
              {Truths, isKnownGenesHeading(headings)}})
            kind = !kind && fits ? own : kind;
        return kind.has_value();
    });
    // Last, since a table may name its image under FileName, above its own headings.
    if (!kind && text.findHeadings(isTargetsHeading))
        kind = FileKind::Targets;
    if (!kind && previewOf(file))
        kind = FileKind::OtherTable;
    if (!kind)
        throw Error(file,
                    Message("is not a scan, a GAL, a table of spots, a targets file, a model or a project"));
    return *kind;
}

SortedFiles sortFiles(std::span<const Path> files, const DyeQuestion& askForDye,
                      const ColumnsQuestion& askForColumns) {
    SortedFiles sorted;
    Path description;
    std::vector<Path> scans, tables, tablesWithCoordinates, oneDyeTables;
    const auto addTableFile = [&](const Path& file) {
        const TableHeader header = readTableHeader(file);
        if (header.format.dialect == TableFormat::Dialect::OneDye)
            oneDyeTables.push_back(file);
        else
            (header.format.dialect == TableFormat::Dialect::GenePix && header.hasPlaces
                 ? tablesWithCoordinates
                 : tables)
                .push_back(file);
    };
    for (const Path& file : withNamedFiles(expandFolders(files, sorted.unused)))
        switch (kindOf(file)) {
        case FileKind::Scan:
            scans.push_back(file);
            break;
        case FileKind::Table:
            addTableFile(file);
            break;
        case FileKind::OtherTable:
            tables.push_back(file);
            break;
        case FileKind::Archive: // It has been expanded.
            break;
        case FileKind::Description:
            setOnce(description, file);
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
            for (std::vector<Path>* unlisted : {&scans, &tables, &tablesWithCoordinates, &oneDyeTables})
                std::erase_if(*unlisted, [&](const Path& file) { return isSameInput(file, listed); });
    std::vector<Target> loose = slidesOf(scans, askForDye);
    if (scans.empty())
        addJoined(takeSisterTables(tablesWithCoordinates), askForDye, loose);
    for (const Path& table : tablesWithCoordinates)
        addTable(table, tablesWithCoordinates.size() == 1, loose);
    for (const Path& table : tables)
        loose.push_back({{.file = table}});
    std::vector<ChannelFile> halves;
    halves.reserve(oneDyeTables.size());
    for (const Path& table : oneDyeTables)
        halves.push_back({table, channelsIn(table).front()});
    addJoined(halves, askForDye, loose);
    sorted.isPublic = !description.empty();
    if (sorted.isPublic)
        addPublicExperiment(description, loose, sorted);
    suggestScanSets(loose);
    sorted.targets.insert(sorted.targets.end(), loose.begin(), loose.end());

    for (auto& [source, hybridisation, scanSet, origin] : sorted.targets) {
        if (!sorted.gals.empty())
            source.setup.gal = likeliestGal(source.mainFile(), sorted.gals);
        if (askForColumns && needsColumns(source.mainFile()))
            source.setup.columns = askForColumns(source.mainFile());
        sorted.hasScans = sorted.hasScans || ImageFile::recognises(source.mainFile());
        if (!source.file.empty() && ImageFile::recognises(source.file))
            if (const auto pages = channelsOfPages(source.file);
                pages.size() == 2 && !pages[0] && !pages[1] && askForDye)
                source.setup.firstPage = askForDye(source.file, Doubt::FirstPage);
    }
    return sorted;
}

} // namespace spotcheck
