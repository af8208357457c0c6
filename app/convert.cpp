#include "app/command.h"
#include "app/console.h"
#include "core/formats/images/image_file.h"
#include "core/formats/layouts/spot_types_file.h"
#include "core/pipeline/load_slides.h"
#include "core/pipeline/pipeline.h"
#include "core/pipeline/scan_slide.h"

namespace spotcheck {
namespace {

class Convert final : public Command {
public:
    void declare(Options& options) override {
        options.file("table", m_source.file,
                     "A table from GenePix, Agilent, ImaGene, Spot or another program");
        options.file("--cy3", m_dyeFiles.cy3, "In its place, a table that holds Cy3 alone");
        options.file("--cy5", m_dyeFiles.cy5, "The same for Cy5");
        options.file("--gal", m_source.setup.gal, "The GAL, or TIGR .ann file, that gives the names");
        options.orientation(m_source.setup);
        options.columns(m_source.setup.columns);
        options.file("--spot-types", m_spotTypes, "limma's SpotTypes file, which says what the controls are");
        options.file("-o,--output", m_output,
                     "The table of spots: .tsv, .csv, .xlsx, .gpr, .gal, or - for standard output",
                     Need::Required);
    }

    void run() override {
        m_source.channelFiles = dyeFiles(m_dyeFiles.cy3, m_dyeFiles.cy5);
        if (m_source.file.empty() == m_source.channelFiles.empty())
            throw UsageError("give either a table, or --cy3 and --cy5");
        if (ImageFile::recognises(m_source.mainFile()))
            throw Error(m_source.mainFile(), Message("is a scan, not a table; use spotcheck measure"));
        const SpotsFormat format = spotsFormatFor(m_output);
        if (!m_spotTypes.empty())
            m_source.setup.spotTypes = readSpotTypes(m_spotTypes);
        const Project project = loadSlides(std::array{Target{m_source}});
        sayNotes(notesOn(project.slides.front()));
        std::vector<Path> inputs = project.inputs();
        inputs.push_back(m_spotTypes);
        writeSpots(m_output, format, judge(project).tables.front(), inputs);
    }

private:
    SlideSource m_source;
    PerDye<Path> m_dyeFiles;
    Path m_spotTypes;
    Path m_output;
};

} // namespace

std::unique_ptr<Command> convertCommand() {
    return std::make_unique<Convert>();
}

} // namespace spotcheck
