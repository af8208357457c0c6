#include "app/command.h"
#include "app/console.h"
#include "core/formats/images/image_file.h"
#include "core/import/channel_files.h"
#include "core/pipeline/experiments.h"
#include "core/pipeline/load_slides.h"
#include "core/pipeline/pipeline.h"
#include "core/pipeline/scan_slide.h"

namespace spotcheck {
namespace {

class Measure final : public Command {
public:
    void declare(Options& options) override {
        options.files("scan", m_scans,
                      "A TIFF, JPEG or PNG; or one for each channel, if their tags or names say which");
        options.file("--cy3", m_dyeFiles.cy3, "The Cy3 scan");
        options.file("--cy5", m_dyeFiles.cy5, "The Cy5 scan");
        options.file("--counterstain", m_source.counterstain, "A scan of the printed DNA, to segment on");
        options.scanSetup(m_source.setup);
        options.file("--model", m_model, "A quality model to use in place of the shipped one");
        options.file("-o,--output", m_output,
                     "The table of spots: .tsv, .csv, .xlsx, .gpr, .gal, or - for standard output",
                     Need::Required);
    }

    void run() override {
        m_source.channelFiles = dyeFiles(m_dyeFiles.cy3, m_dyeFiles.cy5);
        if (m_scans.empty() == m_source.channelFiles.empty())
            throw UsageError("measure needs either a scan, or --cy3 and --cy5");
        if (m_scans.size() == 1)
            m_source.file = m_scans.front();
        else if (m_scans.size() > 1)
            m_source.channelFiles = channelFilesOf(m_scans);
        if (!ImageFile::recognises(m_source.mainFile()))
            throw Error(m_source.mainFile(), Message("is not a scan: it is no TIFF, JPEG or PNG"));
        const SpotsFormat format = spotsFormatFor(m_output);
        Model model = m_model.empty() ? defaultModel() : readModel(m_model);
        Project project = loadSlides(std::array{Target{m_source}}, consoleProgress(), OnGridFailure::Throw,
                                     {.needsHashes = false});
        project.model = std::move(model);
        sayNotes(notesOn(project.slides.front()));
        if (namesCouldNotBeChecked(project.slides.front()))
            sayNotes(
                {Message("The names are unchecked: nothing on this slide proves which way up it lies. Look "
                         "at a spot that you know, or analyse it together with its sister slides")});
        std::vector<Path> inputs = project.inputs();
        inputs.push_back(m_model);
        writeSpots(m_output, format, judge(project).tables.front(), inputs);
    }

private:
    SlideSource m_source;
    std::vector<Path> m_scans;
    PerDye<Path> m_dyeFiles;
    Path m_model;
    Path m_output;
};

} // namespace

std::unique_ptr<Command> measureCommand() {
    return std::make_unique<Measure>();
}

} // namespace spotcheck
