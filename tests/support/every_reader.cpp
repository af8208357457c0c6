#include "tests/support/every_reader.h"

#include "core/enrich/enrichment_files.h"
#include "core/export/spots_export.h"
#include "core/formats/annotation/annotation_files.h"
#include "core/formats/annotation/known_genes.h"
#include "core/formats/images/image_file.h"
#include "core/formats/layouts/described_layout.h"
#include "core/formats/layouts/gal.h"
#include "core/formats/layouts/spot_types_file.h"
#include "core/formats/sheets/public_sheets.h"
#include "core/formats/tables/gene_names.h"
#include "core/formats/tables/spot_reader.h"
#include "core/formats/text/input_file.h"
#include "core/formats/text/project_signature.h"
#include "core/import/other_table.h"
#include "core/import/sort_files.h"
#include "core/model/spot_columns.h"
#include "core/model/spot_filter.h"
#include "core/pipeline/load_slides.h"
#include "core/storage/project_file.h"
#include "tests/support/archives.h"
#include "tests/support/files.h"
#include "tests/support/slides.h"

#include <ranges>

namespace spotcheck::test {
namespace {

template <class Step>
void attempt(const Step& step) try {
    static_cast<void>(step());
} catch (const Error&) { // The right answer to most input.
}

void use(Project project) {
    int& samples = project.settings.call.sampler.samples;
    if (samples > 1'000'000)
        throw std::logic_error("the number of samples has no limit");
    samples = std::min(samples, 100); // A long run that was asked for is no hang.
    const Judgement judgement = judge(project);
    const Analyses analyses = analyse(project, judgement);
    for (const Message& note : notesOf(analyses))
        attempt([&] { return note.text(); });
    for (const Analysis& analysis : analyses)
        for (std::size_t gene = 0;
             !analysis.calls.empty() && gene < analysis.calls.front().table.genes.size(); ++gene)
            if (const GeneTable& genes = analysis.calls.front().table;
                isChange(genes.call(gene, {})) && !std::isfinite(genes.results[gene].log2Ratio))
                throw std::logic_error("a gene was called without a ratio");
    for (const SpotTable& table : judgement.tables)
        if (table.size() > 0) {
            attempt([&] { return placesOf(table); });
            for (const SpotsFormat format :
                 {SpotsFormat(SheetFormat::Tsv), {AxonFormat::Gpr}, {AxonFormat::Gal}})
                attempt([&] { return exportSpots(table, format); });
        }
}

void load(const SlideSource& source) {
    for (const Hybridisation& array : {Hybridisation{{"a", "b"}}, Hybridisation()})
        attempt([&] { use(loadSlides(std::array{Target{source, array}})); });
}

/// Changed bytes in a project mostly upset only SQLite, so this puts text into one cell of a sound one.
void readInProject(std::size_t cell, std::string_view text) {
    constexpr std::array updates{"UPDATE project SET value = ? WHERE key = 'settings'",
                                 "UPDATE slides SET description = ? WHERE slide = 1",
                                 "UPDATE patches SET grid = ?",
                                 "UPDATE patches SET spots = ?",
                                 "UPDATE measurements SET spots = ? WHERE slide = 2",
                                 "UPDATE project SET value = ? WHERE key = 'sheet'",
                                 "UPDATE measurements SET channels = ?",
                                 "UPDATE spots SET data = ?"};
    constexpr std::size_t cellsOfVersion2 = 5;
    const char* sound = cell < cellsOfVersion2 ? "version-2.spotcheck" : "version-3.spotcheck";
    const TempFolder folder;
    const Path file = folder.write("project", bytesOf(sourceFolder() / "tests/projects" / sound));
    Database(file).run(updates[cell % updates.size()], {text});
    use(ProjectFile(file).project());
}

void readAsText(const Path& file) {
    static const SpotTable table = plantedSlides(swapDesign(1, 0), {.genes = 20}).front().table;
    attempt([&] { return kindOf(file); });
    load({file});
    Notes notes;
    attempt([&] { return readGal(file).likelyShape(); });
    attempt([&] { return inBatches(readTargets(file)); });
    attempt([&] { return readKnownGenes(file); });
    attempt([&] { return withNames(table, file); });
    attempt([&] { return withSpotTypes(table, readSpotTypes(file), {}, notes); });
    attempt([&] { return readPublicSamples(file); });
    attempt([&] { return previewOf(file); });
    attempt([&] { return sortFiles(std::array{file}, {}); });
    attempt([&] { return readCandidates(file, Changes::Both); });
    const std::array genes{Candidate{"g1", "a", true}, Candidate{"g2", "b"}};
    for (const AnnotationFiles& files : {AnnotationFiles{file}, {{}, file, file}})
        attempt([&] { return enrich(genes, readAnnotation(files, notes), notes); });
    attempt([&] {
        const Classifier classifier(readModel(file));
        for (const float value : {missing, -1e9F, 0.0F, 1e9F}) {
            Observation seen;
            seen.standard.values.fill(value);
            static_cast<void>(classifier.evidence(seen));
            static_cast<void>(classifier.pGood(seen));
        }
    });
    const std::string start = readFirstBytes(file, 64);
    attempt([&] { return std::pair(LayoutShape::parse(start), BlockSet::parse(start)); });
}

/// Changed bytes in a workbook mostly fail its checksums, so this packs XML, with form feeds between the
/// parts.
void readInWorkbook(std::string_view parts) {
    constexpr std::array names{"xl/workbook.xml", "xl/_rels/workbook.xml.rels", "xl/sharedStrings.xml",
                               "xl/styles.xml", "xl/s"};
    std::map<std::string, std::string> members;
    for (const auto& [name, part] : std::views::zip(names, std::views::split(parts, '\f')))
        members[name] = std::string_view(part);
    const TempFolder folder;
    const Path book = folder / "book.xlsx";
    rename(writeArchive(folder / "book.zip", members), book);
    load({book});
    attempt([&] { return readTargets(book); });
}

/// What users type or paste.
void readAsTyped(const std::string& text) {
    static const PlantedProject planted = [] {
        PlantedProject project{
            plantedSlides({{"ref", "A"}, {"ref", "B"}, {"ref", "A"}, {"B", "A"}}, {.genes = 20})};
        for (int number = 0; PlantedSlide& slide : project.slides)
            slide.hybridisation.setTrait("Dose", std::to_string(number++ / 2));
        return project;
    }();
    attempt([&] { return describedLayout({{2}, {2, 3}}, text); });
    attempt([&] { return parseBlockSizes(text, 2); });
    attempt([&] { return parseGivenColumns(text); });
    attempt([&] { return SpotFilter(text, planted.slides.front().table, true).matches(0); });
    attempt([&] {
        Project project = planted.whole();
        project.settings.call.contrasts = {text};
        use(project);
    });
}

} // namespace

void readEveryWay(const Path& file) {
    constexpr std::size_t mostBytes = 1U << 16U;
    attempt([&] {
        if (const std::string start = readFirstBytes(file, 2); start.size() == 2 && start[0] == '@')
            readInProject(start[1] & 7, readFirstBytes(file, mostBytes).substr(2));
        else if (start == "%x")
            readInWorkbook(readFirstBytes(file, mostBytes).substr(2));
        else if (start == "%t")
            readAsTyped(readFirstBytes(file, mostBytes).substr(2));
        else if (isProjectFile(file))
            use(ProjectFile(file).project());
        else if (ImageFile::recognises(file))
            load({.file = file, .setup = {.firstPage = Dye::Cy3}});
        else if (file_size(file) < 8000) // Any longer is an image or a project that has lost its signature.
            readAsText(file);
    });
}

} // namespace spotcheck::test
