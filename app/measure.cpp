#include "app/command.h"
#include "app/console.h"
#include "core/formats/images/image_file.h"
#include "core/pipeline/load_slides.h"
#include "core/pipeline/pipeline.h"
#include "core/pipeline/scan_slide.h"

namespace spotcheck {
namespace {

class Measure final : public Command {
public:
    void declare(Options& options) override {
        options.file("scan", m_source.file,
                     "A colour JPEG or PNG, or a TIFF whose tags or name say its dyes");
        options.file("--cy3", m_source.dyeFiles.cy3, "The Cy3 scan");
        options.file("--cy5", m_source.dyeFiles.cy5, "The Cy5 scan");
        options.file("--counterstain", m_source.counterstain, "A scan of the printed DNA, to segment on");
        options.scanSetup(m_source.setup);
        options.file("--model", m_model, "A quality model to use in place of the shipped one");
        options.file("-o,--output", m_output,
                     "The table of spots: .tsv, .csv, .xlsx, .gpr, .gal, or - for standard output",
                     Need::Required);
    }

    void run() override {
        if (m_source.file.empty() == (m_source.dyeFiles == PerDye<Path>()))
            throw UsageError("measure needs either one scan, or --cy3 and --cy5");
        if (!ImageFile::recognises(m_source.mainFile()))
            throw Error(m_source.mainFile(), Message("is not a scan: it is no TIFF, JPEG or PNG"));
        const SpotsFormat format = spotsFormatFor(m_output);
        Project project{.model = m_model.empty() ? defaultModel() : readModel(m_model)};
        project.slides = loadSlides(std::array{Target{m_source}}, consoleProgress());
        sayNotes(notesOn(project.slides.front()));
        std::vector<Path> inputs = project.inputs();
        inputs.push_back(m_model);
        writeSpots(m_output, format, judge(project).tables.front(), inputs);
    }

private:
    SlideSource m_source;
    Path m_model;
    Path m_output;
};

} // namespace

std::unique_ptr<Command> measureCommand() {
    return std::make_unique<Measure>();
}

} // namespace spotcheck
